"""What the puzzles teach, and how the player does at each theme."""

from collections import Counter
from typing import NamedTuple

from durak.coach.principles import PRINCIPLES
from durak.puzzles.collection import all_puzzles
from durak.storage.practice import PuzzleLog
from durak.text import later, tr


class PuzzleTheme(NamedTuple):
    """A theme's title and description. Both are marked with `later`."""

    title: str
    about: str

    @property
    def note(self) -> str:
        """The first sentence about it, translated."""
        return tr(self.about).partition(". ")[0].removesuffix(".") + "."


_TAUGHT = (
    "low-cards", "keep-guards", "weak-spot", "scarce-ranks", "take-early", "save-trumps",
    "plan-the-ending", "not-last", "partners-ranks",
)  # fmt: skip
"""The coach's principles that decide enough endings to make a theme."""
THEMES = {
    "three": PuzzleTheme(later("Three players"), later("Get out, whatever the other two do.")),
    "teams": PuzzleTheme(later("Two against two"), later("Win with a partner who never slips.")),
    **{
        each.name: PuzzleTheme(each.title, each.paragraph)
        for each in PRINCIPLES
        if each.name in _TAUGHT
    },
    "spend-a-trump": PuzzleTheme(
        later("Spend a trump"), later("Saving a trump is a good habit, but here it loses.")
    ),
    "high-cards": PuzzleTheme(
        later("Play the high card"), later("Sometimes the low card is the one to keep for last.")
    ),
    "hold-back": PuzzleTheme(
        later("Hold back"), later("Pass, take or split a pair, where playing more would lose.")
    ),
}
"""By name. The last three are exceptions to the coach's principles, of which endings are full."""


class ThemeScore(NamedTuple):
    """How many of a theme's puzzles the player has tried, and solved at the first try."""

    solved: int
    tried: int


def theme_scores(log: PuzzleLog) -> dict[str, ThemeScore]:
    """The player's score at every theme, by the theme's name."""
    solved, tried = Counter[str](), Counter[str]()
    for puzzle in all_puzzles():
        if puzzle.setting in log.first_tries:
            tried.update(puzzle.themes)
            solved.update(puzzle.themes if log.first_tries[puzzle.setting] else ())
    return {name: ThemeScore(solved[name], tried[name]) for name in THEMES}
