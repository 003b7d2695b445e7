"""One attack and its defence: what lies on the table and whose turn it is."""

from itertools import chain
from typing import NamedTuple

from durak.engine.cards import Card, Cards, Rank
from durak.engine.rules import MOST_AT_ONCE
from durak.engine.seats import Roles, Seats


class Pair(NamedTuple):
    """An attack card and the card that covers it, if any."""

    attack: Card
    cover: Card | None = None


Table = tuple[Pair, ...]


class Bout(NamedTuple):
    """A bout as everyone sees it."""

    number: int
    """Counted from 1. A position that is not the game's first bout counts as the second."""
    opener: int
    roles: Roles
    limit: int
    table: Table
    waiting: Seats
    """Who has yet to lead or to throw in this round. With nobody waiting, the defender moves."""
    open_cards: Cards = ()
    """The attack cards that are not covered yet, lowest first."""
    taken: bool = False
    trump_shown: bool = False

    @property
    def to_move(self) -> int:
        return self.waiting[0] if self.waiting else self.roles.defender

    @property
    def room(self) -> int:
        """How many more attack cards the limit allows."""
        return self.limit - len(self.table)

    @property
    def most_at_once(self) -> int:
        """How many attack cards the next move may add."""
        return min(self.room, MOST_AT_ONCE)

    @property
    def cards(self) -> Cards:
        return tuple(filter(None, chain(*self.table)))

    @property
    def ranks(self) -> set[Rank]:
        return {card.rank for pair in self.table for card in pair if card}
