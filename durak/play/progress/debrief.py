"""What is learnt of a game once it is stored, for the result screen. Nothing here waits."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from durak.player.rating import Rating
from durak.player.series import Series
from durak.storage.games import GameStore
from durak.storage.ratings import level_of, rating_change
from durak.storage.saver import Saver

if TYPE_CHECKING:
    from durak.play.progress.examples import Example
    from durak.play.progress.judging import Judge, Verdict

T = TypeVar("T")


class Debrief:
    def __init__(
        self, series: Series, change: Future[tuple[Rating, Rating] | None], verdict: Future[Verdict]
    ) -> None:
        self.series = series
        self._change = change
        self._verdict = verdict

    @property
    def is_being_judged(self) -> bool:
        return not self._verdict.done()

    @property
    def verdict(self) -> Verdict | None:
        return _if_known(self._verdict)

    @property
    def key_moment(self) -> Example | None:
        return self.verdict.key_moment if self.verdict else None

    @property
    def rating_change(self) -> tuple[Rating, Rating] | None:
        """The rating before the game and after it."""
        return _if_known(self._change)

    @property
    def new_level(self) -> str | None:
        """The next opponent, if this one was the nearest level and now another is."""
        if self.rating_change is None:
            return None
        before, after = (rating.nearest_level for rating in self.rating_change)
        return after if level_of(self.series.opponents[0]) == before != after else None


class Debriefer:
    """It stands between a table and the saver, and so hears of each game that ends."""

    def __init__(self, saver: Saver, changed: Callable[[], object]) -> None:
        """`changed` is called, on any thread, when there is more to show."""
        self._saver = saver
        self._changed = changed
        self._latest: Debrief | None = None

    @cached_property
    def judge(self) -> Judge:
        from durak.play.progress.judging import Judge  # not needed on the way to the table

        return Judge(self._saver)

    def save(self, series: Series, replaces: int | None) -> int:
        save_id = self._saver.save(series, replaces)
        self.look_into(series, save_id)
        return save_id

    def look_into(self, series: Series, save_id: int) -> None:
        if series.game.result is None:
            return
        change = self._saver.read(partial(_rating_change, save_id=save_id))
        verdict = self.judge.verdict_on(save_id)
        self._latest = Debrief(series, change, verdict)
        for answer in (change, verdict):
            answer.add_done_callback(lambda _: self._changed())

    def of(self, series: Series) -> Debrief | None:
        latest = self._latest
        return latest if latest and latest.series.game is series.game else None


def _rating_change(store: GameStore, save_id: int) -> tuple[Rating, Rating] | None:
    with store.reading() as db:
        return rating_change(db, save_id)


def _if_known(future: Future[T]) -> T | None:
    return future.result() if future.done() and not future.exception() else None
