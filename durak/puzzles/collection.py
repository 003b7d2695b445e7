"""The puzzles that ship, and which of them to set. `tools/make_puzzles.py` writes the file."""

from bisect import bisect_left
from collections.abc import Sequence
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
DRIFT = 250
"""A puzzle that waits gives way to another once other tries have moved the rating this far."""


@cache
def all_puzzles() -> tuple[Puzzle, ...]:
    lines = FILE.read_text(encoding="ascii").splitlines()
    return tuple(Puzzle.from_line(number, line) for number, line in enumerate(lines, 1))


def puzzles_of(theme: str = "") -> list[Puzzle]:
    """The puzzles of one theme, at any table. With no theme, all that are for two players."""
    if theme:
        return [puzzle for puzzle in all_puzzles() if theme in puzzle.themes]
    return [puzzle for puzzle in all_puzzles() if puzzle.players == 2]


def daily_puzzle(day: date) -> Puzzle:
    """The puzzle for a date. No puzzle is repeated until every one has had its day."""
    fitting = [puzzle for puzzle in puzzles_of() if puzzle.rating in DAILY_RATINGS]
    fitting.sort(key=lambda puzzle: crc32(puzzle.setting.encode()))
    return fitting[day.toordinal() % len(fitting)]


def next_puzzle(
    puzzles: Sequence[Puzzle], tried: Sequence[str], ratings: Sequence[float], seed: int = 0
) -> Puzzle:
    """An untried puzzle near the player's rating. Once all have been tried, they come again.

    `tried` has the `setting` of each try so far. `ratings` has the player's rating at the start,
    and after each try. The choices are all made again from these, so a puzzle stays the next one
    until it is tried, with nothing stored about it.
    """
    by_setting = {puzzle.setting: puzzle for puzzle in puzzles}
    every = sorted((puzzle.rating, puzzle.setting) for puzzle in puzzles)
    fresh, chosen, chosen_at, rng = list(every), "", 0.0, Random(seed)
    for setting, rating in zip(("", *tried), ratings, strict=True):
        if setting in by_setting:
            place = bisect_left(fresh, entry := (by_setting[setting].rating, setting))
            if fresh[place : place + 1] == [entry]:
                del fresh[place]
            fresh = fresh or list(every)
        if setting == chosen or abs(rating - chosen_at) > DRIFT:
            chosen, chosen_at = rng.choice(_nearest(fresh, rating)), rating
    return by_setting[chosen]


def _nearest(entries: list[tuple[int, str]], rating: float) -> list[str]:
    """The settings whose ratings are nearest to this one. The entries are in order."""
    middle = bisect_left(entries, (rating,))
    around = entries[max(middle - NEAREST, 0) : middle + NEAREST]
    around.sort(key=lambda entry: abs(entry[0] - rating))
    return [setting for _, setting in around[:NEAREST]]
