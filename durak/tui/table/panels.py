"""The panels beside the table (memory, log and coach), and the small memory below it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from durak.engine import Card, Memory, Played, Rank, View
from durak.play.coaching import Hint
from durak.play.commands import HINT, LOG, MEMORY, Button
from durak.text import tr
from durak.text.story import is_pass, line_of
from durak.text.words import SUIT_SIGNS, card_name, rank_sign
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.cards import face_colour
from durak.tui.canvas.chrome import Phrase
from durak.tui.canvas.look import Look, Pen
from durak.tui.table.hand import grid_rows
from durak.tui.table.layout import Panels
from durak.tui.table.scene import Backdrop

SMALL_MEMORY_HEIGHT = 5
LEGEND_WIDTH = 11
"""The width of a column in the memory's legend."""
UNSEEN = "?"


def draw_panels(canvas: Canvas, panels: Panels, backdrop: Backdrop) -> None:
    """The log takes the room of the memory and of the coach while they have nothing to show."""
    log = panels.log
    if backdrop.remembered:
        area = draw_frame(canvas, panels.memory, MEMORY.button())
        draw_large_memory(canvas, area, backdrop.remembered, backdrop.names)
    else:
        log = log.union(panels.memory)
    if backdrop.hint:
        area = draw_frame(canvas, panels.coach, HINT.button(tr("coach")))
        draw_hint(canvas, area, backdrop.hint)
    else:
        log = log.union(panels.coach)
    _draw_log(canvas, draw_frame(canvas, log, LOG.button()), backdrop.view, backdrop.names)


def draw_frame(canvas: Canvas, region: Region, title: Button) -> Region:
    """Draw a panel's frame, and return the region inside it."""
    canvas.frame(region, canvas.look.faint)
    x = canvas.write(region.x + 2, region.y, f" {title.shown} ", canvas.look.accent)
    x = canvas.write(x, region.y, f"{title.label} ", canvas.look.text.bold)
    canvas.spot(Region(region.x + 2, region.y, x - region.x - 2, 1), title.key)
    return region.shrink((1, 2, 1, 2))


# The log


def _draw_log(canvas: Canvas, area: Region, view: View, names: Sequence[str]) -> None:
    latest = list(islice(_log_rows_backwards(canvas.look, view, names, area.width), area.height))
    for y, (row, pen) in enumerate(reversed(latest), area.y):
        canvas.prose(area.x, y, row, pen)


def _log_rows_backwards(
    look: Look, view: View, names: Sequence[str], width: int
) -> Iterator[Phrase]:
    """The log's rows, newest first. Earlier bouts are faint, and a blank row parts them."""
    pen, history = look.text, view.history
    for place, event in reversed(list(enumerate(history))):
        if not is_pass(event):
            yield from ((row, pen) for row in reversed(wrap(line_of(view, names, place), width)))
        if place and isinstance(event, Played) and not isinstance(history[place - 1], Played):
            pen = look.faint
            yield "", pen


# The coach


def draw_hint(canvas: Canvas, area: Region, hint: Hint) -> None:
    """The reason, and as many whole moves with their chances as there is room for."""
    look = canvas.look
    rows = [(row, look.good) for row in wrap(hint.headline, area.width) if row]
    warning = [(row, look.bad) for row in wrap(hint.warning, area.width) if row]
    heading: list[Phrase] = []
    if hint.options and hint.headline:
        heading.append(("", look.text))
    if hint.options and hint.scale:
        heading.append((clip(hint.scale, area.width), look.faint))
    for extra in (warning, heading):
        if len(rows) + len(extra) + 2 <= area.height:  # two moves matter more than either
            rows += extra
    for y, (row, pen) in enumerate(rows[: area.height], area.y):
        canvas.prose(area.x, y, row, pen)
    y = area.y + len(rows)
    for move, outlook in hint.options:
        words = wrap(move, area.width - len(outlook) - 1)
        if y + len(words) > area.bottom:
            break
        for row in words:
            canvas.prose(area.x, y, row, look.text)
            y += 1
        canvas.write(area.right - len(outlook), y - 1, outlook, look.text.bold)


# The memory


class Sign(NamedTuple):
    """What the memory shows for a card, and the words for that in its legend."""

    text: str
    pen: Pen
    meaning: str


def _common_signs(look: Look) -> list[Sign]:
    return [
        Sign("●", look.good, tr("yours")),
        Sign(UNSEEN, look.accent.bold, tr("unseen")),
        Sign("○", look.text, tr("face up")),
        Sign("·", look.faint, tr("discarded")),
    ]


def _seat_signs(look: Look, view: View, names: Sequence[str]) -> dict[int, Sign]:
    """A letter for each other seat: its initial, unless another seat has taken that."""
    seats = view.others
    words = {seat: names[seat].rpartition(" ")[2] for seat in seats}  # "Player B" is B
    letters = {seat: [c.upper()[0] for c in words[seat] if _can_be_a_sign(c)] for seat in seats}
    chosen: dict[int, str] = {}
    for seat in seats:
        if letters[seat] and letters[seat][0] not in chosen.values():
            chosen[seat] = letters[seat][0]
    for seat in (seat for seat in seats if seat not in chosen):
        chosen[seat] = next(c for c in (*letters[seat], *"UVWXYZ") if c not in chosen.values())
    return {seat: Sign(chosen[seat], look.bad.bold, names[seat]) for seat in seats}


