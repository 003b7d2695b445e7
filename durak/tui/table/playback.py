"""What the table shows. It follows the game a beat at a time, so it may be some way behind."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import View
from durak.play.chatter import Remark
from durak.tui.table.animation import Beat, beats
from durak.tui.table.pace import Pace

MOTION_BEATS = 0.4
FINISHED_BOUT_BEATS = 2.0
CEREMONY_BEATS = 2.0


class Playback:
    def __init__(self, view: View, pace: Pace, repaint: Callable[[], None]) -> None:
        self._pace = pace
        self._repaint = repaint
        self.jump_to(view)

    def jump_to(self, view: View) -> None:
        self.view = view
        self.beat: Beat | None = None
        """The cards in the air, if any."""
        self.progress = 1.0
        """How far the cards, or the fool's cap, have come."""
        self.between_bouts = False
        self.remark: Remark | None = None
        """It stays until the next bout has ended."""

    async def catch_up(self, view: View) -> None:
        """Show the one move that leads to `view`, if there is one."""
        if len(view.history) == len(self.view.history):
            return
        for beat in beats(self.view, view):
            self.view, self.beat = beat.during, beat
            if beat.flights:
                await self._show_motion(MOTION_BEATS)
            self.view, self.beat = beat.after, None
            if beat.ends_bout and self._pace.beat:
                self.between_bouts = True
                self._repaint()
                await self._pace.wait(FINISHED_BOUT_BEATS)
        self.between_bouts = False

    async def crown_the_fool(self) -> None:
        await self._show_motion(CEREMONY_BEATS)

    async def _show_motion(self, length: float) -> None:
        async for progress in self._pace.frames(length):
            self.progress = progress
            self._repaint()
        self.progress = 1.0
