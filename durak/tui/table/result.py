"""The end of a game: the fool's cap, the standings, the rating and the key moment."""

from __future__ import annotations
from durak.play.commands import LEARN

from collections.abc import Sequence

from textual.geometry import Region

from durak.engine import View
from durak.play.commands import KEY_MOMENT
from durak.play.progress.debrief import Debrief
from durak.play.progress.judging import Example
from durak.play.table import Score
from durak.player.report import accuracy_words
from durak.text import tr
from durak.text.results import how_it_ended
from durak.text.story import verdict
from durak.text.words import card_name
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.chrome import draw_buttons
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
    pen = look.accent.bold if view.epaulettes else look.faint
    canvas.centre(inside, HEIGHT - 3, how_it_ended(view, names), pen)
    dealer = score.next_dealer or 0
    deals = (
        tr("You deal next.")
        if dealer == view.seat
        else tr("{name} deals next.", name=names[dealer])
    )
    canvas.centre(inside, HEIGHT - 2, deals, look.text.bold)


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


def draw_debrief(canvas: Canvas, area: Region, debrief: Debrief) -> None:
    look, report = canvas.look, debrief.report
    figures = debrief.rating_words()
    if report and report.accuracy is not None:
        figures.insert(0, accuracy_words(report.accuracy, debrief.series.hinted).capitalize())
    canvas.centre(area, 1, " · ".join(figures), look.accent.bold)
    if debrief.key_moment:
        _draw_key_moment(canvas, area, debrief.key_moment, bool(report and report.mistakes))
    else:
        canvas.centre(area, 2, _instead_of_a_moment(debrief), look.faint)


def _draw_key_moment(canvas: Canvas, area: Region, moment: Example, has_mistakes: bool) -> None:
    pen = canvas.look.bad if moment.is_error else canvas.look.good
    canvas.centre(area, 2, clip(moment.comment(with_answer=False), area.width), pen)
    buttons = [KEY_MOMENT.button(tr("Key moment: move {number}", number=moment.moment.number))]
    if has_mistakes:
        buttons.append(LEARN.button(tr("Learn from your mistakes")))
    draw_buttons(canvas, Region(area.x, area.y + 4, area.width, 1), buttons)


def _instead_of_a_moment(debrief: Debrief) -> str:
    if debrief.is_being_judged:
        return tr("The coach is going over the game…")
    if debrief.report is None:
        return tr("The coach could not go over this game.")
    if debrief.report.accuracy is None:
        return tr("You had no choice to make in this game.")
    return tr("You made no mistakes.")
