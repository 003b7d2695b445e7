"""The other players: who they are, what they hold and what they are doing."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len
from textual.geometry import Region

from durak.engine import Card, Cards, Memory, Suit, View
from durak.search.heuristics import cheapest_first
from durak.text import tr
from durak.text.calls import call_of, part_of, quoted, role_of
from durak.text.names import Name
from durak.text.words import SUIT_SIGNS, card_name, rank_sign
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.cards import face_colour
from durak.tui.canvas.look import Pen
from durak.tui.table.felt import draw_felt
from durak.tui.table.layout import Layout


class Seating(NamedTuple):
    """How to draw the seats. `names` and `levels` have an entry for every seat."""

    names: Sequence[Name]
    levels: Sequence[str]
    bout_is_over: bool = False
    open_hands: bool = False
    """Show a hand face up if all its cards are known and there is room."""


def draw_position(
    canvas: Canvas, layout: Layout, view: View, names: Sequence[Name], aim: Card | None = None
) -> None:
    """The felt and the other seats. A hand that the viewer can work out lies face up."""
    draw_felt(canvas, layout, view, names, aim)
    draw_seats(canvas, layout, view, Seating(names, [""] * len(names), open_hands=True))


def draw_seats(canvas: Canvas, layout: Layout, view: View, seating: Seating) -> None:
    """Each other player's name plate, their cards, and a line for their call or role."""
    regions = dict(zip(view.others, layout.seats, strict=True))
    labels = {
        seat: tr("partner") if view.rules.same_side(seat, view.seat) else "" for seat in regions
    }
    # One limit serves every seat, so that more cards never look like fewer.
    most_backs = min(24, *(regions[seat].width - 5 - cell_len(labels[seat]) for seat in regions))
    for seat, region in regions.items():
        level = _draw_plate(canvas, region, view, seating, seat)
        if not (seating.open_hands and _draw_faces(canvas, region, view, seat)):
            _draw_backs(canvas, region, view, seat, labels[seat], most_backs)
        _draw_call_or_role(canvas, region, view, seat, seating.bout_is_over, level)


def _draw_plate(canvas: Canvas, region: Region, view: View, seating: Seating, seat: int) -> str:
    """Draw the name plate. Returns the seat's level if the plate had no room for it."""
    look, name, level = canvas.look, seating.names[seat], seating.levels[seat]
    if seating.open_hands and view.rules.same_side(seat, view.seat):
        level = tr("partner")  # its usual place is beside the backs of the cards
    moving = seat == view.to_move and not seating.bout_is_over
    defends = seat == view.defender and not view.result
    pen = look.selected if moving else look.alarm if defends else look.panel.bold
    arrow, room = "▶ " if moving else "", region.width - 3
    label = f"{name.face} {name}"
    if not name.face or cell_len(arrow + label) > room:
        label = name
    if level and cell_len(f"▶ {label} · {level}") <= room:
        label, level = f"{label} · {level}", ""
    canvas.centre(region, 0, f" {clip(arrow + label, room)} ", pen)
    return level


def _draw_backs(
    canvas: Canvas, region: Region, view: View, seat: int, label: str, most_backs: int
) -> None:
    """A hand face down, with `label` before it and the number of its cards after it."""
    look, size = canvas.look, view.hand_sizes[seat]
    count = f" {size}" if size or seat in view.active else ""
    label, backs = f"{label} ".lstrip(), min(size, most_backs)
    x = region.x + (region.width - backs - len(count) - cell_len(label)) // 2
    x = canvas.write(x, region.bottom - 2, label, look.good.bold)
    for row in range(1, region.height - 1):
        canvas.write(x, region.y + row, "▊" * backs, Pen(look.back.background or "default"))
    canvas.write(x + backs, region.bottom - 2, count, look.text.bold)


def _draw_faces(canvas: Canvas, region: Region, view: View, seat: int) -> bool:
    """Draw a hand face up. Returns False if some card is unknown, or there is no room."""
    look, cards = canvas.look, cheapest_first(Memory.of(view).held[seat], view.trumps)
    if not cards or len(cards) < view.hand_sizes[seat]:
        return False
    for shape, gap in (("[{}]" if look.outlines else " {} ", 1), ("{}", 1), ("{}", 0)):
        labels = [shape.format(card_name(card)) for card in cards]
        width = sum(len(label) + gap for label in labels) - gap
        if width <= region.width:
            x = region.x + (region.width - width) // 2
            for card, label in zip(cards, labels, strict=True):
                ink = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps), "bold")
                for row in range(1, region.height - 1):
                    text = label if row == 1 else " " * len(label)
                    canvas.write(x, region.y + row, text, ink)
                x += len(label) + gap
            return True
    return False


def _draw_call_or_role(
    canvas: Canvas, region: Region, view: View, seat: int, bout_is_over: bool, otherwise: str
) -> None:
    """The seat's last line: what it has just called out, or its role, or `otherwise`."""
    look, row = canvas.look, region.height - 1
    if call := call_of(view, seat, bout_is_over):
        bubble = Pen(look.suits[Suit.SPADES], look.face, "bold")
        canvas.centre(region, row, f" {quoted(call)} ", bubble)
    else:
        pen = look.bad.bold if seat == view.defender and not view.result else look.faint
        if seat not in view.active and not view.rules.same_side(seat, view.seat):
            row = 1  # where the cards were
        canvas.centre(region, row, _role(view, seat) or otherwise, pen)


def _role(view: View, seat: int) -> str:
    """A seat says "may throw in" only at a table where that sets it apart."""
    rules = view.rules
    goes_without_saying = rules.anyone_may_throw_in or rules.teams or len(view.active) <= 3
    return role_of(view, seat) if goes_without_saying else part_of(view, seat)


def draw_open_hands(
    canvas: Canvas,
    layout: Layout,
    view: View,
    names: Sequence[str],
    hands: Sequence[Cards],
    unnamed: frozenset[Card],
) -> None:
    """Every other hand of a finished game, a line each, in place of the seats."""
    look = canvas.look
    left, right = layout.felt.x + 1, layout.felt.right - 1
    top = max(1, layout.felt.y - max(len(names) - 1, 3))
    canvas.fill(Region(0, top, layout.width, len(names) - 1), look.room)
    for y, seat in enumerate(view.others, top):
        pen = look.selected if seat == view.to_move else look.text.bold
        canvas.write(left, y, clip(names[seat], 9), pen)
        x = left + 10
        space = " " if len(hands[seat]) < 24 else ""
        named = [card for card in hands[seat] if card not in unnamed]
        for suit in sorted(Suit, key=lambda suit: suit == view.trumps):
            if ranks := [rank_sign(card.rank) for card in named if card.suit == suit]:
                group = space.join([SUIT_SIGNS[suit], *ranks])
                x = canvas.write(x, y, group + space * 2, Pen(look.suits_in_text[suit]).bold) + 1
        x = canvas.write(x, y, f"?{space}" * (len(hands[seat]) - len(named)), look.faint)
        part = _role(view, seat)
        if x + cell_len(part) <= right:
            canvas.write(x, y, part, look.bad.bold if seat == view.defender else look.faint)
