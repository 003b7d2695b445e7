"""Cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from durak.engine.problems import Problem, excerpt


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @staticmethod
    def parse(text: str) -> Suit:
        """Read a suit, such as `H`, `♥` or `hearts`."""
        spelling = text.strip().upper().translate(_PLAIN_SPELLING)
        for suit in Suit:
            if spelling in (str(suit), suit.name):
                return suit
        raise Problem("{text} is not a suit: write a Latin C, D, H or S", text=excerpt(text))

    def __str__(self) -> str:
        return self.name[0]


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]


class Card(NamedTuple):
    """A playing card. Cards sort by rank, then by suit."""

    rank: Rank
    suit: Suit

    def beats(self, other: Card, trumps: Suit) -> bool:
        """Whether this card covers `other`: it is higher in the same suit, or the only trump."""
        return self.rank > other.rank if self.suit == other.suit else self.suit == trumps

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card, such as `10D` or `q♠`."""
        spelling = text.strip().upper().translate(_PLAIN_SPELLING)
        if spelling in _BY_NAME:
            return _BY_NAME[spelling]
        if len(spelling) == 2 and spelling[0] == "T":
            raise Problem(
                "{text} is ambiguous: a Latin T may mean ten or tuz (ace), so write 10 or A",
                text=excerpt(text),
            )
        if spelling.translate(_LOOK_ALIKES) in _BY_NAME:
            raise Problem(
                "{text} has a Cyrillic letter that only looks Latin: retype it", text=excerpt(text)
            )
        raise Problem("{text} is not a card: write one like 6S or 10D", text=excerpt(text))

    def __str__(self) -> str:
        return _RANK_NAMES.get(self.rank, "?") + _SUIT_NAMES.get(self.suit, "?")

    def __repr__(self) -> str:
        return f"<{self}>"


Cards = tuple[Card, ...]

ALL_CARDS: Cards = tuple(Card(rank, suit) for rank in Rank for suit in Suit)

_RANK_NAMES = {rank: str(rank) for rank in Rank}
_SUIT_NAMES = {suit: str(suit) for suit in Suit}
_BY_VALUE: dict[object, Card] = {card: card for card in ALL_CARDS}
_BY_NAME = {str(card): card for card in ALL_CARDS}
_EMOJI_SELECTORS = "\ufe0e\ufe0f"
_PLAIN_SPELLING = str.maketrans("♣♦♥♠♧♢♡♤ВДКТ", "CDHSCDHSJQKA", _EMOJI_SELECTORS)
_LOOK_ALIKES = str.maketrans("АСН", "ACH")


def as_card(value: object) -> Card:
    """The deck's own card that equals `value`, which may have been built from plain integers."""
    try:
        return _BY_VALUE[value]
    except (KeyError, TypeError):
        raise TypeError(f"{excerpt(value)} is not a Card") from None


def split_words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def parse_cards(text: str) -> Cards:
    """Read cards that are separated by spaces or commas, in the order given."""
    return tuple(Card.parse(word) for word in split_words(text))


def as_cards(cards: str | Iterable[Card]) -> Cards:
    return parse_cards(cards) if isinstance(cards, str) else tuple(map(as_card, cards))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
