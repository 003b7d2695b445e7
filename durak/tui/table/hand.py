"""The player's own cards: side by side, then overlapping, then as a grid of suits and ranks."""

from __future__ import annotations

from collections.abc import Collection
from operator import sub
from typing import NamedTuple

from textual.geometry import Offset, Region

from durak.engine import Card, Cards, Rank, Suit, View
from durak.play.commands import Action
from durak.text.words import card_name
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_card, face_colour
from durak.tui.canvas.look import Pen
from durak.tui.table.layout import Layout

NARROWEST_STEP = 4
GRID_CELL = 5


class Emphasis(NamedTuple):
    """With `playable` None it is not the player's turn, and no card is dulled."""

    cursor: Card | None = None
    marked: Collection[Card] = ()
    playable: Collection[Card] | None = None


def arranged(view: View, order: str) -> Cards:
    """The hand from left to right, with the trumps last."""
    by_suit = order == "suit"
    suits = (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS, Suit.HEARTS)  # black and red in turn
    return tuple(
        sorted(view.hand, key=lambda c: (c.suit == view.trumps, by_suit * suits.index(c.suit), c))
    )


def grid_rows(trumps: Suit) -> list[Suit]:
    return sorted(Suit, key=lambda suit: suit == trumps)


def is_grid(layout: Layout, cards: Cards) -> bool:
    return layout.card.width + NARROWEST_STEP * (len(cards) - 1) + 1 > layout.hand.width


def reading_order(layout: Layout, view: View, order: str) -> Cards:
    """The hand as the eye meets it: from left to right, and in a grid row by row."""
    cards, rows = arranged(view, order), grid_rows(view.trumps)
    if is_grid(layout, cards):
        return tuple(sorted(cards, key=lambda card: rows.index(card.suit)))
    return cards


def places(layout: Layout, view: View, cards: Cards) -> dict[Card, Region]:
    area = layout.hand
    if is_grid(layout, cards):
        ranks, rows = view.rules.deck // 4, grid_rows(view.trumps)
        right = area.x + (area.width + ranks * (GRID_CELL + 1)) // 2
        return {
            card: Region(
                right - (Rank.ACE + 1 - card.rank) * (GRID_CELL + 1),
                area.y + 1 + rows.index(card.suit),
                GRID_CELL,
                1,
            )
            for card in cards
        }
    room = area.width - layout.card.width - 1
    step = min(layout.card.width + 1, room // max(len(cards) - 1, 1))
    width = layout.card.width + step * (len(cards) - 1)
    gap = min(2, area.width - width)
    left = area.x + (area.width - width - gap) // 2
    return {
        card: Region(
            left + step * place + gap * (card.suit == view.trumps), area.y + 1, *layout.card
        )
        for place, card in enumerate(cards)
    }


def draw_hand(canvas: Canvas, layout: Layout, view: View, cards: Cards, emphasis: Emphasis) -> None:
    look, grid = canvas.look, is_grid(layout, cards)
    regions = places(layout, view, cards)
    lefts = [region.x for region in regions.values()]
    showing = min([layout.card.width, *map(sub, lefts[1:], lefts)])
    for card, region in regions.items():
        chosen, marked = card == emphasis.cursor, card in emphasis.marked
        playable = emphasis.playable is not None and card in emphasis.playable
        dull = emphasis.playable is not None and not playable
        click, other_click = Action("click_card", (card,)), Action("mark_card", (card,))
        if grid:
            ink = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps, dull), "bold")
            mark = "✓" if marked else "▶" if chosen else "•" if playable else " "
            text = f"{mark}{card_name(card):>3} "
            canvas.write(region.x, region.y, text, look.selected if chosen else ink)
        else:
            marks = Region(region.x, region.bottom, showing, 1)
            mark = ("▲" if chosen else "•" * (playable and not marked)) + "✓" * marked
            canvas.write(
                marks.x + showing // 2,
                marks.y,
                mark,
                look.accent.bold if chosen or marked else look.faint,
            )
            canvas.spot(marks, other_click)
            canvas.spot(region, click, other_click, lights_up=False)
            if (chosen or marked) and layout.has_room_to_raise:
                region = region.translate((0, -1))
            draw_card(canvas, region, card, view.trumps, dull)
            if (chosen or marked) and not (layout.has_room_to_raise or look.outlines):
                _raise_by_half(canvas, region, face_colour(canvas, card, view.trumps, dull))
        canvas.spot(region, click, other_click)
        if chosen:
            canvas.cursor = region.offset + Offset(1, 0)


def _raise_by_half(canvas: Canvas, card: Region, face: str) -> None:
    pen = Pen(face, canvas.look.room)
    canvas.write(card.x, card.y - 1, "▄" * card.width, pen)
    canvas.write(card.x, card.bottom - 1, "▀" * card.width, pen)
