"""The keys that name a card: a rank, and then a suit."""

from __future__ import annotations

from durak.engine import Rank, Suit

RANK_KEYS = {str(rank).lower()[0]: rank for rank in Rank}
RANK_KEYS |= {"d": Rank.JACK, "l": Rank.QUEEN, "r": Rank.KING, "n": Rank.ACE}  # В Д К Т

SUIT_KEYS = {
    key: suit for suit, keys in zip(Suit, ("c♣n", "d♦б", "h♥x", "s♠g"), strict=True) for key in keys
}
"""The third of each is the key with the first letter of the suit's Russian name."""
