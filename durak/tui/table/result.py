"""The end of a game: the fool's cap, the standings, the rating and the key moment."""

from collections.abc import Sequence

from textual.geometry import Region

from durak.engine import View
from durak.play.commands import KEY_MOMENT, LEARN
from durak.play.progress.debrief import Debrief
from durak.play.table import Score
from durak.text import tr
from durak.text.calls import ordinal
from durak.text.results import how_it_ended
from durak.text.story import verdict
from durak.text.words import card_name
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.chrome import draw_buttons
from durak.tui.canvas.look import Pen
from durak.tui.table.layout import Layout

_CAP = (
    "   ●   ",
    "  ╱ ╲  ",
    " ╱ {} ╲ ",
    "╱_____╲",
)
"""A dunce's cap, with a place for the game's initial."""
_FACE = (
    "│ ; ; │",
    "│ ╭─╮ │",
    "╰─────╯",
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
    """Draw the result panel. As `progress` goes from 0 to 1, the cap comes down on the fool."""
    look = canvas.look
    assert view.result is not None
    top = max(2, (min(seat.y for seat in layout.seats) + layout.talk.bottom - HEIGHT) // 2)
    panel = Region(
        (layout.width - WIDTH) // 2, min(top, layout.talk.bottom - HEIGHT), WIDTH, HEIGHT
    )
    canvas.fill(panel, look.panel.background)
    canvas.frame(panel, look.accent)
    lost = view.seat in view.result.fools
    banner = f" {score.match_verdict or verdict(view, names)} "
    cap = [line.format(tr("DURAK")[0]) for line in _CAP]
    canvas.centre(panel, 0, banner, look.alarm if lost else look.selected)

    if remark:
        canvas.centre(panel, HEIGHT - 1, f" {remark} ", look.good)

    stage = Region(panel.x + 2, panel.y + 1, 21, 10)
    if view.result.fools:
        _draw_art(canvas, stage, 5, _FACE, look.text)
        _draw_art(canvas, stage, round(5 * progress) - 4, cap, look.bad.bold)
        for side, epaulette in zip((2, 15), view.epaulettes, strict=False):
            ink = Pen(look.suits[epaulette.card.suit], look.face, "bold")
            name = card_name(epaulette.card)
            text = f"[{name}]" if look.outlines else f" {name} "
            canvas.write(stage.x + side, stage.y + round(7 * progress**2), text, ink)
        fools = ", ".join(names[seat] for seat in view.result.fools)
        for row, line in enumerate(wrap(fools, stage.width)[:2], 8):
            canvas.centre(stage, row, line, look.bad.bold)
    else:
        _draw_art(canvas, stage, 3, cap, look.faint)
    _draw_standings(canvas, Region(stage.right + 2, panel.y + 2, 42, 9), view, score, names)

    ending = (how_it_ended(view, names), look.accent.bold if view.epaulettes else look.faint)
    lines = [(note, look.text.bold) for note in score.notes]
    lines = lines or [ending, (_what_follows(view, score, names), look.text.bold)]
    for row, (line, pen) in enumerate(lines, HEIGHT - 3):
        canvas.centre(panel.shrink((0, 2, 0, 2)), row, line, pen)


def _what_follows(view: View, score: Score, names: Sequence[str]) -> str:
    if score.match_verdict:
        return ""
    if score.next_dealer == view.seat:
        return tr("You deal next.")
    return tr("{name} deals next.", name=names[score.next_dealer or 0])


def _place(view: View, seats: list[int], seat: int) -> str:
    """How the game ended for a seat. All who began a drawn last bout share the draw."""
    result = view.result
    assert result is not None
    if not result.fools and seat in view.active:
        return tr("draw")
    if seat in result.out:
        return ordinal(seats.index(seat) + 1)
    return tr("the fool")


def _draw_art(canvas: Canvas, stage: Region, top: int, art: Sequence[str], pen: Pen) -> None:
    for row, line in enumerate(art, top):
        if row >= 0:
            canvas.centre(stage, row, line, pen)


def _draw_standings(
    canvas: Canvas, area: Region, view: View, score: Score, names: Sequence[str]
) -> None:
    """Draw the players in the order that they went out, or at the end of a match, by the tally."""
    tally = score.tally
    look, rules, result = canvas.look, view.rules, view.result
    assert result is not None

    def row(y: int, name: str, place: str, count: str, pen: Pen) -> None:
        canvas.write(area.x, area.y + y, clip(name, 15), pen)
        canvas.write(area.x + 16, area.y + y, place, pen)
        canvas.write(area.right - len(count), area.y + y, count, pen)

    row(0, "", tr("this game"), tr("times the fool"), look.faint)
    seats = [*result.out, *(seat for seat in range(rules.players) if seat not in result.out)]
    y = 1

    def times(seat: int) -> str:
        if score.limit is None:
            return str(tally[seat])
        return tr("{n} of {limit}", n=tally[seat], limit=score.limit)

    for ours in (True, False) if rules.teams else (None,):
        if ours is not None:
            count = times(view.seat if ours else view.seat - 1)
            row(y, tr("Your team") if ours else tr("Their team"), "", count, look.accent.bold)
            y += 1
        for seat in sorted(seats, key=tally.__getitem__) if score.match_verdict else seats:
            if ours in (None, rules.same_side(seat, view.seat)):
                place = _place(view, seats, seat)
                pen = look.bad if seat in result.fools else look.text
                count = "" if rules.teams else times(seat)
                name = " " + names[seat] if rules.teams else names[seat]
                row(y, name, place, count, pen.bold if seat == view.seat else pen)
                y += 1


def draw_debrief(canvas: Canvas, area: Region, debrief: Debrief) -> None:
    """Draw the accuracy, the new rating and the key moment under the result."""
    look = canvas.look
    figures = debrief.rating_words()
    if accuracy := debrief.accuracy_words():
        figures.insert(0, accuracy.capitalize())
    canvas.centre(area, 1, " · ".join(figures), look.accent.bold)
    if debrief.key_moment:
        pen = look.bad if debrief.key_moment.is_error else look.good
        canvas.centre(area, 2, clip(debrief.key_moment.comment(with_answer=False), area.width), pen)
        buttons = [KEY_MOMENT.button(debrief.moment_title())]
        if debrief.report and debrief.report.mistakes:
            buttons.append(LEARN.button(tr("Learn from your mistakes")))
        draw_buttons(canvas, Region(area.x, area.y + 4, area.width, 1), buttons)
    else:
        canvas.centre(area, 2, _instead_of_a_moment(debrief), look.faint)


def _instead_of_a_moment(debrief: Debrief) -> str:
    if debrief.is_being_judged:
        return tr("The coach is going over the game…")
    if debrief.report is None:
        return tr("The coach could not go over this game.")
    if debrief.report.accuracy is None:
        return tr("You had no choice to make in this game.")
    return tr("You made no mistakes.")
