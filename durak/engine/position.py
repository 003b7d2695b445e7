"""The start of a bout that was set up, with no deal or moves behind it."""

from dataclasses import dataclass
from itertools import chain

from durak.engine.cards import Card, Cards, Suit
from durak.engine.events import Discarded, Event, PickedUp
from durak.engine.problems import Problem
from durak.engine.result import judge
from durak.engine.rules import HAND_SIZE, Rules
from durak.engine.seats import Seats
from durak.engine.soundness import check_cards, check_one_for_each_seat, check_seat


@dataclass(frozen=True, slots=True)
class Position:
    """A position that can be played on. Any other raises `ValueError`."""

    rules: Rules
    hands: tuple[Cards, ...]
    talon: Cards
    """Top card first."""
    trumps: Suit
    leader: int
    known: Cards
    """The cards that everyone saw enter the hand that holds them."""
    discarded: Cards
    """The cards that everyone saw leave. Any other card that is out of play is unseen."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "hands", tuple(tuple(sorted(hand)) for hand in self.hands))
        object.__setattr__(self, "known", tuple(sorted(set(self.known))))
        object.__setattr__(self, "discarded", tuple(sorted(self.discarded)))
        check_one_for_each_seat("hands", self.hands, self.rules)
        check_seat("leader", self.leader, self.rules)
        check_cards([*chain(*self.hands), *self.talon, *self.discarded], self.rules)
        if strays := set(self.known).difference(*self.hands):
            raise Problem("{card} is known, but no hand names it", card=min(strays))
        if self.talon:
            self._check_talon()
        if judge(self.rules, self.active, self.out, idle_bouts=0):
            raise Problem("the game is already over: fewer than two sides hold cards")
        if self.leader in self.out:
            raise Problem("seat {seat} is out, and cannot lead", seat=self.leader)

    def _check_talon(self) -> None:
        if self.trump_card.suit != self.trumps:
            raise Problem(
                "trumps are {suit}, but the talon's last card is {card}",
                suit=str(self.trumps),
                card=self.trump_card,
            )
        for seat, hand in enumerate(self.hands):
            if len(hand) < HAND_SIZE:
                raise Problem(
                    "seat {seat} must hold at least six cards while the talon lasts, not {n}",
                    seat=seat,
                    n=len(hand),
                )

    @property
    def dealer(self) -> int:
        """The seat before the leader, which stands in for a dealer."""
        return (self.leader - 1) % self.rules.players

    @property
    def trump_card(self) -> Card:
        """The card turned up. With no talon, the deck's lowest trump stands in."""
        return self.talon[-1] if self.talon else Card(self.rules.lowest_rank, self.trumps)

    @property
    def active(self) -> Seats:
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)

    @property
    def out(self) -> Seats:
        return tuple(seat for seat, hand in enumerate(self.hands) if not hand)

    @property
    def anything_discarded(self) -> bool:
        return sum(map(len, self.hands)) + len(self.talon) < self.rules.deck

    @property
    def is_first_bout(self) -> bool:
        return not self.anything_discarded and all(len(hand) == HAND_SIZE for hand in self.hands)

    def opening(self) -> tuple[int, tuple[Event, ...]]:
        """Who leads, and what everyone knows, told in the events of an ordinary game."""
        events: list[Event] = [Discarded(self.leader, self.discarded)] if self.discarded else []
        for seat, hand in enumerate(self.hands):
            if known := tuple(card for card in hand if card in self.known):
                events.append(PickedUp(seat, known))
        return self.leader, tuple(events)