def _can_be_a_sign(char: str) -> bool:
    """Whether it is a letter of one cell that looks like neither a 3 nor the sign ○."""
    return char.isalpha() and cell_len(char) == 1 and char.upper() not in "ЗОO"


def _signs_of_cards(look: Look, view: View, names: Sequence[str]) -> dict[Card, Sign]:
    memory = Memory.of(view)
    yours, unseen, face_up, discarded = _common_signs(look)
    signs = dict.fromkeys(view.rules.cards, face_up)
    signs |= dict.fromkeys(memory.unseen, unseen) | dict.fromkeys(memory.discarded, discarded)
    signs |= dict.fromkeys(view.hand, yours)
    for seat, sign in _seat_signs(look, view, names).items():
        signs |= dict.fromkeys(memory.held[seat], sign)
    return signs


def _ranks(view: View) -> list[Rank]:
    return [rank for rank in Rank if rank >= view.rules.lowest_rank]


def _legend_left(talk: Region, view: View) -> int:
    """Where the small memory's legend begins. Several opponents get a column of their own."""
    return talk.right - (2 * LEGEND_WIDTH + 1 if view.rules.players > 2 else LEGEND_WIDTH)


def room_beside_memory(talk: Region, view: View) -> Region:
    """What is left of the talk when the small memory is open."""
    return talk._replace(width=_legend_left(talk, view) - talk.x - 2 * len(_ranks(view)) - 8)


def draw_memory(canvas: Canvas, talk: Region, view: View, names: Sequence[str]) -> None:
    """The small memory, at the right of the talk, for a window with no panels."""
    look, ranks, suits = canvas.look, _ranks(view), grid_rows(view.trumps)
    left, top = room_beside_memory(talk, view).right + 1, talk.bottom - SMALL_MEMORY_HEIGHT
    if top < talk.y:  # the felt gives up its edge
        canvas.fill(Region(0, top, canvas.width, 1), look.room)

    def column(rank: Rank) -> int:
        """The ten is two cells wide, so it and the higher ranks stand one further right."""
        return left + 3 + 2 * ranks.index(rank) + (1 if rank >= Rank.TEN else 0)

    for rank in ranks:
        canvas.write(column(rank) + 1 - len(rank_sign(rank)), top, rank_sign(rank), look.text.bold)
    for row, suit in enumerate(suits, 1):
        canvas.prose(left + 1, top + row, SUIT_SIGNS[suit], look.text)
    for card, sign in _signs_of_cards(look, view, names).items():
        canvas.write(column(card.rank), top + 1 + suits.index(card.suit), sign.text, sign.pen)

    left = _legend_left(talk, view)
    for y in range(top, talk.bottom):
        canvas.write(left - 2, y, "│", look.faint)
    common, seats = _common_signs(look), list(_seat_signs(look, view, names).values())
    for signs in [common, seats] if len(seats) > 1 else [common + seats]:
        for y, sign in enumerate(signs, top):
            _draw_legend_entry(canvas, left, y, min(LEGEND_WIDTH, talk.right - left), sign)
        left += LEGEND_WIDTH + 2


def draw_large_memory(canvas: Canvas, area: Region, view: View, names: Sequence[str]) -> None:
    """The memory in its panel. Where there is room, an unseen card is drawn as itself."""
    look, ranks, suits = canvas.look, _ranks(view), grid_rows(view.trumps)
    pitch, rise = min(5, (area.width - 2) // len(ranks)), 2 if area.height > 10 else 1
    left = area.x + (area.width - 2 - pitch * len(ranks)) // 2 + 2

    def column(rank: Rank) -> int:
        """With two cells for each rank, the ten needs one more."""
        return left + pitch * ranks.index(rank) + (1 if pitch == 2 and rank >= Rank.TEN else 0)

    def write(rank: Rank, y: int, text: str, pen: Pen) -> None:
        canvas.write(column(rank) + pitch // 2 - len(text) // 2, y, text, pen)

    for rank in ranks:
        write(rank, area.y, rank_sign(rank), look.text.bold)
    for row, suit in enumerate(suits):
        canvas.prose(left - 2, area.y + 1 + rise * row, SUIT_SIGNS[suit], look.text)
    as_cards = pitch > 3 and not look.outlines
    for card, (text, pen, _) in _signs_of_cards(look, view, names).items():
        if as_cards and text == UNSEEN:
            text = card_name(card).center(pitch - 1)
            pen = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps))
        write(card.rank, area.y + 1 + rise * suits.index(card.suit), text, pen)

    legend = [*_common_signs(look), *_seat_signs(look, view, names).values()]
    top, spacing = area.y + 1 + len(suits) * rise, area.width // 3 + 1
    for place, sign in enumerate(legend):
        if as_cards and sign.text == UNSEEN:
            sign = sign._replace(text=" ", pen=Pen(look.face, look.face))
        x = area.x + place % 3 * spacing
        _draw_legend_entry(canvas, x, top + place // 3, min(spacing - 2, area.right - x), sign)


def _draw_legend_entry(canvas: Canvas, x: int, y: int, width: int, sign: Sign) -> None:
    canvas.write(x, y, sign.text, sign.pen)
    canvas.write(x + 2, y, clip(sign.meaning, width - 2), canvas.look.faint)
