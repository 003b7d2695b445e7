"""A position on the table with no game running, for the screens that explain one."""

from __future__ import annotations

from collections.abc import Sequence

from durak.engine import Card, View
from durak.text.names import Name
from durak.tui.canvas.canvas import Canvas
from durak.tui.table.felt import draw_felt
from durak.tui.table.layout import Layout
from durak.tui.table.seats import Seating, draw_seats


def draw_position(
    canvas: Canvas, layout: Layout, view: View, names: Sequence[Name], aim: Card | None = None
) -> None:
    """The felt and the other seats. A hand that the viewer can work out lies face up."""
    draw_felt(canvas, layout, view, names, aim)
    draw_seats(canvas, layout, view, Seating(names, [""] * len(names), open_hands=True))
