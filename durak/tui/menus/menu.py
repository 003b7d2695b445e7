"""A list with a pointer, and the menu screen that is built on it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from durak.play.commands import BACK, Command
from durak.play.sitting import Sitting
from durak.text import tr
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.easel import RIGHT_BUTTON
from durak.tui.commands import CHANGE, POINT, PRESS, SELECT, TAB, UNLISTED_HELP
from durak.tui.page import WIDGETS_CSS, Page

LABEL_WIDTH, VALUE_WIDTH = 33, 18
"""With the pointer and the arrows, they make up a menu's width in widgets.tcss."""
BACK_ARROW = 2 + LABEL_WIDTH


class PointerList(OptionList):
    """A list whose highlighted row has a pointer too, as colour is never the only signal."""

    def __init__(self, chosen: Callable[[int], None]) -> None:
        """`chosen` is called with the row's index. A message could arrive after the rows change."""
        super().__init__(markup=False, compact=True)
        self._chosen = chosen

    def action_select(self) -> None:
        if self.highlighted is not None:
            self._chosen(self.highlighted)

    def on_click(self, event: events.Click) -> None:
        """Ignore a click on a row that has gone since it was painted."""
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
    """A menu's row: something to `run`, a value that `change` steps back or forth, or both."""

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
    """A list of `Row`s, each with its label and its value."""

    def __init__(self, pointed: Callable[[], None], clicked: Callable[[int, bool], None]) -> None:
        """`pointed` is called when the pointer moves, and `clicked` on a click.

        `clicked` is told which way the click would step the row's value, and whether it was on the
        value. They are calls and not messages, so that all that they change is one frame.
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
        if [_shape(row) for row in rows] != [_shape(row) for row in before]:
            self.set_options([row.option for row in rows])
            is_on_heading = place < len(rows) and rows[place].is_heading
            self.highlighted = place + 1 if is_on_heading else place
            self.refresh()
        for index, (old, new) in enumerate(zip(before, rows, strict=False)):
            if old.value != new.value:
                self.refresh_line(index)

    def render_line(self, y: int) -> Strip:
        """Draw the value over the row's option, as changing one option repaints them all."""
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


def _shape(row: Row) -> tuple[str, bool]:
    return row.label, bool(row.run or row.change)


def yes_or_no(value: int) -> str:
    return tr("yes") if value else tr("no")


class MenuScreen(Page):
    """The base of every menu, which gives its `heading` and `rows`. A note explains each row."""

    CSS_PATH = WIDGETS_CSS
    WHEEL = "up", "down"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.menu = Menu(self._show_rows_note, self.do_press)
        self._note = Static(markup=False, id="note")
        self._footer = self.easel(self.draw_footer, "footer")

    def heading(self) -> str:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def draw_title(self, canvas: Canvas) -> None:
        canvas.centre(Region(0, 0, canvas.width, 1), 0, self.heading(), canvas.look.accent.bold)

    @property
    def commands(self) -> Sequence[Command]:
        if any(row.change for row in self.menu.rows):
            return POINT, TAB, CHANGE, PRESS, *self.last_commands()
        return POINT, TAB, PRESS, *self.last_commands()

    def last_commands(self) -> Sequence[Command]:
        return SELECT, BACK, UNLISTED_HELP

    def back_row(self) -> Row:
        return Row(tr("Back"), run=self.do_back)

    def compose(self) -> ComposeResult:
        yield self.easel(self.draw_title, "title")
        yield self.menu
        yield self._note
        yield self._footer
        self.show_rows()

    def on_screen_resume(self) -> None:
        self.show_rows()

    def show_rows(self) -> None:
        self.menu.show(self.rows())
        self._show_rows_note()
        self.repaint()

    def show_note(self, note: str, style: str = "") -> None:
        self._note.update(Content.styled(note, style), layout=False)

    def _show_rows_note(self) -> None:
        self.show_note(self.menu.row.note)
        self._footer.repaint()

    def do_point(self, by: int) -> None:
        self.menu.point(by)

    def do_change(self, by: int) -> None:
        if change := self.menu.row.change:
            self.attempt(partial(change, by))

    def do_press(self, by: int = 1, on_value: bool = False) -> None:
        """Run the row, or step its value, as Space or a click does."""
        if not self.is_active:
            return
        row = self.menu.row
        if row.run and not (on_value and row.change):
            self.catch_refusal(row.run)
        else:
            self.do_change(by)

    def do_select(self) -> None:
        self.do_press()

    def attempt(self, change: Callable[[], object]) -> None:
        if self.catch_refusal(change):
            self.show_rows()

    def show_refusal(self, reason: str) -> None:
        self.show_rows()
        self.show_note(reason, "bold $bad-ink")
