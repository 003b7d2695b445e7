"""A grid of cells to paint on, with the places that can be clicked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache
from itertools import compress, pairwise, product
from operator import is_not
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, get_character_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from durak.play.commands import Action
from durak.text.words import SUIT_SIGNS
from durak.tui.canvas.look import Look, Pen

_CARD_NAME = re.compile(f"((?:10|[^\\W_])?[{SUIT_SIGNS}])")
_WORD_BREAK = re.compile(f" (?![{SUIT_SIGNS}])")
"""A space where a line may break: not before a suit's sign."""


Target = str | Action
"""What a click does: press a key, or ask for an action. An empty string is nothing."""


class Spot(NamedTuple):
    """A place that can be clicked. If it `lights_up`, it is tinted under the mouse."""

    region: Region
    target: Target
    right_click: Target
    lights_up: bool


class Canvas:
    def __init__(self, width: int, height: int, look: Look) -> None:
        self.width, self.height, self.look = width, height, look
        self._chars = [[" "] * width for _ in range(height)]
        self._pens = [[Pen(look.text.colour, look.room)] * width for _ in range(height)]
        self._spots: list[Spot] = []
        self.cursor: Offset | None = None
        """Where the selection is. The terminal's cursor is kept there, for magnifiers to follow."""

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    def copy(self) -> Canvas:
        twin = Canvas(self.width, 0, self.look)
        twin.copy_from(self)
        return twin

    def copy_from(self, other: Canvas) -> None:
        self.height, self._spots = other.height, other._spots.copy()
        self._chars = [row.copy() for row in other._chars]
        self._pens = [row.copy() for row in other._pens]

    def pattern(self, x: int, y: int, char: str, pens: list[Pen]) -> None:
        """Write a one-cell character once for each pen, from left to right."""
        if 0 <= y < self.height and 0 <= x <= self.width - len(pens):
            self._chars[y][x : x + len(pens)] = char * len(pens)
            self._pens[y][x : x + len(pens)] = pens

    def fill(self, region: Region, background: str | None) -> None:
        x, y, width, height = region.intersection(Region(0, 0, self.width, self.height))
        pen = Pen(self.look.text.colour, background)
        for row in range(y, y + height):
            self._chars[row][x : x + width] = " " * width
            self._pens[row][x : x + width] = [pen] * width

    def write(self, x: int, y: int, text: str, pen: Pen) -> int:
        """Write text as it is, clipped at the edges. Returns the column after it."""
        if not 0 <= y < self.height:
            return x
        chars, pens = self._chars[y], self._pens[y]
        for char in text:
            size = get_character_cell_size(char) if char > "˿" else 1
            if size and x >= 0 and x + size <= self.width:
                if not chars[x]:  # the right half of a wide character
                    chars[x - 1] = " "
                if x + size < self.width and not chars[x + size]:
                    chars[x + size] = " "
                used = pen if pen.background else _with_background(pen, pens[x].background)
                chars[x], pens[x] = char, used
                if size == 2:
                    chars[x + 1], pens[x + 1] = "", used
            x += size
        return x

    def prose(self, x: int, y: int, text: str, pen: Pen) -> None:
        """Write text, with the cards that it names in their suits' colours."""
        for part, colour in coloured_cards(text, self.look):
            x = self.write(x, y, part, pen._replace(colour=colour).bold if colour else pen)

    def centre(self, region: Region, row: int, text: str, pen: Pen) -> None:
        text = clip(text, region.width)
        x = region.x + (region.width - cell_len(text)) // 2
        (self.write if pen.background else self.prose)(x, region.y + row, text, pen)

    def frame(self, region: Region, pen: Pen) -> None:
        x, y, width, height = region
        self.write(x, y, f"╭{'─' * (width - 2)}╮", pen)
        for row in range(y + 1, y + height - 1):
            self.write(x, row, "│", pen)
            self.write(x + width - 1, row, "│", pen)
        self.write(x, y + height - 1, f"╰{'─' * (width - 2)}╯", pen)

    def spot(
        self, region: Region, target: Target, right_click: Target = "", lights_up: bool = True
    ) -> None:
        """Make a place clickable. Later places lie over earlier ones."""
        self._spots.append(Spot(region, target, right_click, lights_up))

    def spot_at(self, x: int, y: int) -> Spot | None:
        return next((spot for spot in reversed(self._spots) if spot.region.contains(x, y)), None)

    def light_up(self, target: Target) -> None:
        """Tint the places that have this target, except where other places lie over them."""
        for place, spot in enumerate(self._spots):
            if spot.target == target and spot.lights_up:
                region = spot.region.intersection(Region(0, 0, self.width, self.height))
                above = [s.region for s in self._spots[place + 1 :] if s.target != target]
                above = [other for other in above if other.overlaps(region)]
                for y, x in product(region.line_range, region.column_range):
                    if not any(other.contains(x, y) for other in above):
                        self._pens[y][x] = self.look.lit(self._pens[y][x])

    def changed_rows(self, old: Canvas) -> list[int]:
        rows = range(self.height)
        return [y for y in rows if self._chars[y] != old._chars[y] or self._pens[y] != old._pens[y]]

    def strip(self, y: int) -> Strip:
        """One row, as Textual paints it."""
        chars, pens = self._chars[y], self._pens[y]
        edges = [0, *compress(range(1, self.width), map(is_not, pens, pens[1:])), self.width]
        segments = [Segment("".join(chars[a:b]), _style(pens[a])) for a, b in pairwise(edges)]
        return Strip(segments, self.width)


@cache
def _with_background(pen: Pen, background: str | None) -> Pen:
    """The pen with this background. It is cached, since `strip` compares pens by identity."""
    return pen._replace(background=background)


@cache
def _style(pen: Pen) -> Style:
    return Style.parse(f"{pen.attributes} {pen.colour} on {pen.background}")


def coloured_cards(text: str, look: Look) -> Iterator[tuple[str, str | None]]:
    """The text in parts. Each card that it names is a part, with its suit's colour."""
    for place, part in enumerate(_CARD_NAME.split(text)):
        yield part, look.suits_in_text[SUIT_SIGNS.index(part[-1])] if place % 2 else None


def clip(text: str, width: int) -> str:
    """The text, cut short with an ellipsis if it is wider than `width` cells."""
    if cell_len(text) <= width:
        return text
    return chop_cells(text, width - 1)[0] + "…" if width > 2 else ""


def wrap(text: str, width: int) -> list[str]:
    """The text broken into rows of at most `width` cells."""
    if 0 < cell_len(text) <= width:
        return [text]
    lines: list[str] = []
    for word in _WORD_BREAK.split(text):
        if lines and cell_len(lines[-1]) + 1 + cell_len(word) <= width:
            lines[-1] += " " + word
        else:
            lines += chop_cells(word, width)
    return lines


def wrap_evenly(text: str, width: int) -> list[str]:
    """As many rows as `wrap` gives, but of similar length, so that no word hangs alone."""
    rows = wrap(text, width)
    if len(rows) < 2:
        return rows
    narrower = wrap(text, (cell_len(text) // len(rows) + width) // 2)
    return narrower if len(narrower) == len(rows) else rows
