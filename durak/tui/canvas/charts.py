"""Small charts: the chances through a game, and recent form."""

from collections.abc import Mapping, Sequence

from textual.geometry import Region

from durak.play.commands import Action
from durak.player.statistics import OUTCOMES
from durak.text import tr
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.look import Pen

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_LABEL_WIDTH = 5


def draw_chances(
    canvas: Canvas,
    region: Region,
    chances: Mapping[int, float],
    marks: Mapping[int, tuple[str, Pen]],
    step: int,
    steps: int,
) -> None:
    """A bar chart of `chances` by step. Its axis shows the `marks`, and an arrow at `step`."""
    look, rows = canvas.look, region.height - 1
    left, width = region.x + _LABEL_WIDTH, region.width - _LABEL_WIDTH
    if rows:
        canvas.write(region.x + 2, region.y + rows, "0%", look.faint)
        canvas.write(region.x, region.y, "100%", look.faint)
    canvas.write(left, region.y + rows, "─" * width, look.faint)

    def column(at: int) -> int:
        return left + at * width // (steps + 1)

    rated = sorted(chances)
    for at in range(rated[-1] + 1 if rated else 0):
        chance = chances[max((r for r in rated if r <= at), default=rated[0])]
        pen = look.accent if at == step else marks[at][1] if at in marks else look.good
        span = column(at + 1) - column(at)
        draw_bar(canvas, Region(column(at), region.y, span, rows), chance, pen)
    for at in [*range(steps + 1), *marks]:
        span = max(1, column(at + 1) - column(at))
        canvas.spot(Region(column(at), region.y, span, region.height), Action("go_to", (at,)))
    for at, (sign, pen) in marks.items():
        canvas.write(column(at), region.y + rows, sign, pen)
    canvas.write(column(step), region.y + rows, "▲", look.accent.bold)


def draw_bar(canvas: Canvas, region: Region, share: float, pen: Pen) -> None:
    """Fill a share of the region from the bottom up. A share of 0 still shows a sliver."""
    eighths = max(1, round(share * region.height * 8))
    for row in range(region.height):
        bar = _EIGHTHS[min(max(eighths - 8 * row, 0), 8)] * region.width
        canvas.write(region.x, region.bottom - 1 - row, bar, pen)


def draw_form(canvas: Canvas, region: Region, form: Sequence[str]) -> None:
    """A dot for each recent game on three rows, the latest on the right."""
    look = canvas.look
    levels = {"first": (0, "●", look.good), "safe": (1, "●", look.text)}
    levels |= {"draw": (1, "○", look.text), "fool": (2, "●", look.bad)}
    games = (region.width - 14) // 2
    for row, outcome in enumerate(("first", "safe", "fool")):
        canvas.write(region.x, region.y + row, tr(OUTCOMES[outcome]), look.faint)
        canvas.write(region.x + 14, region.y + row, "· " * games, look.faint)
    for place, outcome in enumerate(form[-games:]):
        row, dot, pen = levels[outcome]
        canvas.write(region.x + 14 + 2 * place, region.y + row, dot, pen)
