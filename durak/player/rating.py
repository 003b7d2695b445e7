"""The player's rating: an estimate on the levels' own scale, and how far off it may be."""

from __future__ import annotations

from math import log
from typing import NamedTuple

from durak.bots import levels

DRIFT = 6.0
"""How far a player's true strength may move in a game. It keeps an old rating from freezing."""
SETTLED = 75.0
"""A rating is new until its deviation falls below this, which takes about 25 games."""
_POINTS = 400 / log(10)
"""Rating points to one unit of log odds."""


class Rating(NamedTuple):
    """Glicko's method, against opponents whose own ratings are known exactly."""

    value: float = 1000.0
    deviation: float = 250.0
    games: int = 0

    def after(self, opponent: float, score: float) -> Rating:
        """`score` is 1 for a win, ½ for a draw and 0 for a loss."""
        expected = self.expected_score(opponent)
        learnt = expected * (1 - expected) / _POINTS**2
        variance = 1 / (1 / (self.deviation**2 + DRIFT**2) + learnt)
        value = self.value + variance / _POINTS * (score - expected)
        return Rating(value, variance**0.5, self.games + 1)

    def expected_score(self, opponent: float) -> float:
        return 1 / (1 + 10 ** ((opponent - self.value) / 400))

    @property
    def is_new(self) -> bool:
        return self.deviation >= SETTLED

    @property
    def nearest_level(self) -> str:
        return min(levels.LEVELS, key=lambda level: abs(levels.rating(level) - self.value))

    def gain_since(self, earlier: Rating) -> int:
        """The difference between the two as they are shown."""
        return round(self.value) - round(earlier.value)

    def __str__(self) -> str:
        """While it is new, with the margin that holds the truth 19 times in 20."""
        margin = f" ± {round(2 * self.deviation, -1):.0f}" if self.is_new else ""
        return f"{round(self.value)}{margin}"
