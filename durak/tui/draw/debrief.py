"""Below the result: what the game did to the rating."""

from __future__ import annotations

from textual.geometry import Region

from durak.bots.levels import level_title
from durak.play.debrief import Debrief
from durak.text import tr
from durak.tui.draw.canvas import Canvas


def draw_debrief(canvas: Canvas, area: Region, debrief: Debrief) -> None:
    if debrief.rating_change:
        canvas.centre(area, 1, _rating_line(debrief), canvas.look.accent.bold)


def _rating_line(debrief: Debrief) -> str:
    assert debrief.rating_change
    before, after = debrief.rating_change
    line = tr("Rating {rating} ({gain:+})", rating=after, gain=after.gain_since(before))
    if debrief.new_level:
        line += " · " + tr("next opponent: {level}", level=level_title(debrief.new_level))
    return line
