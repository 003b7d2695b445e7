"""`durak puzzle`: open the next puzzle or today's, or print some as JSON Lines."""

from __future__ import annotations

from argparse import Namespace
from datetime import date
from random import Random

from durak.cli.screen import open_screen
from durak.cli.usage import wrong_usage
from durak.engine import Problem
from durak.play.practice import Exercise, set_exercise
from durak.puzzles.collection import all_puzzles, daily_puzzle
from durak.puzzles.puzzle import Puzzle
from durak.text import tr


def run(options: Namespace) -> None:
    if options.daily and ("count" in options or "seed" in options):
        wrong_usage(tr("there is one daily puzzle, so --daily takes no --count or --seed"))
    if options.json:
        for puzzle in _to_print(options):
            print(puzzle.to_json())
    elif "count" in options:
        wrong_usage(tr("--count goes with --json"))
    else:
        exercise = Exercise.DAILY if options.daily else Exercise.PUZZLE
        open_screen(options, "TABLE", lambda sitting: (set_exercise(sitting, exercise),))


def _to_print(options: Namespace) -> list[Puzzle]:
    if options.daily:
        return [daily_puzzle(date.today())]
    count, puzzles = getattr(options, "count", 1), list(all_puzzles())
    if count > len(puzzles):
        raise Problem("--count is too large: the collection has {n} puzzles", n=len(puzzles))
    Random(getattr(options, "seed", None)).shuffle(puzzles)
    return puzzles[:count]
