"""The end of a game: the fool's cap, the order out, the tally and the next dealer."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region

from durak.engine import Memory, View
from durak.play.table import Score
from durak.text import tr
from durak.text.story import verdict
from durak.text.words import card_name, card_names
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.look import Pen
from durak.tui.table.layout import Layout

_CAP = (
    "       ●       ",
    " ●─╮  ╱ ╲  ╭─● ",
    "   │╲╱   ╲╱│   ",
    "   ╰───────╯   ",
)
_FACE = (
    "    │ • • │    ",
    "    │  ○  │    ",
    "    ╰─────╯    ",
)
WIDTH, HEIGHT = 70, 14


def tally_line(view: View, tally: Sequence[int], names: Sequence[str]) -> str:
    """The tally in brief, for the heading."""
    seat = view.seat
    if view.rules.teams:
        return tr("fools: us {ours}, them {theirs}", ours=tally[seat], theirs=tally[seat - 1])
    worst = max((other for other in range(len(names)) if other != seat), key=tally.__getitem__)
    shown = [seat, worst] if tally[worst] or len(names) == 2 else [seat]
    return tr("fools: {tally}", tally=", ".join(f"{names[s]} {tally[s]}" for s in shown))


def draw_result(
    canvas: Canvas,
    layout: Layout,
    view: View,
    score: Score,
    names: Sequence[str],
    progress: float,
    remark: str,
) -> None:
    """As `progress` goes from 0 to 1, the cap comes down on the fool."""
    look = canvas.look
    assert view.result is not None
    top = max(2, (layout.seats[0].y + layout.talk.bottom - HEIGHT) // 2)
    panel = Region(
        (layout.width - WIDTH) // 2, min(top, layout.talk.bottom - HEIGHT), WIDTH, HEIGHT
    )
    canvas.fill(panel, look.panel.background)
    canvas.frame(panel, look.accent)
    lost = view.seat in view.result.fools
    banner = f" {verdict(view, names)} "
    canvas.centre(panel, 0, banner, look.alarm if lost else look.selected)

    if remark:
        canvas.centre(panel, HEIGHT - 1, f" {remark} ", look.good)

    stage = Region(panel.x + 2, panel.y + 1, 21, 10)
    if view.result.fools:
        _draw_art(canvas, stage, 5, _FACE, look.text)
        _draw_art(canvas, stage, round(5 * progress) - 4, _CAP, look.accent.bold)
        for side, epaulette in zip((2, 15), view.epaulettes, strict=False):
            ink = Pen(look.suits[epaulette.card.suit], look.face, "bold")
            text = (
                f"[{card_name(epaulette.card)}]"
                if look.outlines
                else f" {card_name(epaulette.card)} "
            )
            canvas.write(stage.x + side, stage.y + round(7 * progress**2), text, ink)
        fools = ", ".join(names[seat] for seat in view.result.fools)
        for row, line in enumerate(wrap(fools, stage.width)[:2], 8):
            canvas.centre(stage, row, line, look.bad.bold)
    else:
        _draw_art(canvas, stage, 3, _CAP, look.faint)
    _draw_standings(canvas, Region(stage.right + 2, panel.y + 2, 42, 9), view, score.tally, names)

    inside = panel.shrink((0, 2, 0, 2))
    if view.epaulettes:
        canvas.centre(inside, HEIGHT - 3, _epaulettes_line(view, names), look.accent.bold)
    elif view.result.fools and not any(view.hand_sizes):
        canvas.centre(inside, HEIGHT - 3, tr("No draws: the last card played loses."), look.faint)
    elif len(view.result.fools) == 1:
        memory, (fool,) = Memory.of(view), view.result.fools
        left = (card_names(sorted(memory.held[fool])) + " ?" * memory.unseen_in_hand[fool]).strip()
        canvas.centre(inside, HEIGHT - 3, tr("Left holding {cards}", cards=left), look.faint)
    dealer = score.next_dealer or 0
    deals = (
        tr("You deal next.")
        if dealer == view.seat
        else tr("{name} deals next.", name=names[dealer])
    )
    canvas.centre(inside, HEIGHT - 2, deals, look.text.bold)


def _epaulettes_line(view: View, names: Sequence[str]) -> str:
    cards = card_names(each.card for each in view.epaulettes)
    givers = list(dict.fromkeys(each.giver for each in view.epaulettes))
    others = [names[seat] for seat in givers if seat != view.seat]
    if not others:
        return tr("Epaulettes from you: {cards}", cards=cards)
    if view.seat in givers:
        return tr("Epaulettes from you and {name}: {cards}", name=others[0], cards=cards)
    if len(others) == 1:
        return tr("Epaulettes from {name}: {cards}", name=others[0], cards=cards)
    return tr("Epaulettes from {one} and {two}: {cards}", one=others[0], two=others[1], cards=cards)


def _place(view: View, seats: list[int], seat: int) -> str:
    """Those who began a drawn last bout share a place, whichever of them ran out first."""
    result = view.result
    assert result is not None
    if not result.fools and seat in view.active:
        return tr("draw, no. {place}", place=view.rules.players - len(view.active) + 1)
    if seat in result.out:
        return tr("out, no. {place}", place=seats.index(seat) + 1)
    return tr("the fool")


def _draw_art(canvas: Canvas, stage: Region, top: int, art: Sequence[str], pen: Pen) -> None:
    for row, line in enumerate(art, top):
        if row >= 0:
            canvas.centre(stage, row, line, pen)


def _draw_standings(
    canvas: Canvas, area: Region, view: View, tally: Sequence[int], names: Sequence[str]
) -> None:
    look, rules, result = canvas.look, view.rules, view.result
    assert result is not None

    def row(y: int, name: str, place: str, count: str, pen: Pen) -> None:
        canvas.write(area.x, area.y + y, clip(name, 15), pen)
        canvas.write(area.x + 16, area.y + y, place, pen)
        canvas.write(area.right - len(count), area.y + y, count, pen)

    row(0, "", tr("this game"), tr("times the fool"), look.faint)
    seats = [*result.out, *(seat for seat in range(rules.players) if seat not in result.out)]
    y = 1
    for ours in (True, False) if rules.teams else (None,):
        if ours is not None:
            count = str(tally[view.seat - (not ours)])
            row(y, tr("Your team") if ours else tr("Their team"), "", count, look.accent.bold)
            y += 1
        for seat in seats:
            if ours in (None, rules.same_side(seat, view.seat)):
                place = _place(view, seats, seat)
                pen = look.bad if seat in result.fools else look.text
                count = "" if rules.teams else str(tally[seat])
                row(
                    y,
                    " " * rules.teams + names[seat],
                    place,
                    count,
                    pen.bold if seat == view.seat else pen,
                )
                y += 1
