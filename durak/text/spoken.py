"""Text as it is said aloud, with cards as words and no signs."""

import re
from collections.abc import Sequence

from durak.engine import Card, Rank, Suit
from durak.text import language, tr
from durak.text.russian import rank_word
from durak.text.words import SUIT_SIGNS, suit_name

_CARD = f"(?:10|[2-9JQKAВДКТ])[{SUIT_SIGNS}]"
_CARDS = re.compile(f"{_CARD}(?: {_CARD})*")
_SUITS = re.compile(f"[{SUIT_SIGNS}](?: [{SUIT_SIGNS}])*")
"""Signs on their own follow a Russian rank that is in words already: «с десяток ♣ ♠»."""
_RANKS_BY_SIGN = {str(rank): rank for rank in Rank} | dict(zip("ВДКТ", [*Rank][-4:], strict=True))


def spoken(text: str) -> str:
    """The text with its cards in words: "7♣ 7♦" is "seven of clubs and seven of diamonds"."""
    text = _CARDS.sub(lambda run: listed([_card(_read(sign)) for sign in run[0].split()]), text)
    text = _SUITS.sub(lambda run: listed([suit_name(_read_suit(s)) for s in run[0].split()]), text)
    return text.replace(" · ", ", ").replace("…", "")


def listed(words: Sequence[str]) -> str:
    """The words as "a, b and c"."""
    *others, last = words
    return tr("{some} and {last}", some=", ".join(others), last=last) if others else last


def rank_name(rank: Rank) -> str:
    return rank_word(rank, "nom") if language() == "ru" else rank.name.lower()


def _read(sign: str) -> Card:
    return Card(_RANKS_BY_SIGN[sign[:-1]], _read_suit(sign[-1]))


def _read_suit(sign: str) -> Suit:
    return Suit(SUIT_SIGNS.index(sign))


def _card(card: Card) -> str:
    return tr("{rank} of {suit}", rank=rank_name(card.rank), suit=suit_name(card.suit))
