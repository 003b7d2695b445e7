"""The whole table, from its parts."""

from __future__ import annotations

from textual.geometry import Region

from durak.engine import Drew, Pass, Played
from durak.text import tr
from durak.text.calls import quoted
from durak.text.story import story
from durak.tui import prompts
from durak.tui.draw.canvas import Canvas
from durak.tui.draw.chrome import Line, draw_buttons, draw_footer, draw_heading, draw_talk
from durak.tui.draw.felt import draw_felt
from durak.tui.draw.hand import Emphasis, draw_hand, reading_order
from durak.tui.draw.layout import Layout, layout_for
from durak.tui.draw.look import Look
from durak.tui.draw.memory import draw_memory
from durak.tui.draw.motion import draw_flights
from durak.tui.draw.result import draw_result, tally_line
from durak.tui.draw.seats import Seating, draw_seats
from durak.tui.scene import Scene


def draw_table(canvas: Canvas, scene: Scene) -> None:
    view, picker, score = scene.view, scene.picker, scene.score
    layout = layout_for(canvas.width, canvas.height, view.rules.players)
    tally = tally_line(view, score.tally, scene.names) if score else ""
    draw_heading(canvas, scene.title, tally, view.rules)
    emphasis = Emphasis(picker.cursor, picker.marked, picker.playable) if picker else Emphasis()
    draw_hand(canvas, layout, view, reading_order(layout, view, scene.hand_order), emphasis)
    if view.result and score:
        draw_result(canvas, layout, view, score, scene.names, scene.progress, _remark(scene))
    else:
        seating = Seating(scene.names, scene.levels, scene.shows_memory, scene.between_bouts)
        draw_felt(canvas, layout, view, picker.aim if picker else None)
        draw_seats(canvas, layout, view, seating)
        _draw_talk(canvas, layout, scene)
    draw_buttons(canvas, layout.talk.bottom, scene.buttons)
    draw_footer(canvas, scene.footer)
    if scene.beat:
        draw_flights(canvas, layout, scene.beat, scene.progress, scene.hand_order)


def _draw_talk(canvas: Canvas, layout: Layout, scene: Scene) -> None:
    talk = layout.talk
    if scene.shows_memory and (not scene.hint or layout.fits_hint_and_memory):
        remembered = scene.beat.before if scene.beat else scene.view
        talk = draw_memory(canvas, talk, remembered, scene.names)
    prompt = _prompt(canvas.look, talk.width, scene)
    if scene.caption is not None and not scene.picker:
        prompt = []
    draw_talk(canvas, talk, [*_words(canvas.look, talk, scene), *prompt])


def _words(look: Look, talk: Region, scene: Scene) -> list[Line]:
    if scene.caption is not None:
        return [(scene.caption, look.text.bold)]
    if scene.hint:
        return [(line, look.good) for line in scene.hint]
    *earlier, latest = _recent_events(scene) or [""]
    lines = [*((line, look.faint) for line in earlier), (latest, look.text)]
    if scene.remark:
        return [*lines, (_remark(scene), look.good)]
    return [*lines, ("", look.text)] if talk.height > 4 else lines


def _remark(scene: Scene) -> str:
    if scene.remark is None:
        return ""
    name = scene.names[scene.remark.seat]
    return f"{name.face} {name}: {quoted(scene.remark.text)}"


def _recent_events(scene: Scene) -> list[str]:
    """Passes and draws are plain from the seats, and stay in the log."""
    return [
        line
        for event, line in story(scene.view, scene.names, max(0, len(scene.view.history) - 24))
        if not isinstance(event, Drew) and not (isinstance(event, Played) and event.move == Pass())
    ]


def _prompt(look: Look, width: int, scene: Scene) -> list[Line]:
    if scene.refusal:
        return [(scene.refusal, look.bad.bold)]
    if scene.picker:
        parts = prompts.prompt(scene.picker, scene.names)
        whole = " ".join(parts)
        return [(part, look.accent.bold) for part in ([whole] if len(whole) <= width else parts)]
    if scene.status:
        return [(scene.status, look.accent.bold)]
    if scene.between_bouts and scene.view.table:
        return [(tr("Taken.") if scene.view.taken else tr("Beaten."), look.text.bold)]
    return [("", look.text)]
