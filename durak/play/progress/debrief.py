"""What the result screen says of a finished game: the new rating and the coach's report."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from typing import TypeVar

from durak.background import in_background
from durak.bots.levels import level_title
from durak.play.progress.judging import Judge, Moment
from durak.player.rating import Rating, why_unrated_without_kernel
from durak.player.report import Report, accuracy_words
from durak.player.series import Series
from durak.storage.games import GameStore
from durak.storage.ratings import rated_level, rating_change
from durak.storage.saver import Saver
from durak.storage.settings import Settings
from durak.text import tr

T = TypeVar("T")


class Debrief:
    """The rating change, the coach's report and the key moment of one finished game.

    Each is None until it has been worked out in the background, or if that failed.
    """

    def __init__(
        self,
        series: Series,
        change: Future[tuple[Rating, Rating] | None],
        judging: Future[tuple[Report, Moment | None]],
        follows_rating: bool,
    ) -> None:
        """With `follows_rating`, the opponent is whichever level is nearest the player's rating."""
        self._follows_rating = follows_rating
        self.series = series
        self._change = change
        self._judging = judging

    def wait(self) -> Debrief:
        """Wait until the coach has gone over the game, and return this debrief."""
        self._judging.exception()
        return self

    @property
    def is_being_judged(self) -> bool:
        return not self._judging.done()

    @property
    def report(self) -> Report | None:
        return found[0] if (found := _if_known(self._judging)) else None

    @property
    def key_moment(self) -> Moment | None:
        return found[1] if (found := _if_known(self._judging)) else None

    @property
    def game_to_study(self) -> Series:
        """The game that the report is on. After a match, that is the one with the key moment."""
        return self.key_moment.game.series if self.key_moment else self.series

    @property
    def rating_change(self) -> tuple[Rating, Rating] | None:
        """The rating before the game and after it."""
        return _if_known(self._change)

    @property
    def new_level(self) -> str | None:
        """The next opponent's level, if it follows the rating and that is now nearer another."""
        if self.rating_change is None or not self._follows_rating:
            return None
        before, after = (rating.nearest_level(self.series.kind) for rating in self.rating_change)
        has_moved = rated_level(self.series.opponents[0]) == before != after
        return after if has_moved and not why_unrated_without_kernel(after) else None

    def accuracy_words(self) -> str:
        """The accuracy of the game, or of the whole match that it ended. Nothing until known."""
        if self.report is None or self.report.accuracy is None:
            return ""
        if not self.series.match_outcome:
            return accuracy_words(self.report.accuracy, self.series.hinted)
        words = tr("accuracy {accuracy:.0f} in the match", accuracy=self.report.accuracy)
        return words + ", " + tr("with help") if self.series.match_had_help else words

    def moment_title(self) -> str:
        """The key moment's place, such as "Key moment: move 12"."""
        assert self.key_moment
        game, move = self.key_moment.game.series.number, self.key_moment.graded.number
        if self.series.match_outcome:
            return tr("Key moment: game {game}, move {move}", game=game, move=move)
        return tr("Key moment: move {number}", number=move)

    def rating_words(self) -> list[str]:
        """The new rating, and any change of opponent. Nothing for a game that is not rated."""
        if self.rating_change is None:
            return []
        before, after = self.rating_change
        words = [f"{after.headline(self.series.kind)} ({after.gain_since(before):+})"]
        if self.new_level:
            words.append(tr("next opponent: {level}", level=level_title(self.new_level)))
        return words


class Debriefer:
    """Saves games, and starts a `Debrief` for each one that is over."""

    def __init__(
        self, saver: Saver, settings: Callable[[], Settings], changed: Callable[[], object]
    ) -> None:
        """`changed` is called, on any thread, when there is more to show."""
        self.resignations: dict[int | None, Series] = {}
        """The rated games given up in this run, by the id of the save that was open."""
        self._settings = settings
        self._saver = saver
        self._changed = changed
        self._latest: Debrief | None = None

    @cached_property
    def judge(self) -> Judge:
        return Judge(self._saver)

    def save(self, series: Series, replaces: int | None) -> int:
        """Queue a save in place of the one with the id `replaces`, and return the new id."""
        save_id = self._saver.save(series, replaces)
        if series.gave_up and replaces is not None:
            self.resignations[replaces] = series
        self.start_debrief(series, save_id)
        return save_id

    def start_debrief(self, series: Series, save_id: int) -> None:
        """Start working out the debrief of a stored game, if it is over."""
        if not series.is_over:
            return
        change = self._saver.read(partial(_rating_change, save_id=save_id))
        judging = self.judge.report_on(save_id)
        if series.match and series.match_outcome:
            judging = in_background(partial(self.judge.report_on_match, series.match.id, judging))
        self._latest = Debrief(series, change, judging, self._settings().rated == "nearest")
        for answer in (change, judging):
            answer.add_done_callback(lambda _: self._changed())

    def of(self, series: Series) -> Debrief | None:
        """The debrief of this game, if it is the last one to have ended."""
        latest = self._latest
        return latest if latest and latest.series.game is series.game else None


def _rating_change(store: GameStore, save_id: int) -> tuple[Rating, Rating] | None:
    with store.reading() as db:
        return rating_change(db, save_id)


def _if_known(future: Future[T]) -> T | None:
    return future.result() if future.done() and not future.exception() else None
