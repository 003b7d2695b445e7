"""A hand's unknown cards: a back that counts them, and a grid of all that they may be."""

from __future__ import annotations

from collections.abc import Collection

from textual.geometry import Offset, Region

from durak.engine import Card, Suit, View
from durak.play.commands import Action
from durak.play.move_picker import MovePicker
from durak.text.words import SUIT_SIGNS, rank_sign
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_back, face_colour
from durak.tui.canvas.look import Pen
from durak.tui.table.hand import grid_rows
from durak.tui.table.layout import Layout

PITCH = 3


def leaving_room(layout: Layout, view: View) -> Layout:
    """The layout, less the places of the grid and of the back."""
    grid_width = PITCH * view.rules.deck // len(Suit) + 4
    talk = layout.talk.shrink((0, grid_width, 0, 0))
    return layout._replace(talk=talk, hand=layout.hand.shrink((0, layout.card.width + 2, 0, 0)))


def draw_unknown_cards(
    canvas: Canvas,
    layout: Layout,
    view: View,
    count: int,
    unnamed: Collection[Card],
    picker: MovePicker | None,
) -> None:
    look, rest, suits = canvas.look, leaving_room(layout, view), grid_rows(view.trumps)
    draw_back(canvas, Region(rest.hand.right + 1, rest.hand.y + 1, *layout.card), f"{count}?")
    left, top = rest.talk.right + 2, layout.talk.bottom - len(suits)
    for y, suit in enumerate(suits, top):
        canvas.prose(left, y, SUIT_SIGNS[suit], look.text)
    for card in unnamed:
        x = left + 1 + PITCH * (card.rank - view.rules.lowest_rank)
        y = top + suits.index(card.suit)
        is_dull = picker is not None and card not in picker.playable
        pen = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps, is_dull))
        mark = " "
        if picker and (card == picker.cursor or card in picker.marked):
            mark, pen = "✓" if card in picker.marked else "▶", look.selected
        if picker and card == picker.cursor:
            canvas.cursor = Offset(x + 1, y)
        canvas.write(x, y, mark, look.accent.bold)
        canvas.write(x + 1, y, f"{rank_sign(card.rank):>2}", pen)
        canvas.spot(
            Region(x, y, PITCH, 1), Action("click_card", (card,)), Action("mark_card", (card,))
        )
