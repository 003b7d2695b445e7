"""The lesson as a way to play: the moves follow a script, and nothing is saved."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import AnyMove
from durak.play.mode import Caption, Feature, Reply, Turn
from durak.play.modes.lesson_script import CHAPTERS, Step
from durak.player.series import Series
from durak.search.deadline import Expired
from durak.text import tr
from durak.text.words import move_name

BEATS_A_MOVE = 2.5
"""A learner needs longer than a player to follow the others."""


class Lesson:
    features: frozenset[Feature] = frozenset()

    def __init__(self) -> None:
        self._chapter = 0
        self._pages_read = 0

    def first_game(self) -> Series:
        return CHAPTERS[0].series()

    def _steps_so_far(self, series: Series) -> tuple[Step, ...]:
        """Those that are done, and the one that is due. Each is a page to read or a move."""
        return CHAPTERS[self._chapter].steps[: self._pages_read + len(series.record.moves) + 1]

    def title(self, series: Series) -> str:
        return tr(
            "Lesson · part {number} of {total}", number=self._chapter + 1, total=len(CHAPTERS)
        )

    def turn(self, series: Series) -> Turn:
        step = self._steps_so_far(series)[-1]
        if step.move is None:
            return Turn.READING
        return Turn.PLAYER if step.text else Turn.AUTOMATIC

    def caption(self, series: Series) -> Caption | None:
        """A page stays up while the moves that it announced are played."""
        steps = self._steps_so_far(series)
        latest = next(step for step in reversed(steps) if step.text)
        if latest.move and latest is not steps[-1]:
            return Caption("")
        is_last = latest is CHAPTERS[-1].steps[-1]
        return Caption(tr(latest.text), latest.move, tr("Play a first game") if is_last else "")

    def objection(self, series: Series, move: AnyMove) -> str:
        wanted = self._steps_so_far(series)[-1].move
        if wanted is None or move == wanted:
            return ""
        name = move_name(wanted, series.view)
        return tr("That is allowed, but for the lesson: {move}.", move=name)

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        move = self._steps_so_far(series)[-1].move
        assert move is not None
        return lambda expired: Reply(move, beats=BEATS_A_MOVE)

    def keep(self, series: Series) -> None:
        """A lesson is begun afresh each time."""

    def go_on(self, series: Series) -> Series | None:
        if len(self._steps_so_far(series)) < len(CHAPTERS[self._chapter].steps):
            self._pages_read += 1
            return series
        if self._chapter + 1 == len(CHAPTERS):
            return None
        self._chapter, self._pages_read = self._chapter + 1, 0
        return CHAPTERS[self._chapter].series()
