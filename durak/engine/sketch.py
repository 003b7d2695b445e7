"""A position as someone at a real table describes it, with cards that they cannot name."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain

from durak.engine.cards import Card, Cards, Suit, split_words
from durak.engine.position import Position
from durak.engine.problems import Problem
from durak.engine.rules import Rules

UNKNOWN = "?"

Places = tuple[Card | None, ...]
"""A hand or the talon, with None for each unknown card."""


def parse_places(text: str) -> Places:
    return tuple(None if word == UNKNOWN else Card.parse(word) for word in split_words(text))


def write_places(places: Iterable[Card | None]) -> str:
    return " ".join(str(card or UNKNOWN) for card in places)


def sorted_hand(hand: Places) -> Places:
    """The named cards in order, and then the unknown ones."""
    return (*sorted(filter(None, hand)), *(card for card in hand if card is None))


@dataclass(frozen=True, slots=True)
class Sketch:
    """The fields of a `Position`, which it becomes once its unknown cards are filled in."""

    rules: Rules
    hands: tuple[Places, ...]
    talon: Places
    trumps: Suit
    leader: int
    known: Cards
    discarded: Cards

    @classmethod
    def checked(
        cls,
        rules: Rules,
        hands: tuple[Places, ...],
        talon: Places,
        trumps: Suit | None,
        leader: int,
        known: Cards,
        discarded: Cards | None,
    ) -> Sketch:
        """Work out what was left unsaid, and raise `ValueError` if no position fits."""
        if talon:
            if talon[-1] is None:
                raise Problem("the talon's last card lies face up, so name it")
            trumps = talon[-1].suit if trumps is None else trumps
        if trumps is None:
            raise Problem("with no talon, trumps must be given")
        in_play = {*chain(*hands), *talon}
        if discarded is None:
            discarded = () if None in in_play else tuple(set(rules.cards) - in_play)
        beside_unknown = [card for hand in hands if None in hand for card in hand if card]
        known = tuple(sorted({*known, *beside_unknown}))
        hands = tuple(map(sorted_hand, hands))
        sketch = cls(rules, hands, talon, trumps, leader, known, tuple(sorted(discarded)))
        if sketch.unknown_count > len(sketch.unnamed):
            raise Problem(
                "there are more ? ({n}) than unnamed cards ({unnamed})",
                n=sketch.unknown_count,
                unnamed=len(sketch.unnamed),
            )
        sketch.filled(sketch.unnamed)  # one filling is sound only if all are
        return sketch

    @property
    def unknown_count(self) -> int:
        return [*chain(*self.hands), *self.talon].count(None)

    @property
    def unnamed(self) -> Cards:
        """The cards that an unknown one may be, lowest first."""
        named = {*chain(*self.hands), *self.talon, *self.known, *self.discarded}
        return tuple(card for card in self.rules.cards if card not in named)

    def filled(self, cards: Iterable[Card] = ()) -> Position:
        """The position with these for its unknown cards: the hands' first, then the talon's."""
        supply = iter(cards)
        hands = tuple(tuple(card or next(supply) for card in hand) for hand in self.hands)
        talon = tuple(card or next(supply) for card in self.talon)
        return Position(
            self.rules, hands, talon, self.trumps, self.leader, self.known, self.discarded
        )
