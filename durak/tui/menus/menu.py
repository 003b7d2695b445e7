"""A screen that is a title, a menu, and a note on the row that is pointed at."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from durak.play.sitting import Sitting
from durak.play.table import Refused
from durak.text import tr
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import Button, draw_footer, key_button
from durak.tui.menus.lists import Menu, Row
from durak.tui.page import WIDGETS_CSS, Page


class MenuScreen(Page):
    """A screen gives its `heading` and `rows`. A row that raises `Refused` has its say below."""

    CSS_PATH = WIDGETS_CSS
    BINDINGS: ClassVar[list[BindingType]] = [("escape", "back"), ("question_mark", "help")]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self.menu = Menu(self._show_rows_note, self._use)
        self._note = Static(markup=False, id="note")
        self._footer = self.easel(lambda c: draw_footer(c, self.footer()), "footer")

    def heading(self) -> str:
        raise NotImplementedError

    def rows(self) -> list[Row]:
        raise NotImplementedError

    def draw_title(self, canvas: Canvas) -> None:
        canvas.centre(Region(0, 0, canvas.width, 1), 0, self.heading(), canvas.look.accent.bold)

    def footer(self) -> list[Button]:
        buttons = [key_button("↑↓", tr("choose"), "down")]
        if any(row.change for row in self.menu.rows):
            buttons.append(key_button("←→", tr("change"), "right"))
        return [*buttons, *self.last_buttons()]

    def last_buttons(self) -> list[Button]:
        return [key_button("enter", tr("select")), key_button("esc", tr("back"), "escape")]

    def back_row(self) -> Row:
        return Row(tr("Back"), run=self.action_back)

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

    def _use(self, row: Row, by: int, how: str) -> None:
        if row.run and how != "arrow":
            row.run()
        elif how == "enter":
            self.enter_on_value(row)
        else:
            self.change(row, by)

    def enter_on_value(self, row: Row) -> None:
        self.change(row, 1)

    def change(self, row: Row, by: int) -> None:
        if row.change:
            self.attempt(partial(row.change, by))

    def attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except Refused as refusal:
            self.show_rows()
            self.show_note(str(refusal), "bold $bad-ink")
        else:
            self.show_rows()

    def on_mouse_scroll_up(self) -> None:
        self.menu.action_cursor_up()

    def on_mouse_scroll_down(self) -> None:
        self.menu.action_cursor_down()
