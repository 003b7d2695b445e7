"""A page of text that scrolls."""

from __future__ import annotations

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll

from durak.play.commands import HELP, LOG, Command
from durak.play.sitting import Sitting
from durak.text import later
from durak.tui.canvas.chrome import draw_heading
from durak.tui.commands import BACK
from durak.tui.page import WIDGETS_CSS, Page
from durak.tui.reading.prose import Paragraph, Prose

_COMMANDS = (
    Command("page_up", "pageup", label=later("up"), shown="↑"),
    Command("page_down", "pagedown space", label=later("down"), shown="↓"),
    BACK._replace(keys=f"escape enter {HELP.keys} {LOG.keys}"),
)


class ReaderScreen(Page):
    CSS_PATH = WIDGETS_CSS

    def __init__(self, sitting: Sitting, title: str, paragraphs: Sequence[Paragraph]) -> None:
        super().__init__(sitting)
        self._title = title
        self._paragraphs = paragraphs
        self.scroller = VerticalScroll()

    @property
    def commands(self) -> Sequence[Command]:
        return _COMMANDS

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: draw_heading(canvas, self._title), "heading")
        with self.scroller:
            yield Prose(self._paragraphs, self.look)
        yield self.easel(self.draw_footer, "footer")

    def do_page_up(self) -> None:
        self.scroller.scroll_page_up(animate=False)

    def do_page_down(self) -> None:
        self.scroller.scroll_page_down(animate=False)
