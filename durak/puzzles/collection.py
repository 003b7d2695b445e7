"""The puzzles that ship, and which of them to set. `tools/make_puzzles.py` writes the file."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from zlib import crc32

from durak.puzzles.puzzle import Puzzle

FILE = Path(__file__).with_name("puzzles.tsv")
DAILY_RATINGS = range(1100, 1900)
"""Everyone gets the same daily puzzle, so it is neither trivial nor out of reach."""
NEAREST = 20
"""The next puzzle is any of so many that are nearest to the player's rating."""


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    lines = FILE.read_text(encoding="ascii").splitlines()
    return tuple(Puzzle.from_line(number, line) for number, line in enumerate(lines, 1))


def daily_puzzle(day: date) -> Puzzle:
    """The puzzle for a date. No puzzle is repeated until every one has had its day."""
    fitting = [puzzle for puzzle in all_puzzles() if puzzle.rating in DAILY_RATINGS]
    fitting.sort(key=lambda puzzle: crc32(puzzle.setting.encode()))
    return fitting[day.toordinal() % len(fitting)]


def next_puzzle(rating: float, tries: Mapping[str, int], rng: Random) -> Puzzle:
    """A puzzle near the rating, among the least tried. `tries` is keyed by `setting`."""
    fewest = min(tries.get(puzzle.setting, 0) for puzzle in all_puzzles())
    fresh = [puzzle for puzzle in all_puzzles() if tries.get(puzzle.setting, 0) == fewest]
    fresh.sort(key=lambda puzzle: abs(puzzle.rating - rating))
    return rng.choice(fresh[:NEAREST])
