"""A page of text that scrolls: help, the log of a game, the summary of a review."""

from __future__ import annotations

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll

from durak.play.sitting import Sitting
from durak.text import tr
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import draw_footer, draw_heading, key_button
from durak.tui.page import WIDGETS_CSS, Page
from durak.tui.reading.help import Paragraph
from durak.tui.reading.prose import Prose


class ReaderScreen(Page):
    CSS_PATH = WIDGETS_CSS
    BINDINGS: ClassVar[list[BindingType]] = [
        ("space", "press('pagedown')"),
        ("escape,enter,question_mark,g", "back"),
    ]

    def __init__(
        self,
        sitting: Sitting,
        title: str,
        paragraphs: Sequence[Paragraph],
        at_end: bool = False,
    ) -> None:
        super().__init__(sitting)
        self._title = title
        self._paragraphs = paragraphs
        self._at_end = at_end

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: draw_heading(canvas, self._title), "heading")
        with VerticalScroll():
            yield Prose(self._paragraphs, self.look)
        yield self.easel(_draw_footer, "footer")

    def on_mount(self) -> None:
        if self._at_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)


def _draw_footer(canvas: Canvas) -> None:
    buttons = [
        key_button("↑", tr("up"), "pageup"),
        key_button("↓", tr("down"), "pagedown"),
        key_button("esc", tr("back"), "escape"),
    ]
    draw_footer(canvas, buttons)
