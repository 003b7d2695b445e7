"""The progress screen's charts: a figure through time, as a filled curve."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, floor

from textual.geometry import Region

from durak.play.progress.overview import Progress
from durak.player.series import Kind
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.charts import draw_bar
from durak.tui.canvas.look import Pen

_LABEL_WIDTH = 5
_GAP = 4


def draw_progress(canvas: Canvas, progress: Progress, kind: Kind | None) -> None:
    """The rating of one kind of game on the left, and the accuracy on the right."""
    look, width = canvas.look, (canvas.width - _GAP) // 2
    left, right = (Region(x, 1, width, canvas.height - 2) for x in (0, canvas.width - width))
    curve = progress.ratings[kind] if kind else ()
    ratings = [rating.value for rating in curve] if curve and curve[-1].games > 1 else []
    _draw_chart(canvas, left, progress.rating_lines(kind), ratings, 50, look.accent)
    _draw_chart(canvas, right, progress.accuracy_lines(), progress.accuracy_curve, 10, look.good)


def _draw_chart(
    canvas: Canvas,
    area: Region,
    lines: tuple[str, str],
    values: Sequence[float],
    unit: int,
    pen: Pen,
) -> None:
    """The scale runs between multiples of `unit`. A single value makes no curve."""
    look, (headline, basis) = canvas.look, lines
    canvas.write(area.x, area.y, clip(headline, area.width), pen.bold)
    canvas.write(area.x, area.y + 1, clip(basis, area.width), look.faint)
    if len(values) < 2:
        return
    plot = area.shrink((3 if area.height > 12 else 2, 0, 1, _LABEL_WIDTH))
    canvas.write(plot.x, plot.bottom, "─" * plot.width, look.faint)
    high = unit * max(1, ceil(max(values) / unit))
    low = unit * max(0, floor(min(values) / unit - 0.5))
    low = min(low, high - unit)
    canvas.write(area.x, plot.y, f"{high:>4}", look.faint)
    canvas.write(area.x, plot.bottom, f"{low:>4}", look.faint)
    for x, value in enumerate(_stretched(values, plot.width), plot.x):
        draw_bar(canvas, Region(x, plot.y, 1, plot.height), (value - low) / (high - low), pen)


def _stretched(values: Sequence[float], count: int) -> list[float]:
    """So many points, at even steps along the line through the values."""
    points = []
    for point in range(count):
        place = point * (len(values) - 1) / (count - 1)
        before, after = values[floor(place)], values[ceil(place)]
        points.append(before + (after - before) * (place % 1))
    return points
