"""Have the coach go over finished games in the background, and store its reports."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from itertools import islice
from queue import LifoQueue
from statistics import fmean
from time import monotonic
from typing import NamedTuple

from durak.background import in_background
from durak.coach.grades import JUDGE_VERSION, Grade
from durak.engine import AnyMove, Move, Problem, View
from durak.player.report import GradedMove, Report
from durak.player.series import Series
from durak.storage.games import GameStore, reports_on, store_report
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from durak.text import tr
from durak.text.words import move_name

BACKLOG_SECONDS = 15
"""Where the player waits for a backlog of games, no more are begun after this long."""


class Moment(NamedTuple):
    """A graded move of a saved game, with its position and the moves that were played and best."""

    game: SavedGame
    graded: GradedMove
    grade: Grade
    view: View
    played: AnyMove
    best: AnyMove

    @classmethod
    def of(cls, game: SavedGame, graded: GradedMove) -> Moment | None:
        """Find the move in the game. None if it does not fit, as one from a damaged row may not."""
        record, step = game.series.record, graded.number - 1
        try:
            view = next(islice(record.positions(), step, None)).view(game.series.seat)
            played, best = record.moves[step].move, Move.parse(graded.best)
            moment = cls(game, graded, Grade[graded.grade.upper()], view, played, best)
        except (ValueError, LookupError, StopIteration):
            return None
        return None if view.objection(best) else moment

    @property
    def step(self) -> int:
        """How many moves had been made, which is where a review shows it."""
        return self.graded.number - 1

    @property
    def is_error(self) -> bool:
        """Whether the move was wrong. A key moment may instead be the only good move, found."""
        return self.grade >= Grade.INACCURACY

    def comment(self, with_answer: bool = True) -> str:
        """The move and its grade, and the better move unless that is still to be found."""
        played = move_name(self.played, self.view)
        if not self.is_error:
            return tr("The only move, and you found it: {played}.", played=played)
        verdict = f"{self.grade.title}: {played} (-{self.graded.cost:.0%})."
        better = tr("Better: {better}.", better=move_name(self.best, self.view))
        return f"{verdict} {better}" if with_answer else verdict


Judged = tuple[Report, Moment | None]
"""A game's report, and its key moment."""


class Judge:
    """One worker thread that judges games, the last asked for first, as that is on screen.

    Quitting does not wait for it. A game that it did not reach is judged when next wanted.
    """

    def __init__(self, saver: Saver) -> None:
        self._saver = saver
        self._wanted: LifoQueue[tuple[int, Future[Judged]]] = LifoQueue()
        in_background(self._work)

    def report_on(self, save_id: int) -> Future[Judged]:
        """Queue a stored game. A current report is not made again. A failure is a `Problem`."""
        future: Future[Judged] = Future()
        self._wanted.put((save_id, future))
        return future

    def report_on_match(self, match_id: int, last_game: Future[Judged]) -> Judged:
        """The report on the game with the costliest moment, with the match's accuracy. It waits."""
        last = last_game.result()
        save_ids = self._saver.read(partial(GameStore.games_of_match, match_id=match_id)).result()
        judging = [self.report_on(save_id) for save_id in save_ids]
        judged = [each.result() for each in judging if not each.exception()]  # skips damaged games
        figures = [each.accuracy for each, _ in judged if each.accuracy is not None]
        costs = [(moment.graded.cost, (report, moment)) for report, moment in judged if moment]
        _, (report, costliest) = max(costs, key=lambda each: each[0], default=(0, last))
        return report._replace(accuracy=fmean(figures) if figures else None), costliest

    def judge_all(self, save_ids: Sequence[int]) -> None:
        """Judge these games in order and wait, until time runs out."""
        end = monotonic() + BACKLOG_SECONDS
        for save_id in save_ids:
            if monotonic() > end:
                return
            self.report_on(save_id).exception()  # a damaged game holds no other up

    def _work(self) -> None:
        while True:
            save_id, future = self._wanted.get()
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(self._judge(save_id))
                except Exception as error:
                    future.set_exception(error)

    def _judge(self, save_id: int) -> Judged:
        game, report = self._saver.read(partial(_look_up, save_id=save_id)).result()
        if report is None or not is_current(report):
            report = make_report(game.series)
            with suppress(Problem):  # it can be shown, even if it cannot be kept
                self._saver.submit(partial(_store, game=game, report=report)).result()
        return report, Moment.of(game, report.key_moment) if report.key_moment else None


def is_current(report: Report | None) -> bool:
    """Whether this release's coach made the report."""
    return report is not None and report.judge >= JUDGE_VERSION


def make_report(series: Series) -> Report:
    """The coach's report on the player's moves in a game. It takes a few seconds."""
    from durak.coach.review import report_on  # slow to import

    return report_on(series.record, series.seat, series.joined_at)


def _look_up(store: GameStore, save_id: int) -> tuple[SavedGame, Report | None]:
    game = store.with_id(save_id)
    if game is None or game.order is None:
        raise Problem("the coach could not go over this game")
    with store.reading() as db:
        return game, reports_on(db, [game.order]).get(game.order)


def _store(store: GameStore, game: SavedGame, report: Report) -> None:
    assert game.order is not None
    with store.writing() as db:
        store_report(db, game.order, report)
