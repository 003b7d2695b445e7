"""Run a table in time: think off the screen's thread, and show each move at a human pace."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from time import monotonic

from durak.engine import Pass, Played
from durak.play.coaching.choice import DEADLINE_SECONDS
from durak.play.mode import Turn
from durak.play.opponents import SLOW_BOT_SECONDS, Reply
from durak.play.table import Table
from durak.tui.background import think
from durak.tui.table.pace import Pace
from durak.tui.table.playback import MOTION_BEATS, Playback


class Runner:
    def __init__(
        self,
        table: Table,
        pace: Pace,
        repaint: Callable[[], None],
    ) -> None:
        self.playback = Playback(table.view, pace, repaint)
        self.in_view = asyncio.Event()
        """The game waits while another screen covers the table."""
        self.has_slow_bot = False
        self._table = table
        self._pace = pace
        self._repaint = repaint

    async def run_until_needed(self) -> None:
        """Cancel this before the table is changed from outside."""
        self.has_slow_bot = False
        while True:
            view = self._table.view
            bout_has_ended = not view.table and bool(self.playback.view.table)
            await self.playback.catch_up(view)
            if bout_has_ended:
                self.playback.remark = self._table.remark()
            if self._table.turn is not Turn.AUTOMATIC:
                return
            self._repaint()
            await self.in_view.wait()
            await self._make_automatic_move()

    async def _make_automatic_move(self) -> None:
        started, question = monotonic(), self._table.ask_for_reply()
        alarm = asyncio.get_running_loop().call_later(SLOW_BOT_SECONDS, self._notice_slow_bot)
        try:
            reply = await think(question.answer, DEADLINE_SECONDS)
        finally:
            alarm.cancel()
        self.has_slow_bot = False
        if isinstance(reply, Reply):
            await self._hold_back(reply, started)
        await self.in_view.wait()
        self._table.hear_reply(question, reply)

    async def _hold_back(self, reply: Reply, started: float) -> None:
        """How long a move takes depends on the move alone, never on how hard it was to find."""
        last = self._table.view.history[-1:]
        if not (last and isinstance(last[0], Played) and reply.move == last[0].move == Pass()):
            await self._pace.wait(reply.beats - MOTION_BEATS, spent=monotonic() - started)
        if self._pace.beat:
            await asyncio.sleep(reply.least_seconds - (monotonic() - started))

    def _notice_slow_bot(self) -> None:
        self.has_slow_bot = True
        self._repaint()
