"""Statistics, and the lists of finished and unfinished games."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.cells import cell_len
from textual.geometry import Region

from durak.storage.saved_game import SavedGame
from durak.storage.statistics import Statistics, describe
from durak.text import tr
from durak.tui.draw.canvas import Canvas, clip
from durak.tui.draw.charts import draw_form
from durak.tui.draw.chrome import Button, draw_footer, draw_heading
from durak.tui.screens.base import CanvasScreen

WIDTH = 78
LIST_TOP = 17
TABLE_ROWS = 7


class HistoryScreen(CanvasScreen):
    """Only the page of games on screen is read from the store."""

    KEYS: ClassVar[Mapping[str, str]] = {
        "up": "move(-1)",
        "down": "move(1)",
        "pageup": "move(-6)",
        "pagedown": "move(6)",
        "tab": "switch",
        "enter": "open",
        "delete": "discard",
        "backspace": "discard",
        "escape": "back",
        "question_mark": "help",
    }

    def __init__(self) -> None:
        super().__init__()
        self.statistics = Statistics([], [], 0, 0, 0)
        self.finished = True
        self.games: list[SavedGame] = []
        self.skipped = self.cursor = 0
        self.doomed: int | None = None
        """The game_id of the game that one more press would discard."""

    def on_mount(self) -> None:
        self.statistics = self.durak.saver.read(lambda store: store.statistics()).result()
        self._load()

    def on_resize(self) -> None:
        self._load()

    @property
    def page_size(self) -> int:
        return max(1, min(self.app.size.height - LIST_TOP - 1, 20))

    def _load(self) -> None:
        """Read one game more than is shown, to know whether the list goes on."""
        count = self.skipped + self.page_size + 1
        self.games = self.durak.saver.latest(self.finished, count).result()[self.skipped :]
        self.cursor = max(0, min(self.cursor, len(self.games) - 1, self.page_size - 1))

    def action_move(self, by: int) -> None:
        self.doomed = None
        place = max(0, self.skipped + min(self.cursor + by, len(self.games) - 1))
        skipped = min(max(self.skipped, place - self.page_size + 1), place)
        self.cursor = place - skipped
        if skipped != self.skipped:
            self.skipped = skipped
            self._load()

    def action_switch(self) -> None:
        self.finished, self.skipped, self.cursor, self.doomed = not self.finished, 0, 0, None
        self._load()

    def action_click(self, row: int) -> None:
        if row == self.cursor:
            self.action_open()
        self.action_move(row - self.cursor)

    def action_open(self) -> None:
        for saved in self.games[self.cursor : self.cursor + 1]:
            if self.finished:
                self.durak.open_review(saved.series)
            else:
                self.durak.open_table(saved.series, saved.save_id)

    def action_discard(self) -> None:
        if self.games and not self.finished:
            game_id = self.games[self.cursor].save_id
            if self.doomed == game_id:
                self.durak.saver.discard(game_id)
                self.skipped = max(0, self.skipped - 1)
                self._load()
            self.doomed = None if self.doomed == game_id else game_id

    def draw(self, canvas: Canvas) -> None:
        look, left = canvas.look, (canvas.width - WIDTH) // 2
        draw_heading(canvas, tr("History"))
        if self.statistics.games:
            for y, line in enumerate(self.statistics.summary(), 1):
                canvas.write(left, y, clip(line, WIDTH), look.text)
            _draw_table(canvas, Region(left, 4, 35, TABLE_ROWS), self.statistics.by_table_size())
            _draw_table(canvas, Region(left + 39, 4, 39, TABLE_ROWS), self.statistics.by_opponent())
            canvas.write(left, 11, tr("Recent form"), look.accent)
            draw_form(canvas, Region(left, 12, WIDTH, 3), self.statistics.form)
        else:
            canvas.centre(Region(left, 0, WIDTH, 1), 7, tr("No finished games yet."), look.faint)
        self._draw_list(canvas, left)
        buttons = [Button("↑↓", tr("choose"), "move(1)"), Button("tab", tr("other list"), "switch")]
        buttons.append(Button("enter", tr("review") if self.finished else tr("resume"), "open"))
        buttons += [Button("del", tr("delete"), "discard")] * (not self.finished)
        draw_footer(canvas, [*buttons, Button("esc", tr("back"), "back")])

    def _draw_list(self, canvas: Canvas, left: int) -> None:
        look, x = canvas.look, left
        for title, finished in ((tr("Finished games"), True), (tr("Unfinished games"), False)):
            current = finished == self.finished
            end = canvas.write(
                x, LIST_TOP - 1, f" {title} ", look.selected if current else look.faint
            )
            canvas.spot(Region(x, LIST_TOP - 1, end - x, 1), "" if current else "switch")
            x = end + 1
        for row, saved in enumerate(self.games[: self.page_size]):
            y, current = LIST_TOP + row, row == self.cursor
            pen = look.panel.bold if current else look.text
            cells = [f"{saved.when:%Y-%m-%d %H:%M}", *describe(saved.series)]
            if saved.save_id == self.doomed:
                cells, pen = [tr("Delete this game for good? Press again.")], look.alarm
            canvas.write(left, y, ("▶" if current else "").ljust(WIDTH), pen)
            for x, cell, width in zip(
                (2, 20, 31, 44, 58), cells, (60, 10, 12, 13, 20), strict=False
            ):
                canvas.write(left + x, y, clip(cell, width), pen)
            canvas.spot(Region(left, y, WIDTH, 1), f"click({row})")


def _draw_table(canvas: Canvas, area: Region, rows: Sequence[Sequence[str]]) -> None:
    for y, (label, *figures) in enumerate(rows[: area.height], area.y):
        pen = canvas.look.accent if y == area.y else canvas.look.text
        canvas.write(area.x, y, clip(label, area.width - 25), pen)
        for right, figure in zip(
            (area.right - 18, area.right - 7, area.right), figures, strict=True
        ):
            canvas.write(right - cell_len(figure), y, figure, pen)
