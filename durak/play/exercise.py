"""What the player asks to practise, and what follows it."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

BLUNDER_EVERY = 3
"""In a run of puzzles, one in so many is the player's own blunder, if any is waiting."""


class Kind(Enum):
    PUZZLE = auto()
    DAILY = auto()
    BLUNDER = auto()


class Exercise(NamedTuple):
    kind: Kind
    number: int = 1
    """Its place in the run."""

    @property
    def prefers_a_blunder(self) -> bool:
        return self.kind is Kind.BLUNDER or self.number % BLUNDER_EVERY == 0

    def following(self) -> Exercise:
        """Once the blunders run out, puzzles follow."""
        return Exercise(Kind.PUZZLE if self.kind is Kind.DAILY else self.kind, self.number + 1)
