"""Statistics, and the lists of finished and unfinished games."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import ClassVar

from rich.cells import set_cell_size
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from durak.play.sitting import Sitting
from durak.player.statistics import Statistics
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.charts import draw_form
from durak.tui.canvas.chrome import Button, draw_buttons, draw_footer, draw_heading, key_button
from durak.tui.navigation import Place, ToReview, ToTable
from durak.tui.page import WIDGETS_CSS, Page
from durak.tui.progress.game_list import GameList

NO_GAMES = Statistics([], [], 0, 0, 0)


class HistoryScreen(Page):
    CSS_PATH = WIDGETS_CSS
    AUTO_FOCUS = "GameList"
    BINDINGS: ClassVar[list[BindingType]] = [
        ("tab", "next_part(1)"),
        ("shift+tab", "next_part(-1)"),
        ("left,right", "switch_list"),
        ("p", "progress"),
        ("escape", "back"),
        ("question_mark", "help"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._reading = sitting.saver.read(GameStore.statistics)
        self._form: list[str] = []
        self._figures = VerticalScroll(Static(markup=False), id="figures")
        self._games = GameList(sitting.saver, self._open)

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: draw_heading(canvas, tr("History")), "heading")
        yield self._figures
        yield self.easel(self._draw_form, "form")
        yield self.easel(self._draw_tabs, "tabs")
        yield self._games
        yield self.easel(self._draw_footer, "footer")

    async def on_mount(self) -> None:
        """What is read in time goes into the first paint, which saves laying it all out again."""
        await wait_briefly(self._reading)
        if self._reading.done():
            await self._show_statistics()
        else:
            self.start(self._show_statistics, "statistics")

    async def _show_statistics(self) -> None:
        statistics = await answer_of(self._reading, self, otherwise=NO_GAMES)
        self._form = statistics.form
        self._figures.query_one(Static).update(_figures(statistics))
        self.repaint()

    def action_next_part(self, by: int) -> None:
        """Go round the two lists, and the figures if they are too many to be seen at once."""
        at_last_list = self._games.finished == (by < 0)
        if self._figures.has_focus:
            self._games.show(finished=by > 0)
        elif at_last_list and self._figures.max_scroll_y:
            self._figures.focus()
            return
        else:
            self._games.show(not self._games.finished)
        self._games.focus()
        self.repaint()

    def action_progress(self) -> None:
        self.go(Place.PROGRESS)

    def action_switch_list(self) -> None:
        self._games.show(not self._games.finished)
        self._games.focus()
        self.repaint()

    def _open(self, saved: SavedGame) -> None:
        finished = self._games.finished
        self.go(ToReview(saved.series) if finished else ToTable(saved.series, saved.save_id))

    def _draw_form(self, canvas: Canvas) -> None:
        if self._form:
            canvas.write(0, 0, tr("Recent form"), canvas.look.accent)
            draw_form(canvas, Region(0, 1, canvas.width, 3), self._form)

    def _draw_tabs(self, canvas: Canvas) -> None:
        look, x = canvas.look, 0
        for title, finished in ((tr("Finished games"), True), (tr("Unfinished games"), False)):
            current = finished == self._games.finished
            end = canvas.write(x, 0, f" {title} ", look.selected if current else look.faint)
            canvas.spot(Region(x, 0, end - x, 1), "" if current else "switch_list")
            x = end + 1
        button = Button("p", tr("Progress"), "progress")
        width = button.width + 2
        draw_buttons(canvas, Region(canvas.width - width, 0, width, 1), [button])

    def _draw_footer(self, canvas: Canvas) -> None:
        buttons = [
            key_button("↑↓", tr("choose"), "down"),
            Button("tab", tr("other list"), "switch_list"),
        ]
        if self._games.finished:
            buttons.append(key_button("enter", tr("review")))
        else:
            buttons += [
                key_button("enter", tr("resume")),
                key_button("del", tr("delete"), "delete"),
            ]
        draw_footer(canvas, [*buttons, Button("esc", tr("back"), "back")])


def _figures(statistics: Statistics) -> Content:
    if not statistics.games:
        return Content.styled("\n" + tr("No finished games yet."), "$faint-ink")
    tables = zip_longest(statistics.by_table_size(), statistics.by_opponent(), fillvalue=[""] * 4)
    heading, *rows = (f"{_row(left, 10)}   {_row(right, 13)}" for left, right in tables)
    summary = "\n".join(statistics.summary())
    summary += "\n" * (summary.count("\n") < 2)  # a gap, where there is room for one
    return Content.assemble(f"{summary}\n", (heading, "$accent-ink"), "\n", "\n".join(rows))


def _row(cells: Sequence[str], label_width: int) -> str:
    label, games, first, fool = cells
    return f"{set_cell_size(clip(label, label_width), label_width)}{games:>7}{first:>11}{fool:>7}"
