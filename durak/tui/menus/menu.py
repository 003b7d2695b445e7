"""A screen that is a title, a menu, and a note on the row that is pointed at."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from durak.play.commands import Command
from durak.play.sitting import Sitting
from durak.text import tr
from durak.tui.canvas.canvas import Canvas
from durak.tui.commands import (
    BACK,
    CHANGE,
    POINT,
    PRESS,
    SELECT,
    TAB,
    UNLISTED_HELP,
)
from durak.tui.menus.lists import Menu, Row
from durak.tui.page import WIDGETS_CSS, Page


class MenuScreen(Page):
    """A screen gives its `heading` and `rows`. If a row is refused, the note says why."""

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
        has_values = any(row.change for row in self.menu.rows)
        return POINT, TAB, *[CHANGE] * has_values, PRESS, *self.last_commands()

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
            self.carry_out(row.run)
        else:
            self.do_change(by)

    def do_select(self) -> None:
        self.do_press()

    def attempt(self, change: Callable[[], object]) -> None:
        if self.carry_out(change):
            self.show_rows()

    def show_refusal(self, reason: str) -> None:
        self.show_rows()
        self.show_note(reason, "bold $bad-ink")
