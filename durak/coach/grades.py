"""How good a move was, by the chance that it lost."""

from enum import IntEnum

from durak.text import later, tr

JUDGE_VERSION = 4
"""Stored beside every report. Raise it when the search, the grades or the accuracy change."""


class Grade(IntEnum):
    """Each value is the fewest points of chance that such a move loses."""

    BEST = 0
    GOOD = 1
    INACCURACY = 4
    MISTAKE = 8
    BLUNDER = 20

    @property
    def title(self) -> str:
        return tr(_TITLES[self])


_TITLES = {
    Grade.BEST: later("Best"),
    Grade.GOOD: later("Good"),
    Grade.INACCURACY: later("Inaccuracy"),
    Grade.MISTAKE: later("Mistake"),
    Grade.BLUNDER: later("Blunder"),
}


def points(chance: float) -> int:
    return round(100 * chance)


def grade_of(loss: float) -> Grade:
    return max(grade for grade in Grade if grade <= max(points(loss), 0))
