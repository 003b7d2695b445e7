"""The rules of durak: pure, immutable, and built on the standard library alone."""

from durak.engine.bout import Pair
from durak.engine.cards import ALL_CARDS, Card, Cards, Rank, Suit, parse_cards, write_cards
from durak.engine.deal import Deal
from durak.engine.events import (
    Discarded,
    Drew,
    Event,
    GotTrumpCard,
    PickedUp,
    Played,
    ShowedLowestTrump,
    WentOut,
)
from durak.engine.game import Game, Start
from durak.engine.memory import Memory
from durak.engine.moves import AnyMove, Attack, Cover, Move, Pass, Show, Take, Transfer
from durak.engine.position import Position
from durak.engine.problems import Problem, excerpt, with_suggestion
from durak.engine.refusals import IllegalMove, Reason
from durak.engine.result import Result
from durak.engine.rules import DECK_SIZES, HAND_SIZE, TABLE_SIZES, Rules
from durak.engine.view import View

__all__ = [
    "ALL_CARDS", "DECK_SIZES", "HAND_SIZE", "TABLE_SIZES", "AnyMove", "Attack", "Card", "Cards",
    "Cover", "Deal", "Discarded", "Drew", "Event", "Game", "GotTrumpCard", "IllegalMove", "Memory",
    "Move", "Pair", "Pass", "PickedUp", "Played", "Position", "Problem", "Rank", "Reason", "Result",
    "Rules", "Show", "ShowedLowestTrump", "Start", "Suit", "Take", "Transfer", "View", "WentOut",
    "excerpt", "parse_cards", "with_suggestion", "write_cards",
]  # fmt: skip
