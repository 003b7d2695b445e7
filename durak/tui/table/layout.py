"""Where everything on the table goes, for a terminal of any size from 80×24 up."""

from __future__ import annotations

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from durak.tui.canvas.cards import GIANT, HUGE, LARGE, MEDIUM, SMALL

SMALLEST = Size(80, 24)
SEAT_WIDTH = 16
TRUMP_STICKS_OUT = 5
COVER_SHIFT = Offset(2, 1)
FULL_PAIRS = 6
"""So many attack cards lie on the felt at full size."""
NARROWEST_CARD = 4
SMALLEST_WITH_PANELS = Size(128, 30)
NARROWEST_PANELS, WIDEST_PANELS = 40, 60

# The first that fits: the size of a card, whether the seats go round, and the room needed.
_STYLES = (
    (GIANT, True, Size(188, 60)),
    (HUGE, True, Size(154, 46)),
    (LARGE, True, Size(136, 38)),
    (MEDIUM, True, Size(120, 34)),
    (LARGE, False, Size(104, 35)),
    (MEDIUM, False, Size(88, 28)),
    (SMALL, False, Size(0, 0)),
)


class Panels(NamedTuple):
    log: Region
    memory: Region
    coach: Region


class Slot(NamedTuple):
    attack: Region
    cover: Region


class Layout(NamedTuple):
    width: int
    """The table's, without the panels."""
    card: Size
    seats: tuple[Region, ...]
    """The other players, clockwise from the viewer's left."""
    felt: Region
    talon: Region
    bout: Region
    """The room for the attack cards and their covers."""
    discard: Region
    talk: Region
    """The latest events and the prompt. The buttons are on the row below it."""
    hand: Region
    """A row for raised cards, the cards, and a row for their marks."""
    panels: Panels | None

    def slots(self, pairs: int) -> list[Slot]:
        """Places for at least so many pairs. In a long bout they are small, in one row or two."""
        x, y, width, height = self.bout
        if pairs <= FULL_PAIRS:
            pitch = (width + 1) // FULL_PAIRS
            attacks = [Region(x + n * pitch, y, *self.card) for n in range(FULL_PAIRS)]
            return [Slot(attack, attack.translate(COVER_SHIFT)) for attack in attacks]
        rows = ceil(pairs / (width // NARROWEST_CARD))
        across = ceil(pairs / rows)
        pitch, rise = width // across, (height + 1) // rows
        shift = (rise - 1) // 2
        size = min(self.card.width, max(pitch - 1, NARROWEST_CARD)), rise - 1 - shift
        attacks = [
            Region(x + n % across * pitch, y + n // across * rise, *size) for n in range(pairs)
        ]
        return [Slot(attack, attack.translate((0, shift))) for attack in attacks]

    @property
    def has_room_to_raise(self) -> bool:
        """Whether a card can rise a whole row and not touch the buttons."""
        return self.hand.y > self.talk.bottom + 1

    @property
    def fits_hint_and_memory(self) -> bool:
        return self.talk.height > 5


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


@lru_cache(maxsize=8)
def layout_for(size: Size, players: int, with_panels: bool = False, tight: bool = False) -> Layout:
    """`tight` gives the row under the heading to the talk, if the memory needs it there."""
    width, height = size
    with_panels &= width >= SMALLEST_WITH_PANELS.width and height >= SMALLEST_WITH_PANELS.height
    room = width - NARROWEST_PANELS * with_panels
    fitting = [s for s in _STYLES if room >= s[2].width and height >= s[2].height]
    # Beside the panels the table is narrow, and large cards matter more than a round table.
    card, is_round, needs = max(fitting, key=lambda s: s[0].height) if with_panels else fitting[0]
    panels = None
    if with_panels:
        width = max(min(room, needs.width + 2), size.width - WIDEST_PANELS)
        panels = _panels(Region(width, 1, size.width - width, height - 2))
    spare = height - 16 - 2 * card.height
    borrowed = int(tight and not spare)

    def grant(rows: int, share: int = 1) -> int:
        """Hand out up to `rows` spare rows to each of `share` places."""
        nonlocal spare
        granted = max(0, min(rows, spare // share))
        spare -= granted * share
        return granted

    talk_height = 4 + borrowed + grant(1)
    seat_height = 3 + grant(1)
    padding = grant(1, 2)
    gap = grant(1, 3)
    padding += grant(2 if is_round or with_panels else 0, 2)
    talk_height += grant(2)
    seat_height += grant(card.height > LARGE.height)
    padding += grant(max(0, card.height - LARGE.height - 1), 2)
    gap += grant(1, 3)

    pitch = card.width + COVER_SHIFT.x + 1
    needed = 2 * card.width + TRUMP_STICKS_OUT + FULL_PAIRS * pitch + 9
    felt_width = min(needed + 12, width - 2 * (SEAT_WIDTH if is_round else with_panels))
    top = 2 - borrowed + spare // 2
    felt = Region(
        (width - felt_width) // 2, top + seat_height, felt_width, card.height + 3 + 2 * padding
    )
    y = felt.y + 1 + padding
    margin = 3 + (felt_width - needed) // 3
    talon = Region(felt.x + margin, y, *card)
    discard = Region(felt.right - margin - card.width, y, *card)
    first = (talon.right + TRUMP_STICKS_OUT + discard.x - FULL_PAIRS * pitch + 2) // 2
    bout = Region(first, y, FULL_PAIRS * pitch - 1, card.height + COVER_SHIFT.y)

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
    return Layout(width, card, tuple(seats), felt, talon, bout, discard, talk, hand, panels)


def _panels(column: Region) -> Panels:
    memory_height = 14 if column.height >= 42 else 10
    coach_height = min(14, column.height // 3)
    log, rest = column.split_horizontal(column.height - memory_height - coach_height)
    return Panels(log, *rest.split_horizontal(memory_height))
