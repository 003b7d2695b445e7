"""The kinds of move, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self, TypeGuard, get_args

from durak.engine.cards import Card, Cards, as_card, split_words, write_cards
from durak.engine.problems import Problem, excerpt


class Move:
    """An `Attack`, `Cover`, `Transfer`, `Show`, `Take` or `Pass`."""

    __slots__ = ()

    @property
    def played(self) -> Cards:
        """The cards that leave the player's hand."""
        return ()

    @property
    def revealed(self) -> Cards:
        """The cards that the move lets everyone see. The player must hold them."""
        return self.played

    @staticmethod
    def parse(text: str) -> AnyMove:
        """Read a move such as `attack 6C 7C`, `cover 6D 10D` or `take`."""
        verb, *words = split_words(text) or [""]
        match verb.lower(), len(words):
            case "attack", _:
                return Attack(map(Card.parse, words))
            case "transfer", _:
                return Transfer(map(Card.parse, words))
            case "cover", 2:
                return Cover(*map(Card.parse, words))
            case "cover", _:
                raise Problem("a cover names two cards: the open card, then the one that beats it")
            case "show", 1:
                return Show(Card.parse(words[0]))
            case "show", _:
                raise Problem("show names one card: the trump of the led rank")
            case "take", 0:
                return Take()
            case "pass", 0:
                return Pass()
        raise Problem(
            "{text} is not a move: write attack, cover, transfer or show with cards, "
            "or take or pass",
            text=excerpt(text),
        )


@dataclass(frozen=True, slots=True, init=False)
class _Addition(Move):
    """A move that adds open cards to the table. They are kept sorted."""

    cards: Cards

    def __init__(self, cards: Iterable[Card]) -> None:
        ordered = tuple(sorted(map(as_card, cards)))
        if not ordered:
            raise Problem("an attack or a transfer needs at least one card")
        if len(ordered) > 1 and len(set(ordered)) < len(ordered):
            raise Problem("{card} is there twice", card=max(ordered, key=ordered.count))
        object.__setattr__(self, "cards", ordered)

    @classmethod
    def unchecked(cls, cards: Cards) -> Self:
        """Build the move quickly, from cards that are known to be distinct and sorted."""
        move = object.__new__(cls)
        object.__setattr__(move, "cards", cards)
        return move

    @property
    def played(self) -> Cards:
        return self.cards


class Attack(_Addition):
    """A lead or a throw-in."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"attack {write_cards(self.cards)}"


class Transfer(_Addition):
    """Add cards of the led rank and hand the whole attack on."""

    __slots__ = ()

    def __str__(self) -> str:
        return f"transfer {write_cards(self.cards)}"


@dataclass(frozen=True, slots=True, init=False)
class Cover(Move):
    """Beat the open card `target` with `card`."""

    target: Card
    card: Card

    def __init__(self, target: Card, card: Card) -> None:
        object.__setattr__(self, "target", as_card(target))
        object.__setattr__(self, "card", as_card(card))

    @property
    def played(self) -> Cards:
        return (self.card,)

    def __str__(self) -> str:
        return f"cover {self.target} {self.card}"


@dataclass(frozen=True, slots=True, init=False)
class Show(Move):
    """Hand the attack on by showing the trump of the led rank, which stays in the hand."""

    card: Card

    def __init__(self, card: Card) -> None:
        object.__setattr__(self, "card", as_card(card))

    @property
    def revealed(self) -> Cards:
        return (self.card,)

    def __str__(self) -> str:
        return f"show {self.card}"


@dataclass(frozen=True, slots=True)
class Take(Move):
    """Give up the defence and pick up the table."""

    def __str__(self) -> str:
        return "take"


@dataclass(frozen=True, slots=True)
class Pass(Move):
    """Throw nothing in this round."""

    def __str__(self) -> str:
        return "pass"


AnyMove = Attack | Cover | Transfer | Show | Take | Pass
"""The closed set of moves. Match on it and end with `assert_never`, so that mypy names each
place that a new kind must reach. `Move` is the name that bots and programs use."""

_KINDS = get_args(AnyMove)


def is_move(value: object) -> TypeGuard[AnyMove]:
    """Whether it is one of the six kinds. A subclass is not, as it could spoil a record."""
    return type(value) in _KINDS


def not_a_move(value: object) -> TypeError:
    return TypeError(f"{excerpt(value)} is not a Move")
