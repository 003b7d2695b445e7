"""Have the coach go over finished games in the background, and store what it finds.

The coach works in another process, at a low priority. A thread would share Python's lock with
the screen, and its processor time with a bot that is thinking against the clock.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from threading import Condition

from durak.background import in_background
from durak.coach.grades import JUDGE_VERSION
from durak.engine import Problem
from durak.play.progress.examples import Example
from durak.player.report import GradedMove, Report
from durak.player.series import Series
from durak.storage.games import GameStore
from durak.storage.reports import reports_on, store_report
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver

NICENESS = 10


class Judge:
    """Judges one game at a time. The last to be asked for goes first, as it is on screen.

    Nothing waits for it on quitting. A game that it did not reach is judged when next wanted.
    """

    def __init__(self, saver: Saver) -> None:
        self._saver = saver
        self._wanted: list[int] = []
        self._turn = Condition()

    def report_on(self, save_id: int) -> Future[tuple[Report, Example | None]]:
        """The report and its key moment. One that today's coach has stored is not made again.

        A failure is a `Problem`.
        """
        self._wanted.append(save_id)
        return in_background(partial(self._judge_in_turn, save_id))

    def _judge_in_turn(self, save_id: int) -> tuple[Report, Example | None]:
        with self._turn:
            self._turn.wait_for(lambda: self._wanted[-1] == save_id)
            self._wanted.remove(save_id)
            self._turn.notify_all()  # they wake when this game is done and the lock is free
            return self._judge(save_id)

    def _judge(self, save_id: int) -> tuple[Report, Example | None]:
        game, report = self._saver.read(partial(_look_up, save_id=save_id)).result()
        if not is_current(report):
            report = report_apart(game.series)
            with suppress(Problem):  # it can be shown, even if it cannot be kept
                self._saver.read(partial(_store, game=game, report=report)).result()
        assert report
        return report, Example.of(game, report.key_moment) if report.key_moment else None


def is_current(report: Report | None) -> bool:
    return report is not None and report.judge >= JUDGE_VERSION


def report_apart(series: Series) -> Report:
    """Wait for the other process to go over the game."""
    request = json.dumps([series.record.to_json(), series.seat, series.joined_at])
    try:
        with _start_reporter() as reporter:
            assert reporter.stdin and reporter.stdout
            print(request, file=reporter.stdin, flush=True)
            judge, accuracy, key_moment, mistakes = json.loads(reporter.stdout.read())
    except (OSError, ValueError):
        raise Problem("the coach could not go over this game") from None
    moments = tuple(GradedMove(*mistake) for mistake in mistakes)
    return Report(judge, accuracy, key_moment and GradedMove(*key_moment), moments)


def _start_reporter() -> subprocess.Popen[str]:
    """Start the other process. It gets this one's import path, and not the current folder."""
    reporter = subprocess.Popen(
        [sys.executable, "-P", "-m", "durak.coach.reporter"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),
    )
    if sys.platform != "win32":
        with suppress(OSError):
            own = os.getpriority(os.PRIO_PROCESS, 0)
            os.setpriority(os.PRIO_PROCESS, reporter.pid, own + NICENESS)
    return reporter


def _look_up(store: GameStore, save_id: int) -> tuple[SavedGame, Report | None]:
    game = store.with_id(save_id)
    if game is None or game.order is None:
        raise Problem("the coach could not go over this game")
    with store.reading() as db:
        return game, reports_on(db, game.order, game.order).get(game.order)


def _store(store: GameStore, game: SavedGame, report: Report) -> None:
    assert game.order is not None
    with store.writing() as db:
        store_report(db, game.order, report)
