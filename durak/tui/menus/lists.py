"""A list with a pointer, and a menu of things to do and values to change."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.content import Content
from textual.geometry import Offset
from textual.strip import Strip
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from durak.text import tr
from durak.tui.canvas.canvas import clip
from durak.tui.canvas.easel import RIGHT_BUTTON

LABEL_WIDTH, VALUE_WIDTH = 33, 18
"""With the pointer and the arrows, they make up a menu's width in widgets.tcss."""
BACK_ARROW = 2 + LABEL_WIDTH


class PointerList(OptionList):
    """The highlighted row has a pointer too, as colour is never the only signal."""

    def __init__(self, chosen: Callable[[int], None]) -> None:
        """`chosen` is called with the row's index. A message could arrive after the rows change."""
        super().__init__(markup=False, compact=True)
        self._chosen = chosen

    def action_select(self) -> None:
        if self.highlighted is not None:
            self._chosen(self.highlighted)

    def on_click(self, event: events.Click) -> None:
        """A click names the row that was painted there, which may have gone since."""
        if event.style.meta.get("option", 0) >= self.option_count:
            event.prevent_default()

    def point(self, by: int) -> None:
        (self.action_cursor_down if by > 0 else self.action_cursor_up)()

    def render_line(self, y: int) -> Strip:
        line = super().render_line(y)
        if self.scroll_offset.y + y != self.highlighted:
            return line
        if self.has_focus:  # magnifiers and braille displays follow the terminal's cursor
            self.app.cursor_position = self.content_region.offset + Offset(0, y)
        return Strip.join([Strip([Segment("▶", next(iter(line)).style)]), line.crop(1)])


@dataclass(frozen=True)
class Row:
    """Something to `run`, a value that `change` steps back or forth, or both."""

    label: str
    note: str = ""
    value: str = ""
    run: Callable[[], object] | None = None
    change: Callable[[int], object] | None = None
    is_heading: bool = False
    """The pointer passes over it."""

    @property
    def option(self) -> Option:
        if self.is_heading:
            return Option(Content(" " + self.label), disabled=True)
        label = "  " + clip(self.label, LABEL_WIDTH)
        return Option(Content.styled(label, "" if self.run or self.change else "dim"))

    @property
    def field(self) -> str:
        """The value, between its arrows."""
        value = clip(self.value, VALUE_WIDTH)
        value = set_cell_size(" " * ((VALUE_WIDTH - cell_len(value)) // 2) + value, VALUE_WIDTH)
        return f"‹{value}›" if self.change else f" {value} "


class Menu(PointerList):
    def __init__(self, pointed: Callable[[], None], clicked: Callable[[int, bool], None]) -> None:
        """These are called, not sent as messages, so that all that they change is one frame.

        `clicked` is told which way a click would step the row's value, and if it was on that.
        """
        self.rows: Sequence[Row] = []
        self._pointed = pointed
        self._clicked = clicked
        super().__init__(lambda index: clicked(1, False))

    @property
    def row(self) -> Row:
        return self.rows[self.highlighted or 0]

    def show(self, rows: Sequence[Row]) -> None:
        """Change the rows, and keep the place."""
        place, before, self.rows = self.highlighted or 0, self.rows, rows
        if [_kind(row) for row in rows] != [_kind(row) for row in before]:
            self.set_options([row.option for row in rows])
            self.highlighted = place + any(row.is_heading for row in rows[place : place + 1])
            self.refresh()
        for index, (old, new) in enumerate(zip(before, rows, strict=False)):
            if old.value != new.value:
                self.refresh_line(index)

    def render_line(self, y: int) -> Strip:
        """Values are laid over the options, since changing one option would repaint them all."""
        line, index = super().render_line(y), self.scroll_offset.y + y
        if index >= len(self.rows) or not self.rows[index].value:
            return line
        style = (next(iter(line)).style or Style()) + Style(bold=True)
        field = Strip([Segment(self.rows[index].field, style)])
        return Strip.join(
            [line.crop(0, BACK_ARROW), field, line.crop(BACK_ARROW + VALUE_WIDTH + 2)]
        )

    def watch_highlighted(self, highlighted: int | None) -> None:
        if highlighted is not None:
            self._pointed()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        index = event.style.meta.get("option", -1)
        if index in range(len(self.rows)) and not self.rows[index].is_heading:
            self.highlighted = index
            backwards = event.button == RIGHT_BUTTON or -1 <= event.x - BACK_ARROW <= 2
            self._clicked(-1 if backwards else 1, event.x >= BACK_ARROW - 1)


def _kind(row: Row) -> tuple[str, bool]:
    return row.label, bool(row.run or row.change)


def yes_or_no(value: int) -> str:
    return tr("yes") if value else tr("no")
