"""A position while it is being set up, card by card. It need not make sense yet."""

from __future__ import annotations

from collections import defaultdict
from enum import Enum, auto

from durak.engine import HAND_SIZE, Card, Deal, Rules, Start, Suit
from durak.engine.sketch import Places, Sketch
from durak.play.commands import Refused
from durak.records.record import Record
from durak.text import tr, trc
from durak.text.words import card_name, sentence


class Heap(Enum):
    """A group of cards that is not a hand."""

    TALON = auto()
    KNOWN = auto()
    """The cards in the hands that everyone saw go there."""
    DISCARDED = auto()


Pile = int | Heap
"""A seat's number for its hand, or a `Heap`."""


def seat_name(seat: int) -> str:
    """A seat's name on the board, as "Player A". A number would clash with those in records."""
    return tr("Player {letter}", letter=seat_letter(seat))


def seat_letter(seat: int) -> str:
    return trc("seats", "ABCDEF")[seat]


class Draft:
    """The piles of a position being set up. A method raises `Refused` for what cannot be done.

    Cards that a change of rules leaves no place for are hidden, and come back with the old rules.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.chosen_trumps: Suit | None = None
        self.chosen_leader = 0
        self.saw_no_discards = False
        """Whether an empty list of discards means none, and not all the other cards."""
        self._piles: dict[Pile, list[Card | None]] = defaultdict(list)

    @classmethod
    def of(cls, start: Start | Sketch) -> Draft:
        draft = cls(start.rules)
        draft._piles.update(enumerate(map(list, start.hands)))
        draft._piles[Heap.TALON] = list(start.talon)
        if isinstance(start, Deal):
            draft.chosen_leader, draft.chosen_trumps = start.opening()[0], start.trump_card.suit
            return draft
        draft.chosen_leader, draft.chosen_trumps = start.leader, start.trumps
        draft._piles[Heap.KNOWN] = list(start.known)
        if draft.has_unknown_cards or start.discarded != draft._out_of_play:
            draft._piles[Heap.DISCARDED] = list(start.discarded)
            draft.saw_no_discards = not start.discarded
        return draft

    @property
    def seats(self) -> range:
        return range(self.rules.players)

    @property
    def leader(self) -> int:
        return self.chosen_leader if self.chosen_leader in self.seats else 0

    @property
    def trumps(self) -> Suit | None:
        bottom = self.cards(Heap.TALON)[-1:]
        return bottom[0].suit if bottom and bottom[0] else self.chosen_trumps

    @property
    def is_empty(self) -> bool:
        return not any(self._piles.values())

    @property
    def has_unknown_cards(self) -> bool:
        return any(None in self.cards(pile) for pile in (*self.seats, Heap.TALON))

    @property
    def discards_the_rest(self) -> bool:
        """Whether every card that is in no pile counts as seen to be discarded."""
        return not (self.has_unknown_cards or self.cards(Heap.DISCARDED) or self.saw_no_discards)

    @property
    def _out_of_play(self) -> tuple[Card, ...]:
        return tuple(card for card in self.rules.cards if self.pile_of(card) is None)

    def cards(self, pile: Pile) -> Places:
        """The pile's cards in the order entered, but with the talon's last named card last."""
        cards = [card for card in self._piles[pile] if card is None or card in self.rules.cards]
        if pile is Heap.KNOWN:
            return tuple(card for card in cards if card and self.pile_of(card) in self.seats)
        if pile is Heap.TALON and (named := list(filter(None, cards))):
            cards.remove(named[-1])
            cards.append(named[-1])
        return tuple(cards)

    def pile_of(self, card: Card) -> Pile | None:
        places: list[Pile] = [*self.seats, Heap.TALON, Heap.DISCARDED]
        return next((pile for pile in places if card in self._piles[pile]), None)

    def add(self, pile: Pile, card: Card | None) -> None:
        """Put a card in the pile, moving it from any other. None is an unknown card."""
        if card is None:
            if pile in (Heap.KNOWN, Heap.DISCARDED):
                raise Refused(tr("Only a hand or the talon can hold an unknown card."))
            if len(self.cards(pile)) >= self.rules.deck:
                raise Refused(tr("The deck has no more cards."))
        elif card not in self.rules.cards:
            deck = self.rules.deck
            raise Refused(
                sentence(tr("{card} is not in a deck of {n}", card=card_name(card), n=deck))
            )
        elif pile is Heap.KNOWN:
            if self.pile_of(card) not in self.seats:
                raise Refused(tr("Put {card} in a hand first.", card=card_name(card)))
            self.remove(pile, card)
        else:
            for other in self._piles:
                self.remove(other, card)
        self._piles[pile].append(card)

    def remove(self, pile: Pile, card: Card | None) -> None:
        """Take the card out of the pile. None removes the unknown card entered last."""
        cards = self._piles[pile]
        if card in cards:
            del cards[-1 - cards[::-1].index(card)]

    def remove_last(self, pile: Pile) -> None:
        shown = self.cards(pile)
        for card in [card for card in self._piles[pile] if card in shown][-1:]:
            self.remove(pile, card)

    def clear(self, pile: Pile) -> None:
        self._piles[pile].clear()

    def record(self) -> Record:
        """The position as a record. Raises `Refused` or a `Problem` if it cannot be played."""
        hands, talon = tuple(map(self.cards, self.seats)), self.cards(Heap.TALON)
        self._check_hands(hands, has_talon=bool(talon))
        known, gone = (tuple(filter(None, self.cards(h))) for h in (Heap.KNOWN, Heap.DISCARDED))
        discarded = None if self.discards_the_rest else gone
        return Record.from_start(
            Sketch.checked(self.rules, hands, talon, self.trumps, self.leader, known, discarded)
        )

    def _check_hands(self, hands: tuple[Places, ...], has_talon: bool) -> None:
        """Refuse impossible hands. The engine would too, but it calls the seats by number."""
        if sum(map(bool, hands)) < 2:
            raise Refused(tr("Give cards to at least two players."))
        for seat, hand in enumerate(hands):
            if has_talon and len(hand) < HAND_SIZE:
                name = seat_name(seat)
                raise Refused(tr("{name} needs six cards while the talon lasts.", name=name))
        if not hands[self.leader]:
            raise Refused(tr("{name} has no cards, and cannot lead.", name=seat_name(self.leader)))
