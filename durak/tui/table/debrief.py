"""Below the result: the rating, the accuracy, and the moment that mattered most."""

from __future__ import annotations

from textual.geometry import Region

from durak.play.commands import KEY_MOMENT
from durak.play.progress.debrief import Debrief
from durak.play.progress.examples import Example
from durak.player.report import accuracy_words
from durak.text import tr
from durak.tui.canvas.canvas import Canvas, wrap
from durak.tui.canvas.chrome import draw_buttons


def draw_debrief(canvas: Canvas, area: Region, debrief: Debrief) -> None:
    look, report = canvas.look, debrief.report
    figures = debrief.rating_words()
    if report and report.accuracy is not None:
        figures.insert(0, accuracy_words(report.accuracy, debrief.series.hinted).capitalize())
    canvas.centre(area, 1, " · ".join(figures), look.accent.bold)
    if debrief.key_moment:
        _draw_key_moment(canvas, area, debrief.key_moment)
    else:
        canvas.centre(area, 2, _instead_of_a_moment(debrief), look.faint)


def _draw_key_moment(canvas: Canvas, area: Region, moment: Example) -> None:
    rows = wrap(moment.comment(), area.width)[:2]
    for row, line in enumerate(rows, 3):
        canvas.centre(area, row, line, canvas.look.bad if moment.is_slip else canvas.look.good)
    label = tr("Key moment: move {number}", number=moment.moment.number)
    draw_buttons(canvas, Region(area.x, area.y + 2, area.width, 1), [KEY_MOMENT.button(label)])


def _instead_of_a_moment(debrief: Debrief) -> str:
    if debrief.is_being_judged:
        return tr("The coach is going over the game…")
    if debrief.report is None:
        return tr("The coach could not go over this game.")
    if debrief.report.accuracy is None:
        return tr("You had no choice to make in this game.")
    return tr("You made no mistakes.")
