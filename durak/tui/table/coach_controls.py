"""What the table screen does for the coach: it fetches hints, and lets the tutor see each move."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from functools import partial
from math import inf
from typing import TYPE_CHECKING

from durak.engine import AnyMove
from durak.play.coaching.hints import Hint
from durak.play.mode import Feature
from durak.play.sitting import Sitting
from durak.play.table import Table
from durak.text import tr
from durak.tui.background import think
from durak.tui.table.runner import DEADLINE_SECONDS
from durak.tui.table.stage import Stage

if TYPE_CHECKING:
    from durak.play.coaching.tutor import Tutor

WORKER_GROUPS = ("hint", "study", "tutor")
"""All that is started here. The screen cancels it when the table changes."""


class CoachControls:
    def __init__(
        self,
        table: Table,
        stage: Stage,
        sitting: Sitting,
        start: Callable[[Callable[[], Coroutine[None, None, None]], str], None],
        play: Callable[[AnyMove], None],
        become_ready: Callable[[], None],
    ) -> None:
        """`start` runs work in a group, and `become_ready` gives the player the keys again."""
        self._table = table
        self._stage = stage
        self._sitting = sitting
        self._start = start
        self._play = play
        self._become_ready = become_ready

    def ask_for_hint(self) -> None:
        self._stage.hint = Hint(tr("The coach is thinking…"))
        self._start(self._fetch_hint, "hint")

    async def _fetch_hint(self) -> None:
        question = self._table.ask_for_hint()
        hint = await think(question.answer, DEADLINE_SECONDS)
        if self._stage.hand and hint.move and self._table.accept_hint(question):
            self._stage.hand.select(hint.move)
            self._stage.hint = hint
            self._become_ready()

    @property
    def _has_tutor(self) -> bool:
        return self._sitting.settings.tutor and self._table.offers(Feature.TUTOR)

    def call_tutor(self) -> None:
        """It starts thinking as the player does."""
        is_wanted = self._has_tutor and self._stage.hand and not self._stage.tutor
        if not is_wanted or len(self._table.view.legal_moves) < 2:
            return
        from durak.play.coaching.tutor import Tutor

        tutor = self._stage.tutor = Tutor(self._table.choice())

        async def study() -> None:
            await think(tutor.choice.study, DEADLINE_SECONDS)

        self._start(study, "study")

    def holds_up(self, move: AnyMove) -> bool:
        """Whether the tutor wants a look first. If it finds nothing wrong, it plays the move."""
        stage, tutor = self._stage, self._stage.tutor
        if not (tutor and stage.hand and self._has_tutor and stage.hand.picker.is_legal(move)):
            return False
        if (stage.hint and move == stage.hint.move) or tutor.lets_pass(move):
            return False
        stage.hand.select(move)
        stage.ready_at, tutor.is_examining = inf, True
        self._start(partial(self._examine, tutor, move), "tutor")
        return True

    async def _examine(self, tutor: Tutor, move: AnyMove) -> None:
        warning = await think(partial(tutor.examine, move), 2 * DEADLINE_SECONDS)
        tutor.doubt(move, warning)
        if warning:
            self._table.note_help()
            self._stage.hint = None
            self._become_ready()
        else:
            self._play(move)

    def withdraw_warning(self) -> bool:
        """Whether the tutor had one on show."""
        tutor = self._stage.tutor
        if not (tutor and tutor.warning and self._stage.ready_at < inf):
            return False
        tutor.doubt(None)
        return True
