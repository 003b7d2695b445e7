"""The memory panel: the deck by suit and rank, and where each card is."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region

from durak.engine import Memory, Rank, View
from durak.text import tr
from durak.text.words import SUIT_SIGNS, rank_sign
from durak.tui.draw.canvas import Canvas, clip
from durak.tui.draw.hand import grid_rows
from durak.tui.draw.seats import others

HEIGHT = 5
LEGEND_WIDTH = 11


def draw_memory(canvas: Canvas, talk: Region, view: View, names: Sequence[str]) -> Region:
    """Draw the panel at the right of the talk, and return the room that is left for talk."""
    look, memory = canvas.look, Memory.of(view)
    ranks = sorted({card.rank for card in view.rules.cards})
    width = 2 * len(ranks) + LEGEND_WIDTH + 7
    panel = Region(talk.right - width, talk.bottom - HEIGHT, width, HEIGHT)
    canvas.fill(panel, look.room)

    yours, held, showing = ("●", look.good), ("1", look.bad.bold), ("○", look.text)
    unseen, gone = ("?", look.accent.bold), ("·", look.faint)
    marks = dict.fromkeys(view.rules.cards, showing)
    marks |= dict.fromkeys(memory.unseen, unseen) | dict.fromkeys(memory.discarded, gone)
    marks |= dict.fromkeys(view.hand, yours)
    for number, seat in enumerate(others(view), 1):
        marks |= dict.fromkeys(memory.held[seat], (str(number), held[1]))

    def column(rank: Rank) -> int:
        return panel.x + 3 + 2 * ranks.index(rank) + (rank >= Rank.TEN)

    for rank in ranks:
        canvas.write(column(rank) - (rank == Rank.TEN), panel.y, rank_sign(rank), look.text.bold)
    suits = grid_rows(view.trumps)
    for row, suit in enumerate(suits, 1):
        canvas.prose(panel.x + 1, panel.y + row, SUIT_SIGNS[suit], look.text)
    for card, (mark, pen) in marks.items():
        canvas.write(column(card.rank), panel.y + 1 + suits.index(card.suit), mark, pen)

    holder = clip(names[others(view)[0]], LEGEND_WIDTH - 1)
    meanings = tr("yours"), holder, tr("face up"), tr("unseen"), tr("discarded")
    for row, (mark, pen) in enumerate((yours, held, showing, unseen, gone)):
        canvas.write(panel.right - LEGEND_WIDTH - 3, panel.y + row, "│", look.faint)
        x = canvas.write(panel.right - LEGEND_WIDTH - 1, panel.y + row, mark, pen)
        canvas.write(x + 1, panel.y + row, meanings[row], look.faint)
    return Region(talk.x, talk.y, talk.width - width - 1, talk.height)
