"""The other players: who they are, what they hold and what they are doing."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from rich.cells import cell_len
from textual.geometry import Region

from durak.engine import (
    AnyMove,
    Attack,
    Card,
    Cards,
    Cover,
    Pass,
    Played,
    Suit,
    Take,
    Transfer,
    View,
    WentOut,
)
from durak.text import tr
from durak.text.words import SUIT_SIGNS, rank_sign
from durak.tui.draw.canvas import Canvas, clip
from durak.tui.draw.layout import Layout
from durak.tui.draw.look import Pen


def others(view: View) -> list[int]:
    """The other seats, clockwise from the viewer's left."""
    return [(view.seat + step) % view.rules.players for step in range(1, view.rules.players)]


def draw_seats(
    canvas: Canvas,
    layout: Layout,
    view: View,
    names: Sequence[str],
    moving: int | None,
    numbered: bool,
) -> None:
    """`numbered` adds the digits by which the memory panel refers to the seats."""
    look = canvas.look
    for number, (seat, region) in enumerate(zip(others(view), layout.seats, strict=True), 1):
        name = f"{number} {names[seat]}" if numbered else names[seat]
        defends = seat == view.defender and not view.result
        pen = look.selected if seat == moving else look.alarm if defends else look.panel.bold
        plate = clip(("▶ " if seat == moving else "") + name, region.width - 3)
        canvas.centre(region, 0, f" {plate} ", pen)

        partner = tr("partner") if view.rules.same_side(seat, view.seat) else ""
        _draw_fan(canvas, region, view.hand_sizes[seat], seat in view.active, partner)
        canvas.centre(
            region, region.height - 1, _doing(view, seat), look.bad.bold if defends else look.faint
        )


def _draw_fan(canvas: Canvas, region: Region, size: int, is_in: bool, partner: str) -> None:
    count = f" {size}" if size or is_in else ""
    tail = f" {partner}" if partner else ""
    backs = min(size, region.width - 2 - len(count) - cell_len(tail), 24)
    if partner and backs < min(size, 24):  # too few backs would misstate the hand
        backs = 0
    x = region.x + (region.width - backs - len(count) - cell_len(tail)) // 2
    for row in range(1, region.height - 1):
        canvas.write(x, region.y + row, "▊" * backs, Pen(canvas.look.back.background or "default"))
    x = canvas.write(x + backs, region.bottom - 2, count, canvas.look.text.bold)
    canvas.write(x, region.bottom - 2, tail, canvas.look.good.bold)


def _order_out(view: View) -> list[int]:
    """In a game from a position, some seats may have been out from the start."""
    went = [event.seat for event in view.history if isinstance(event, WentOut)]
    return [seat for seat in range(view.rules.players) if seat not in (*view.active, *went)] + went


def _doing(view: View, seat: int) -> str:
    out = _order_out(view)
    if seat in out:
        return tr("out, no. {place}", place=out.index(seat) + 1)
    if view.result:
        return ""
    if seat == view.defender:
        return tr("takes") if view.taken else tr("defends")
    if not view.table:
        return tr("leads") if seat == view.leader else ""
    if seat not in view.throwers:
        return ""
    for event in reversed(view.history):
        if not isinstance(event, Played):
            break
        if event.seat == seat:
            return _did(event.move)
    return tr("may throw in")


def _did(move: AnyMove) -> str:
    match move:
        case Attack():
            return tr("attacks")
        case Transfer():
            return tr("transferred")
        case Cover():
            return tr("defends")
        case Take():
            return tr("takes")
        case Pass():
            return tr("passed")
        case _:
            assert_never(move)


def draw_open_hands(
    canvas: Canvas,
    layout: Layout,
    view: View,
    names: Sequence[str],
    hands: Sequence[Cards],
    unnamed: frozenset[Card],
) -> None:
    """A line for each other hand, in place of the seats. Only a finished game's are shown."""
    look = canvas.look
    top = max(1, layout.felt.y - max(len(names) - 1, 3))
    canvas.fill(Region(0, top, canvas.width, len(names) - 1), look.room)
    for y, seat in enumerate(others(view), top):
        pen = look.selected if seat == view.to_move else look.text.bold
        canvas.write(layout.talk.x, y, clip(names[seat], 9), pen)
        x = layout.talk.x + 10
        if not hands[seat]:
            canvas.write(x, y, _doing(view, seat), look.faint)
        space = " " if len(hands[seat]) < 24 else ""
        named = [card for card in hands[seat] if card not in unnamed]
        for suit in sorted(Suit, key=lambda suit: suit == view.trumps):
            if ranks := [rank_sign(card.rank) for card in named if card.suit == suit]:
                group = space.join([SUIT_SIGNS[suit], *ranks])
                x = canvas.write(x, y, group + space * 2, Pen(look.suits_in_text[suit]).bold) + 1
        canvas.write(x, y, f"?{space}" * (len(hands[seat]) - len(named)), look.faint)
