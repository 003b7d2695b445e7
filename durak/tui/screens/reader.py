"""A page of text that scrolls: help, the log of a game, the summary of a review."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from textual.geometry import Region

from durak.engine import Played, View
from durak.text import tr
from durak.text.story import story
from durak.tui.draw.canvas import Canvas, wrap
from durak.tui.draw.chrome import Button, draw_footer, draw_heading
from durak.tui.screens.base import CanvasScreen

WIDEST = 90
TERM_WIDTH = 16
BULLET = "•"


class Paragraph(NamedTuple):
    text: str = ""
    term: str = ""
    """Set in the margin, like a key beside what it does."""
    is_heading: bool = False

    def lines(self, width: int) -> list[Paragraph]:
        indent = {"": 0, BULLET: 2}.get(self.term, TERM_WIDTH)
        return [
            Paragraph(" " * indent + line, "" if row else self.term, self.is_heading)
            for row, line in enumerate(wrap(self.text, width - indent) or [""])
        ]


def heading(text: str) -> list[Paragraph]:
    return [Paragraph(), Paragraph(text, is_heading=True)]


class ReaderScreen(CanvasScreen):
    KEYS: ClassVar[Mapping[str, str]] = {
        "up": "scroll(-1)",
        "down": "scroll(1)",
        "pageup": "page(-1)",
        "pagedown": "page(1)",
        "space": "page(1)",
        "home": "page(-999)",
        "end": "page(999)",
        **dict.fromkeys(("escape", "enter", "question_mark", "g"), "back"),
    }

    def __init__(self, title: str, paragraphs: Sequence[Paragraph], at_end: bool = False) -> None:
        super().__init__()
        self.page_title = title
        self.paragraphs = paragraphs
        self.top = 10**9 if at_end else 0

    def draw(self, canvas: Canvas) -> None:
        look, width, height = canvas.look, min(canvas.width - 6, WIDEST), canvas.height - 3
        left = (canvas.width - width) // 2
        lines = [line for paragraph in self.paragraphs for line in paragraph.lines(width)]
        self.top = max(0, min(self.top, len(lines) - height))
        for y, (text, term, is_heading) in enumerate(lines[self.top : self.top + height], 1):
            canvas.prose(left, y, text, look.accent.bold if is_heading else look.text)
            canvas.write(left, y, term, look.accent)
        last = min(self.top + height, len(lines))
        draw_heading(canvas, self.page_title, f"{self.top + 1}–{last} / {len(lines)}")
        for shown, y, sign, by in ((self.top, 1, "▲", -1), (last < len(lines), height, "▼", 1)):
            if shown:
                canvas.write(left + width + 1, y, sign, look.accent)
                canvas.spot(Region(left + width, y, 3, 1), f"page({by})")
        back = Button("esc", tr("back"), "back")
        draw_footer(
            canvas, [Button("↑", tr("up"), "page(-1)"), Button("↓", tr("down"), "page(1)"), back]
        )

    def action_scroll(self, by: int) -> None:
        self.top += by

    def action_page(self, by: int) -> None:
        self.top += by * (self.app.size.height - 5)


def log_screen(view: View, names: Sequence[str]) -> ReaderScreen:
    paragraphs, bouts, in_bout = [Paragraph()], 0, False
    for event, line in story(view, names):
        if isinstance(event, Played) and not in_bout:
            bouts += 1
            paragraphs += heading(tr("Bout {number}", number=bouts))
        in_bout = isinstance(event, Played)
        paragraphs.append(Paragraph(line))
    return ReaderScreen(tr("Game log"), paragraphs, at_end=True)
