"""The entries of a game's history. Every one of them happens in sight of all players."""

from dataclasses import dataclass

from durak.engine.cards import Card, Cards
from durak.engine.moves import AnyMove


@dataclass(frozen=True, slots=True)
class ShowedLowestTrump:
    """A first game opens with the lowest trump shown. `card` is None if nobody held a trump."""

    seat: int
    card: Card | None


@dataclass(frozen=True, slots=True)
class GotTrumpCard:
    """The turned-up card was drawn, or was dealt to the dealer."""

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    move: AnyMove


@dataclass(frozen=True, slots=True)
class Discarded:
    """The defence of `seat` held, and the table left the game."""

    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class PickedUp:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Drew:
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class WentOut:
    seat: int


Event = ShowedLowestTrump | GotTrumpCard | Played | Discarded | PickedUp | Drew | WentOut
