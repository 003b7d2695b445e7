"""The memory panel: the deck by suit and rank, and where each card is."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region

from durak.engine import Card, Memory, Rank, View
from durak.text import tr
from durak.text.words import SUIT_SIGNS, card_name, rank_sign
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.cards import face_colour
from durak.tui.canvas.look import Look, Pen
from durak.tui.table.hand import grid_rows
from durak.tui.table.seats import initials

HEIGHT = 5
LEGEND_WIDTH = 11


Mark = tuple[str, Pen]
UNSEEN = "?"


def _marks(look: Look, view: View, names: Sequence[str]) -> dict[Card, Mark]:
    memory = Memory.of(view)
    yours, _, face_up, unseen, gone = (mark for mark, _ in _legend(look, view, names))
    marks = dict.fromkeys(view.rules.cards, face_up)
    marks |= dict.fromkeys(memory.unseen, unseen) | dict.fromkeys(memory.discarded, gone)
    marks |= dict.fromkeys(view.hand, yours)
    for seat, letter in initials(view, names).items():
        marks |= dict.fromkeys(memory.held[seat], (letter, look.bad.bold))
    return marks


def _legend(look: Look, view: View, names: Sequence[str]) -> list[tuple[Mark, str]]:
    letters = "".join(initials(view, names).values())
    holder = clip(names[view.others[0]], LEGEND_WIDTH - 1) if len(letters) == 1 else tr("known")
    return [
        (("●", look.good), tr("yours")),
        ((letters, look.bad.bold), holder),
        (("○", look.text), tr("face up")),
        ((UNSEEN, look.accent.bold), tr("unseen")),
        (("·", look.faint), tr("discarded")),
    ]


def _ranks(view: View) -> list[Rank]:
    return sorted({card.rank for card in view.rules.cards})


def room_beside_memory(talk: Region, view: View) -> Region:
    return talk._replace(width=talk.width - 2 * len(_ranks(view)) - LEGEND_WIDTH - 8)


def draw_memory(canvas: Canvas, talk: Region, view: View, names: Sequence[str]) -> None:
    """The small panel, at the right of the talk."""
    look, ranks, suits = canvas.look, _ranks(view), grid_rows(view.trumps)
    left, top = room_beside_memory(talk, view).right + 1, talk.bottom - HEIGHT
    if top < talk.y:  # the felt gives up its edge
        canvas.fill(Region(0, top, canvas.width, 1), look.room)

    def column(rank: Rank) -> int:
        return left + 3 + 2 * ranks.index(rank) + (rank >= Rank.TEN)

    for rank in ranks:
        canvas.write(column(rank) - (rank == Rank.TEN), top, rank_sign(rank), look.text.bold)
    for row, suit in enumerate(suits, 1):
        canvas.prose(left + 1, top + row, SUIT_SIGNS[suit], look.text)
    for card, (mark, pen) in _marks(look, view, names).items():
        canvas.write(column(card.rank), top + 1 + suits.index(card.suit), mark, pen)
    for y, ((mark, pen), meaning) in enumerate(_legend(look, view, names), top):
        canvas.write(talk.right - LEGEND_WIDTH - 3, y, "│", look.faint)
        x = canvas.write(talk.right - LEGEND_WIDTH - 1, y, mark, pen)
        canvas.write(x + 1, y, meaning, look.faint)


def draw_large_memory(canvas: Canvas, area: Region, view: View, names: Sequence[str]) -> None:
    """The panel beside the table. Where there is room, an unseen card is drawn as itself."""
    look, ranks, suits = canvas.look, _ranks(view), grid_rows(view.trumps)
    pitch, rise = min(5, (area.width - 2) // len(ranks)), 2 if area.height > 10 else 1
    left = area.x + (area.width - 2 - pitch * len(ranks)) // 2 + 2

    def column(rank: Rank) -> int:
        """With two cells a rank, the ten needs one more."""
        return left + pitch * ranks.index(rank) + (pitch == 2 and rank >= Rank.TEN)

    def write(rank: Rank, y: int, text: str, pen: Pen) -> None:
        canvas.write(column(rank) + (pitch - 1 - len(text)) // 2, y, text, pen)

    for rank in ranks:
        write(rank, area.y, rank_sign(rank), look.text.bold)
    for row, suit in enumerate(suits):
        canvas.prose(left - 2, area.y + 1 + rise * row, SUIT_SIGNS[suit], look.text)
    as_cards = pitch > 3 and not look.outlines
    for card, (mark, pen) in _marks(look, view, names).items():
        if as_cards and mark == UNSEEN:
            mark = card_name(card).center(pitch - 1)
            pen = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps))
        write(card.rank, area.y + 1 + rise * suits.index(card.suit), mark, pen)

    x, y = area.x, area.y + 2 + 3 * rise + (rise - 1)
    for (mark, pen), meaning in _legend(look, view, names):
        if as_cards and mark == UNSEEN:
            mark, pen = "  ", Pen(look.face, look.face)
        if x + len(mark) + 1 + len(meaning) > area.right:
            x, y = area.x, y + 1
        x = canvas.write(canvas.write(x, y, mark, pen) + 1, y, meaning, look.faint) + 2
