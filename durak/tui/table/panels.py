"""The column beside the table in a large window: the log, the memory and the coach."""

from __future__ import annotations

from textual.geometry import Region

from durak.engine import Played
from durak.play.coaching.hints import Hint
from durak.play.commands import HINT, LOG, MEMORY, Button
from durak.text import tr
from durak.text.story import is_pass, story
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.chrome import Phrase
from durak.tui.table.layout import Panels
from durak.tui.table.memory import draw_large_memory
from durak.tui.table.scene import Backdrop


def draw_panels(canvas: Canvas, panels: Panels, backdrop: Backdrop) -> None:
    _draw_log(canvas, draw_frame(canvas, panels.log, LOG.button()), backdrop)
    _draw_memory(canvas, draw_frame(canvas, panels.memory, MEMORY.button()), backdrop)
    _draw_coach(canvas, draw_frame(canvas, panels.coach, HINT.button(tr("coach"))), backdrop)


def draw_frame(canvas: Canvas, region: Region, title: Button) -> Region:
    """Draw a panel's frame, and return the region inside it."""
    canvas.frame(region, canvas.look.faint)
    x = canvas.write(region.x + 2, region.y, f" {title.shown} ", canvas.look.accent)
    x = canvas.write(x, region.y, f"{title.label} ", canvas.look.text.bold)
    canvas.spot(Region(region.x + 2, region.y, x - region.x - 2, 1), title.key)
    return region.shrink((1, 2, 1, 2))


def _draw_log(canvas: Canvas, area: Region, backdrop: Backdrop) -> None:
    """The latest events. Those of earlier bouts are faint."""
    look, history = canvas.look, backdrop.view.history
    start = max(0, len(history) - 3 * area.height)
    rows: list[Phrase] = []
    for place, (event, line) in enumerate(story(backdrop.view, backdrop.names, start), start):
        if place and isinstance(event, Played) and not isinstance(history[place - 1], Played):
            rows = [*((row, look.faint) for row, _ in rows), ("", look.faint)]
        rows += [(row, look.text) for row in wrap(line, area.width) if not is_pass(event)]
    for y, (row, pen) in enumerate(rows[-area.height :], area.y):
        canvas.prose(area.x, y, row, pen)


def _draw_memory(canvas: Canvas, area: Region, backdrop: Backdrop) -> None:
    if backdrop.remembered:
        draw_large_memory(canvas, area, backdrop.remembered, backdrop.names)
    else:
        _invite(canvas, area, tr("m shows where the cards are."))


def _draw_coach(canvas: Canvas, area: Region, backdrop: Backdrop) -> None:
    hint = backdrop.hint
    if not backdrop.has_hints:
        _invite(canvas, area, tr("There are no hints in this game."))
        return
    if hint is None:
        _invite(canvas, area, tr("h asks the coach, and marks the game as played with hints."))
        return
    draw_hint(canvas, area, hint)


def draw_hint(canvas: Canvas, area: Region, hint: Hint) -> None:
    """The reason, and as many whole moves with their chances as there is room for."""
    look = canvas.look
    rows = [(row, look.good) for row in wrap(hint.headline, area.width) if row]
    warning = [(row, look.bad) for row in wrap(hint.warning, area.width) if row]
    heading = [("", look.text)] * bool(hint.headline) + [(clip(hint.scale, area.width), look.faint)]
    heading *= bool(hint.options)
    for extra in (warning, heading):
        if len(rows) + len(extra) + 2 <= area.height:  # two moves matter more than either
            rows += extra
    for y, (row, pen) in enumerate(rows[: area.height], area.y):
        canvas.prose(area.x, y, row, pen)
    y = area.y + len(rows)
    for move, outlook in hint.options:
        words = wrap(move, area.width - len(outlook) - 1)
        if y + len(words) > area.bottom:
            break
        for row in words:
            canvas.prose(area.x, y, row, look.text)
            y += 1
        canvas.write(area.right - len(outlook), y - 1, outlook, look.text.bold)


def _invite(canvas: Canvas, area: Region, words: str) -> None:
    rows = wrap(words, area.width)
    for y, row in enumerate(rows, (area.height - len(rows)) // 2):
        canvas.centre(area, y, row, canvas.look.faint)
