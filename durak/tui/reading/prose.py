"""Paragraphs as text that can be selected, with terms in the margin and cards in their colours."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from durak.tui.canvas.canvas import coloured_cards, wrap
from durak.tui.canvas.look import Look
from durak.tui.canvas.theme import css_colour

TERM_WIDTH = 16
BULLET = "•"


class Paragraph(NamedTuple):
    text: str = ""
    term: str = ""
    """Set in the margin, like a key beside what it does."""
    is_heading: bool = False


def heading(text: str) -> list[Paragraph]:
    return [Paragraph(), Paragraph(text, is_heading=True)]


class Prose(Widget):
    """It breaks its own lines, because Textual has no hanging indent."""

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
