"""A run of exercises: puzzles, the daily puzzle, failed ones, and the player's own blunders."""

from datetime import date
from enum import Enum, auto
from functools import partial
from time import time

from durak.background import Expired, never
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.modes.find_move import own_blunder
from durak.play.modes.puzzle import PuzzleGame
from durak.play.sitting import Sitting
from durak.puzzles.collection import all_puzzles, daily_puzzle, next_puzzle, puzzles_of
from durak.puzzles.puzzle import Puzzle
from durak.storage.practice import PuzzleLog, next_blunder, read_puzzle_log
from durak.text import tr

BLUNDER_EVERY = 3
"""In a run with no theme, one in so many is the player's own blunder, if any is waiting."""


class Exercise(Enum):
    """Which exercises a run is made of."""

    PUZZLE = auto()
    DAILY = auto()
    RETRY = auto()
    BLUNDER = auto()


def set_exercise(
    sitting: Sitting,
    wanted: Exercise,
    expired: Expired = never,
    theme: str = "",
    number: int = 1,
    log: PuzzleLog | None = None,
) -> Mode:
    """Prepare the exercise with this number in a run. It waits for the disk and the coach.

    Puzzles follow the daily one, the last retry and the last blunder. A run hands its `log` on, so
    that it moves on even if no try can be saved. Raises `Refused` if there is no first exercise.
    """
    log = log or sitting.read(read_puzzle_log) or PuzzleLog()
    later_on = Exercise.PUZZLE if wanted is Exercise.DAILY else wanted
    set_next = partial(set_exercise, sitting, later_on, theme=theme, number=number + 1, log=log)
    if wanted is Exercise.DAILY:
        today = date.today()
        return PuzzleGame(sitting, daily_puzzle(today), log, set_next, today)
    if wanted is Exercise.RETRY:
        if failed := failed_puzzles(log):
            return PuzzleGame(sitting, failed[0], log, set_next)
        sitting.tell(tr("No failed puzzle is left. Here is a new one."))
        return set_exercise(sitting, Exercise.PUZZLE, expired, log=log)
    if wanted is Exercise.BLUNDER or (number % BLUNDER_EVERY == 0 and not theme):
        if blunder := sitting.read(partial(next_blunder, time())):
            return own_blunder(sitting, blunder, expired, set_next)
        if number == 1:
            raise Refused(tr("No blunder is waiting. One that you missed comes back in an hour."))
    puzzle = next_puzzle(puzzles_of(theme), log.tried, log.ratings, sitting.seed or 0)
    return PuzzleGame(sitting, puzzle, log, set_next)


def failed_puzzles(log: PuzzleLog) -> list[Puzzle]:
    """The puzzles whose latest try failed, the longest ago first."""
    by_setting = {puzzle.setting: puzzle for puzzle in all_puzzles()}
    return [by_setting[setting] for setting in log.failed if setting in by_setting]
