"""Pages of text that scroll, such as a game's log and a share code."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from durak.engine import Played, View
from durak.play.commands import BACK, HELP, LOG, Command
from durak.play.sitting import Sitting
from durak.records.codes import write_code
from durak.records.record import Record
from durak.text import later, tr
from durak.text.story import is_pass, story
from durak.tui.canvas.canvas import coloured_cards, wrap
from durak.tui.canvas.chrome import draw_heading
from durak.tui.canvas.look import Look
from durak.tui.canvas.theme import css_colour
from durak.tui.page import WIDGETS_CSS, Page

TERM_WIDTH = 16
BULLET = "•"


class Paragraph(NamedTuple):
    text: str = ""
    term: str = ""
    """A word in the left margin, such as a key beside what it does."""
    is_heading: bool = False


def heading(text: str) -> list[Paragraph]:
    return [Paragraph(), Paragraph(text, is_heading=True)]


class Prose(Widget):
    """A widget of paragraphs. It breaks its own lines, because Textual has no hanging indent."""

    def __init__(self, paragraphs: Sequence[Paragraph], look: Look) -> None:
        super().__init__()
        self._paragraphs = paragraphs
        self._look = look

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return sum(len(_wrapped(paragraph, width)) for paragraph in self._paragraphs)

    def render(self) -> Content:
        return Content("\n").join(line for each in self._paragraphs for line in self._lines(each))

    def _lines(self, paragraph: Paragraph) -> Iterator[Content]:
        accent = css_colour(self._look.accent.colour)
        for row, line in enumerate(_wrapped(paragraph, self.size.width)):
            if paragraph.is_heading:
                yield Content.styled(line, f"bold {accent}")
                continue
            term = ("" if row else paragraph.term).ljust(_indent(paragraph))
            parts = [
                (part, f"bold {css_colour(colour)}") if colour else part
                for part, colour in coloured_cards(line, self._look)
            ]
            yield Content.assemble((term, accent), *parts)


def _indent(paragraph: Paragraph) -> int:
    return {"": 0, BULLET: 2}.get(paragraph.term, TERM_WIDTH)


def _wrapped(paragraph: Paragraph, width: int) -> list[str]:
    return wrap(paragraph.text, max(width - _indent(paragraph), 2)) or [""]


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


class LogScreen(ReaderScreen):
    def __init__(self, sitting: Sitting, view: View, names: Sequence[str]) -> None:
        paragraphs, bouts, in_bout = [Paragraph()], 0, False
        for event, line in story(view, names):
            if isinstance(event, Played) and not in_bout:
                bouts += 1
                paragraphs += heading(tr("Bout {number}", number=bouts))
            in_bout = isinstance(event, Played)
            if not is_pass(event):
                paragraphs.append(Paragraph(line))
        super().__init__(sitting, tr("Game log"), paragraphs)

    def on_mount(self) -> None:
        self.scroller.scroll_end(animate=False)


class ShareScreen(ReaderScreen):
    def __init__(self, sitting: Sitting, record: Record) -> None:
        """Raises `Problem` if the record has no code."""
        self._code = write_code(record)
        copied = tr(
            "It has been copied, if your terminal allows that. If not, hold Shift, select it with "
            "the mouse and copy it as usual. Line breaks in it do no harm."
        )
        opened = tr(
            "To open it, paste it into the game, or give it to any durak command in place of a "
            "file. It holds the cards and the moves, and no names."
        )
        texts = ["", self._code, "", copied, "", opened]
        super().__init__(sitting, tr("Share code"), [*map(Paragraph, texts)])

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._code)
