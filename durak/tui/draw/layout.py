"""Where everything on the table goes, for a terminal of any size from 80×24 up."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from durak.tui.draw.cards import LARGE, MEDIUM, SMALL

SMALLEST = Size(80, 24)
SEAT_WIDTH = 16
TRUMP_STICKS_OUT = 5
COVER_SHIFT = Offset(2, 1)

# The first that fits: the size of a card, whether the seats go round, and the room needed.
_STYLES = (
    (LARGE, True, Size(136, 38)),
    (MEDIUM, True, Size(120, 34)),
    (LARGE, False, Size(104, 35)),
    (MEDIUM, False, Size(88, 28)),
    (SMALL, False, Size(0, 0)),
)


class Layout(NamedTuple):
    card: Size
    seats: tuple[Region, ...]
    """The other players, clockwise from the viewer's left."""
    felt: Region
    talon: Region
    slots: tuple[Region, ...]
    discard: Region
    talk: Region
    """The latest events and the prompt. The buttons are on the row below it."""
    hand: Region
    """A row for raised cards, the cards, and a row for their marks."""

    @property
    def fits_hint_and_memory(self) -> bool:
        return self.talk.height > 5


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


@lru_cache(maxsize=8)
def layout_for(width: int, height: int, players: int) -> Layout:
    card, is_round, _ = next(s for s in _STYLES if width >= s[2].width and height >= s[2].height)
    spare = height - 16 - 2 * card.height

    def grant(rows: int, share: int = 1) -> int:
        """Hand out up to `rows` spare rows to each of `share` places."""
        nonlocal spare
        granted = max(0, min(rows, spare // share))
        spare -= granted * share
        return granted

    seat_height = 3 + grant(1)
    padding = grant(1, 2)
    talk_height = 4 + grant(1)
    gap = grant(1, 3)
    padding += grant(2 if is_round else 0, 2)
    talk_height += grant(2)

    pitch = card.width + COVER_SHIFT.x + 1
    needed = 2 * card.width + TRUMP_STICKS_OUT + 6 * pitch + 9
    felt_width = min(needed + 12, width - 2 * SEAT_WIDTH * is_round)
    top = 2 + spare // 2
    felt = Region(
        (width - felt_width) // 2, top + seat_height, felt_width, card.height + 3 + 2 * padding
    )
    y = felt.y + 1 + padding
    margin = 3 + (felt_width - needed) // 3
    talon = Region(felt.x + margin, y, *card)
    discard = Region(felt.right - margin - card.width, y, *card)
    first = (talon.right + TRUMP_STICKS_OUT + discard.x - 6 * pitch + 2) // 2
    slots = tuple(Region(first + place * pitch, y, *card) for place in range(6))

    talk_width = min(width - 2, 100)
    talk = Region((width - talk_width) // 2, felt.bottom + gap, talk_width, talk_height)
    hand = Region(1, talk.bottom + 1 + gap, width - 2, card.height + 2)

    at_sides = is_round and players > 2
    across = players - 1 - 2 * at_sides
    share = felt.width // max(across, 1)
    seats = [Region(felt.x + place * share, top, share, seat_height) for place in range(across)]
    if at_sides:
        middle = felt.y + (felt.height - seat_height) // 2
        left, right = (
            Region(x, middle, SEAT_WIDTH, seat_height) for x in (felt.x - SEAT_WIDTH, felt.right)
        )
        seats = [left, *seats, right]
    return Layout(card, tuple(seats), felt, talon, slots, discard, talk, hand)
