"""A run of exercises: puzzles, the daily puzzle, and the player's own blunders."""

from __future__ import annotations

from datetime import date
from enum import Enum, auto
from functools import partial
from random import Random
from time import time

from durak.coach.advice import advise
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.modes.blunder import BlunderGame
from durak.play.modes.puzzle import PuzzleGame
from durak.play.sitting import Sitting
from durak.puzzles.collection import daily_puzzle, next_puzzle
from durak.search.deadline import Expired, never
from durak.storage.practice import PuzzleLog, next_blunder, read_puzzle_log
from durak.text import tr

BLUNDER_EVERY = 3
"""In a run of puzzles, one in so many is the player's own blunder, if any is waiting."""


class Exercise(Enum):
    PUZZLE = auto()
    DAILY = auto()
    BLUNDER = auto()


def set_exercise(
    sitting: Sitting, wanted: Exercise, expired: Expired = never, number: int = 1
) -> Mode:
    """Prepare the exercise with this number in a run. It waits for the disk and the coach.

    Puzzles follow the daily one, and the last blunder. Raises `Refused` if there is no first.
    """
    later_on = Exercise.PUZZLE if wanted is Exercise.DAILY else wanted
    set_next = partial(set_exercise, sitting, later_on, number=number + 1)
    if wanted is Exercise.BLUNDER or number % BLUNDER_EVERY == 0:
        if blunder := sitting.read(partial(next_blunder, time())):
            advice = advise(blunder.series().view, expired, every=True)
            return BlunderGame(sitting, blunder, advice, set_next)
        if number == 1:
            raise Refused(tr("No blunder is waiting. One that you missed comes back in an hour."))
    log, today = sitting.read(read_puzzle_log) or PuzzleLog(), date.today()
    if wanted is Exercise.DAILY:
        return PuzzleGame(sitting, daily_puzzle(today), log, set_next, today)
    puzzle = next_puzzle(log.rating.value, log.tries, Random(sitting.seed))
    return PuzzleGame(sitting, puzzle, log, set_next)
