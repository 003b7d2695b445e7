"""Setting the next exercise, and keeping what comes of it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from time import time
from typing import TypeVar

from durak.coach.advice import advise
from durak.engine import Problem
from durak.play.exercise import Exercise, Kind
from durak.play.modes.blunder import BlunderGame
from durak.play.modes.puzzle import PuzzleGame
from durak.puzzles.collection import daily_puzzle, next_puzzle
from durak.search.deadline import Expired
from durak.storage.games import GameStore
from durak.storage.practice import Blunder, PuzzleLog, next_blunder, note_blunder, read_puzzle_log
from durak.storage.saver import Saver
from durak.text import tr
from durak.text.words import explain

T = TypeVar("T")


class Practice:
    def __init__(self, saver: Saver, tell: Callable[[str], None], rng: Random) -> None:
        self._saver = saver
        self._tell = tell
        self._rng = rng

    def prepare(self, exercise: Exercise, expired: Expired) -> PuzzleGame | BlunderGame | None:
        """It waits for the disk and the coach, so it is run off the screen's thread.

        None if a run of blunders cannot begin.
        """
        if exercise.prefers_a_blunder:
            if blunder := self._read(partial(next_blunder, time())):
                return self._set_again(blunder, expired)
            if exercise.number == 1:
                return None
        log, today = self._read(read_puzzle_log) or PuzzleLog(), date.today()
        if exercise.kind is Kind.DAILY:
            return PuzzleGame(daily_puzzle(today), log, self._saver.save_try, today)
        puzzle = next_puzzle(log.rating.value, log.tries, self._rng)
        return PuzzleGame(puzzle, log, self._saver.save_try)

    def _set_again(self, blunder: Blunder, expired: Expired) -> BlunderGame:
        def note(mended: bool) -> None:
            self._saver.save_try(partial(note_blunder, blunder, mended, time()))

        return BlunderGame(blunder, advise(blunder.series().view, expired, every=True), note)

    def _read(self, query: Callable[[GameStore], T]) -> T | None:
        try:
            return self._saver.read(query).result()
        except Problem as problem:
            self._tell(tr("Saved games cannot be read: {cause}", cause=explain(problem)))
            return None
