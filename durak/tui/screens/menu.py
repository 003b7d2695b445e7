"""A list of things to do and values to change."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, TypeVar

from textual.geometry import Region

from durak.text import tr
from durak.tui.draw.canvas import Canvas, clip, wrap
from durak.tui.draw.chrome import Button, draw_footer
from durak.tui.screens.base import CanvasScreen

T = TypeVar("T")
WIDTH, VALUE_WIDTH = 56, 18


@dataclass(frozen=True)
class Row:
    """Either something to `run`, or a value that `change` steps back or forth."""

    label: str
    note: str = ""
    value: str = ""
    run: Callable[[], object] | None = None
    change: Callable[[int], object] | None = None
    locked: bool = False
    """It cannot be changed as things stand, and the note says why."""


def cycled(values: Sequence[T], value: T, by: int) -> T:
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]


def yes_or_no(value: int) -> str:
    return tr("yes") if value else tr("no")


class MenuScreen(CanvasScreen):
    KEYS: ClassVar[Mapping[str, str]] = {
        "up": "move(-1)",
        "down": "move(1)",
        "tab": "move(1)",
        "left": "change(-1)",
        "right": "change(1)",
        "space": "choose",
        "enter": "enter",
        "escape": "back",
        "question_mark": "help",
    }
    TITLE_HEIGHT = 2
    cursor = 0
    complaint = ""
    """Why the last change was refused."""

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def heading(self) -> str:
        return ""

    def back_row(self) -> Row:
        return Row(tr("Back"), run=self.action_back)

    def draw_title(self, canvas: Canvas, area: Region) -> None:
        canvas.centre(area, 0, self.heading(), canvas.look.accent.bold)

    def footer(self) -> list[Button]:
        has_values = any(row.change for row in self.rows())
        return [
            Button("↑↓", tr("choose"), "move(1)"),
            *[Button("←→", tr("change"), "change(1)")] * has_values,
            Button("enter", tr("select"), "enter"),
            Button("esc", tr("back"), "back"),
        ]

    def draw(self, canvas: Canvas) -> None:
        look, rows = canvas.look, self.rows()
        self.cursor = min(self.cursor, len(rows) - 1)
        top = max(0, (canvas.height - self.TITLE_HEIGHT - len(rows) - 4) // 2)
        self.draw_title(canvas, Region(0, top, canvas.width, self.TITLE_HEIGHT))
        area = Region((canvas.width - WIDTH) // 2, top + self.TITLE_HEIGHT, WIDTH, len(rows))
        for index, row in enumerate(rows):
            self._draw_row(canvas, Region(area.x, area.y + index, WIDTH, 1), index, row)
        note = wrap(self.complaint or rows[self.cursor].note, 78)
        below = Region(0, area.bottom + 1, canvas.width, 2)
        for y, line in enumerate(note[:2]):
            canvas.centre(below, y, line, look.bad.bold if self.complaint else look.faint)
        draw_footer(canvas, self.footer())

    def _draw_row(self, canvas: Canvas, line: Region, index: int, row: Row) -> None:
        look, current = canvas.look, index == self.cursor
        pen = look.selected if current else look.panel
        if row.locked and not current:
            pen = pen._replace(colour=look.faint.colour)
        canvas.write(line.x, line.y, ("▶" if current else "").ljust(WIDTH), pen)
        canvas.write(line.x + 2, line.y, row.label, pen)
        canvas.spot(line, f"click({index}, 1)", f"click({index}, -1)")
        field = Region(line.right - VALUE_WIDTH - 3, line.y, VALUE_WIDTH + 2, 1)
        canvas.centre(field, 0, clip(row.value, VALUE_WIDTH), pen.bold)
        if row.change and not row.locked:
            canvas.write(field.x, line.y, "‹", pen)
            canvas.write(field.right - 1, line.y, "›", pen)
            canvas.spot(Region(field.x - 1, line.y, 4, 1), f"click({index}, -1)")

    async def perform(self, action: str, when: float) -> None:
        self.complaint = ""
        await super().perform(action, when)

    def action_move(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.rows())

    def action_change(self, by: int) -> None:
        if change := self.rows()[self.cursor].change:
            change(by)

    def action_choose(self, by: int = 1) -> None:
        if run := self.rows()[self.cursor].run:
            run()
        else:
            self.action_change(by)

    def action_enter(self) -> None:
        self.action_choose()

    def action_click(self, index: int, by: int) -> None:
        self.cursor = index
        self.action_choose(by)
