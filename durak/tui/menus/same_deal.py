"""Play a deal again, and see how Master does with it."""

from __future__ import annotations

from functools import partial

from textual.geometry import Region

from durak.bots.failures import BotError
from durak.engine import Rules
from durak.play.same_deal import PLAYS, MastersPlays, again
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.player.statistics import describe
from durak.text import tr
from durak.text.words import explain, sentence
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class SameDealScreen(MenuScreen):
    """Master plays only while this is open, and only a game that is over."""

    def __init__(self, sitting: Sitting, series: Series) -> None:
        super().__init__(sitting)
        self._series = series
        self._plays = MastersPlays()

    @property
    def rules(self) -> Rules:
        return self._series.game.rules

    def on_mount(self) -> None:
        if self._series.is_over:
            self.start(self._let_master_play, "master")

    async def _let_master_play(self) -> None:
        try:
            while self._plays.plays < PLAYS:
                self._plays = await think(partial(self._plays.with_one_more, self._series))
                self.repaint()
        except BotError as error:
            self.notify(sentence(explain(error)), markup=False)

    def heading(self) -> str:
        return tr("The same deal")

    def draw_title(self, canvas: Canvas) -> None:
        super().draw_title(canvas)
        area, look = Region(0, 0, canvas.width, canvas.height), canvas.look
        if self._series.is_over:
            canvas.centre(area, 2, self._plays.verdict(), look.text.bold)
            canvas.centre(area, 3, self._plays.basis() if self._plays.plays else "", look.faint)

    def rows(self) -> list[Row]:
        table = " · ".join(describe(self._series)[:2])
        note = f"{table}\n" + tr(
            "The same cards and seat. It is marked as replayed, and not rated."
        )
        play = partial(self.play, partial(again, series=self._series))
        return [Row(tr("Play it from the start"), note, run=play), self.back_row()]
