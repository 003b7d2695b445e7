"""Where everything on the table goes, for a terminal of any size from 80×24 up."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from durak.tui.canvas.cards import GIANT, HUGE, LARGE, MEDIUM, SMALL

SMALLEST = Size(80, 24)
SMALLEST_WITH_PANELS = Size(128, 30)
SMALLEST_ROUND_TABLE = Size(120, 34)
"""In a smaller window the other players sit in one row."""
_SMALLEST_FOR_CARD = {
    GIANT: Size(192, 60),
    HUGE: Size(160, 46),
    LARGE: Size(144, 35),
    MEDIUM: Size(88, 29),
}
"""The window that each size of card needs. From LARGE up, this includes the panels."""

SEAT_WIDTH = 16
TRUMP_STICKS_OUT = 5
"""How many columns of the trump card show beside the talon."""
COVER_SHIFT = Offset(2, 1)
FULL_PAIRS = 6
"""The most attack cards that lie on the felt at full size."""
NARROWEST_CARD = 4
NARROWEST_PANELS, WIDEST_PANELS = 40, 60
_FIXED_ROWS = 16
"""The rows that every table needs, besides a card on the felt and a card in the hand."""


class Panels(NamedTuple):
    """The column beside the table, from the top down."""

    memory: Region
    log: Region
    coach: Region


class Slot(NamedTuple):
    """Where an attack card and the card that covers it lie."""

    attack: Region
    cover: Region


class Layout(NamedTuple):
    width: int
    """The width of the table, without the panels."""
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
        """At least `pairs` slots. In a long bout they are small, in one row or two."""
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
    def has_room_for_throwers(self) -> bool:
        """Whether names above the attack cards would lie on the felt, clear of the seats."""
        return self.bout.y > self.felt.y + 1

    @property
    def fits_hint_and_memory(self) -> bool:
        return self.talk.height > 5


def fits(window: Size, needed: Size = SMALLEST) -> bool:
    """Whether the window is at least as wide and as high as `needed`."""
    return window.width >= needed.width and window.height >= needed.height


@lru_cache(maxsize=8)
def layout_for(size: Size, players: int, with_panels: bool = False, tight: bool = False) -> Layout:
    """The layout for a window of this size. A larger window never gets a plainer one.

    `tight` gives the row under the heading to the talk, if the memory needs it there.
    """
    width, height = size
    card = next((card for card, needed in _SMALLEST_FOR_CARD.items() if fits(size, needed)), SMALL)
    is_round = fits(size, SMALLEST_ROUND_TABLE)
    pitch = card.width + COVER_SHIFT.x + 1
    narrowest_felt = 2 * card.width + TRUMP_STICKS_OUT + FULL_PAIRS * pitch + 9

    panels = None
    if with_panels and fits(size, SMALLEST_WITH_PANELS):
        room, wanted = width - NARROWEST_PANELS, narrowest_felt + 2
        if is_round and narrowest_felt + 2 * SEAT_WIDTH <= room:
            wanted += 2 * SEAT_WIDTH
        width = max(min(room, wanted), width - WIDEST_PANELS)
        panels = _panels(Region(width, 1, size.width - width, height - 2))

    spare = height - _FIXED_ROWS - 2 * card.height
    borrowed = int(tight and not spare)

    def grant(rows: int, share: int = 1) -> int:
        """Take up to `rows` spare rows for each of `share` places, and return how many."""
        nonlocal spare
        granted = max(0, min(rows, spare // share))
        spare -= granted * share
        return granted

    talk_height = 4 + borrowed + grant(1)
    padding = grant(1, 2)
    seat_height = 3 + grant(1)
    gap = grant(1, 3)
    padding += grant(2 if is_round or panels else 0, 2)
    talk_height += grant(2)
    seat_height += grant(card.height > LARGE.height)
    padding += grant(max(0, card.height - LARGE.height - 1), 2)
    gap += grant(1, 3)

    seats_fit_beside_felt = is_round and width >= narrowest_felt + 2 * SEAT_WIDTH
    side = SEAT_WIDTH if seats_fit_beside_felt else 1 if panels else 0
    felt_width = min(narrowest_felt + 12, width - 2 * side)
    top = 2 - borrowed + spare // 2
    felt = Region(
        (width - felt_width) // 2, top + seat_height, felt_width, card.height + 3 + 2 * padding
    )
    y = felt.y + 1 + padding
    margin = 3 + (felt_width - narrowest_felt) // 3
    talon = Region(felt.x + margin, y, *card)
    discard = Region(felt.right - margin - card.width, y, *card)
    first = (talon.right + TRUMP_STICKS_OUT + discard.x - FULL_PAIRS * pitch + 2) // 2
    bout = Region(first, y, FULL_PAIRS * pitch - 1, card.height + COVER_SHIFT.y)

    talk_width = min(width - 2, 100)
    talk = Region((width - talk_width) // 2, felt.bottom + gap, talk_width, talk_height)
    hand = Region(1, talk.bottom + 1 + gap, width - 2, card.height + 2)

    if is_round and players > (2 if seats_fit_beside_felt else 3):  # leave no far side empty
        if seats_fit_beside_felt:
            between, y = felt, felt.y + (felt.height - seat_height) // 2
        else:  # the two neighbours sit at the near corners, on either side of the talk
            talk = talk._replace(x=felt.x + SEAT_WIDTH + 1, width=felt.width - 2 * SEAT_WIDTH - 2)
            between, y = talk.grow((0, 1, 0, 1)), talk.y
        left = Region(between.x - SEAT_WIDTH, y, SEAT_WIDTH, seat_height)
        right = left._replace(x=between.right)
        seats = (left, *_seats_above(felt, players - 3, seat_height), right)
    else:
        seats = _seats_above(felt, players - 1, seat_height)
    return Layout(width, card, seats, felt, talon, bout, discard, talk, hand, panels)


def _seats_above(felt: Region, count: int, height: int) -> tuple[Region, ...]:
    width = felt.width // max(count, 1)
    return tuple(Region(felt.x + n * width, felt.y - height, width, height) for n in range(count))


def _panels(column: Region) -> Panels:
    memory, rest = column.split_horizontal(14 if column.height >= 42 else 10)
    return Panels(memory, *rest.split_horizontal(-min(14, column.height // 3)))
