"""Podkidnoy durak: the rules, the bots and the record format.

The names in `__all__` are the public interface, and docs/python.md describes them.
"""

from durak.bots.base import Bot
from durak.bots.registry import create_bot
from durak.engine import (
    Attack,
    Card,
    Cover,
    Discarded,
    Drew,
    Game,
    GotTrumpCard,
    IllegalMove,
    Move,
    Pair,
    Pass,
    PickedUp,
    Played,
    Rank,
    Reason,
    Result,
    Rules,
    Show,
    ShowedLowestTrump,
    Suit,
    Take,
    Transfer,
    View,
    WentOut,
)
from durak.records.record import Record

__version__ = "2.1.0"

__all__ = [
    "Attack",
    "Bot",
    "Card",
    "Cover",
    "Discarded",
    "Drew",
    "Game",
    "GotTrumpCard",
    "IllegalMove",
    "Move",
    "Pair",
    "Pass",
    "PickedUp",
    "Played",
    "Rank",
    "Reason",
    "Record",
    "Result",
    "Rules",
    "Show",
    "ShowedLowestTrump",
    "Suit",
    "Take",
    "Transfer",
    "View",
    "WentOut",
    "create_bot",
]
