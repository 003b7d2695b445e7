"""The cards as they were dealt, and who leads first."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import chain
from random import Random

from durak.engine.cards import Card, Cards, write_cards
from durak.engine.events import Event, GotTrumpCard, ShowedLowestTrump
from durak.engine.problems import Problem
from durak.engine.rules import HAND_SIZE, Rules
from durak.engine.soundness import check_cards, check_one_for_each_seat, check_seat


@dataclass(frozen=True, slots=True)
class Deal:
    """Exactly one deck, shared out. The talon lists its top card first."""

    rules: Rules
    dealer: int
    first_game: bool
    hands: tuple[Cards, ...]
    talon: Cards
    trump_card: Card

    def __post_init__(self) -> None:
        object.__setattr__(self, "hands", tuple(tuple(sorted(hand)) for hand in self.hands))
        self._check_seats()
        self._check_deck()
        if self.talon and self.talon[-1] != self.trump_card:
            raise Problem("the trump card {card} must be last in the talon", card=self.trump_card)
        if not self.talon and self.trump_card not in self.hands[self.dealer]:
            raise Problem(
                "with no talon, the dealer must hold the trump card {card}", card=self.trump_card
            )

    def _check_seats(self) -> None:
        check_seat("dealer", self.dealer, self.rules)
        check_one_for_each_seat("hands", self.hands, self.rules)
        for seat, hand in enumerate(self.hands):
            if len(hand) != HAND_SIZE:
                raise Problem(
                    "seat {seat} must be dealt six cards, not {n}", seat=seat, n=len(hand)
                )

    def _check_deck(self) -> None:
        cards = list(chain(self.talon, *self.hands))
        check_cards(cards, self.rules)
        if missing := set(self.rules.cards).difference(cards):
            raise Problem("the deal lacks {cards}", cards=write_cards(sorted(missing)))

    @classmethod
    def shuffled(cls, rules: Rules, rng: Random, dealer: int | None, first_game: bool) -> Deal:
        """Shuffle and deal clockwise from the dealer's left. With no dealer, choose one by lot."""
        if dealer is None:
            dealer = rng.randrange(rules.players)
        while True:
            deal = cls._dealt(rules, rng, dealer, first_game)
            if not (rules.redeal_five_of_a_suit and any(map(_has_five_of_a_suit, deal.hands))):
                return deal

    @classmethod
    def _dealt(cls, rules: Rules, rng: Random, dealer: int, first_game: bool) -> Deal:
        players = rules.players
        deck = list(rules.cards)
        rng.shuffle(deck)
        dealt, talon = deck[: players * HAND_SIZE], deck[players * HAND_SIZE :]
        at_a_time = 2 if rules.deal_in_twos else 1
        hands: list[list[Card]] = [[] for _ in range(players)]
        for place, card in enumerate(dealt):
            hands[(dealer + 1 + place // at_a_time) % players].append(card)
        if talon:
            talon.append(talon.pop(rng.randrange(len(talon))))
        trump_card = (talon or dealt)[-1]
        return cls(rules, dealer, first_game, tuple(map(tuple, hands)), tuple(talon), trump_card)

    def opening(self) -> tuple[int, tuple[Event, ...]]:
        """Who leads the first bout, and what everyone is shown before it."""
        shown: tuple[Event, ...] = ()
        if not self.talon:
            shown = (GotTrumpCard(self.dealer, self.trump_card),)
        after_dealer = (self.dealer + 1) % self.rules.players
        if not self.first_game:
            before_dealer = (self.dealer - 1) % self.rules.players
            return before_dealer if self.rules.lead_at_fool else after_dealer, shown
        trumps = [
            (card, seat)
            for seat, hand in enumerate(self.hands)
            for card in hand
            if card.suit == self.trump_card.suit
        ]
        lowest, leader = min(trumps) if trumps else (None, after_dealer)
        return leader, (*shown, ShowedLowestTrump(leader, lowest))


def _has_five_of_a_suit(hand: Cards) -> bool:
    return max(Counter(card.suit for card in hand).values()) >= 5
