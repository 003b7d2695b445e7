"""The whole table, from its parts."""

from __future__ import annotations

from textual.geometry import Region, Size

from durak.engine import Cover, Drew
from durak.play.coaching.hints import Hint
from durak.play.mode import Mood
from durak.text import tr
from durak.text.calls import quoted
from durak.text.results import tally_line
from durak.text.story import first_move, is_pass, story
from durak.tui.canvas.canvas import Canvas, wrap
from durak.tui.canvas.chrome import Phrase, draw_buttons, draw_footer, draw_heading, draw_talk
from durak.tui.canvas.look import Look, Pen
from durak.tui.table.felt import draw_felt, draw_flights
from durak.tui.table.hand import Emphasis, draw_hand, places
from durak.tui.table.panels import draw_memory, draw_panels, room_beside_memory
from durak.tui.table.result import draw_debrief, draw_result
from durak.tui.table.scene import Backdrop, Scene
from durak.tui.table.seats import Seating, draw_seats


class TablePainter:
    """It keeps the last backdrop that it painted, and paints the rest over a copy."""

    def __init__(self) -> None:
        self._painted: tuple[Backdrop, Look, Size, Canvas] | None = None
        self._events: list[str] = []

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self._painted and self._painted[:3] == (scene.backdrop, canvas.look, canvas.size):
            canvas.copy_from(self._painted[3])
        else:
            _draw_backdrop(canvas, scene.backdrop)
            self._painted = scene.backdrop, canvas.look, canvas.size, canvas.copy()
            self._events = _recent_events(scene.backdrop)
        _draw_play(canvas, scene, self._events)


def _draw_backdrop(canvas: Canvas, backdrop: Backdrop) -> None:
    layout, view, names, score = backdrop.layout, backdrop.view, backdrop.names, backdrop.score
    draw_heading(
        canvas, backdrop.title, tally_line(view, score.tally, names) if score else "", view.rules
    )
    if not (view.result and score):
        with_initials = backdrop.remembered is not None
        draw_felt(canvas, layout, view, names, backdrop.aim)
        seating = Seating(
            names, backdrop.levels, with_initials, backdrop.between_bouts, backdrop.open_hands
        )
        draw_seats(canvas, layout, view, seating)
        if backdrop.remembered and _memory_is_in_the_talk(backdrop):
            draw_memory(canvas, layout.talk, backdrop.remembered, names)
    if layout.panels:
        draw_panels(canvas, layout.panels, backdrop)
    draw_footer(canvas, backdrop.footer)


def _draw_play(canvas: Canvas, scene: Scene, events: list[str]) -> None:
    backdrop, picker = scene.backdrop, scene.picker
    layout, view, score = backdrop.layout, backdrop.view, backdrop.score
    emphasis = Emphasis(picker.cursor, picker.marked, picker.playable) if picker else Emphasis()
    if scene.debrief:
        draw_debrief(canvas, layout.hand, scene.debrief)
    else:
        draw_hand(canvas, layout, view, scene.cards, emphasis)
    if len(scene.plan) > 1:
        _draw_plan(canvas, scene)
    if view.result and score:
        draw_result(canvas, layout, view, score, backdrop.names, scene.progress, _remark(scene))
    else:
        _draw_talk(canvas, scene, events)
    draw_buttons(canvas, Region(0, layout.talk.bottom, layout.width, 1), scene.prompt.buttons)
    if scene.beat:
        draw_flights(canvas, layout, scene.beat, scene.progress, scene.hand_order)


def _draw_plan(canvas: Canvas, scene: Scene) -> None:
    """The same number goes under each open card and under the card that is to cover it."""
    layout, view = scene.backdrop.layout, scene.backdrop.view
    in_hand, slots = places(layout, view, scene.cards), layout.slots(len(view.table))
    on_felt = {pair.attack: slot.attack for pair, slot in zip(view.table, slots, strict=False)}
    pen = Pen(canvas.look.good.colour, canvas.look.room, "bold reverse")
    for number, move in enumerate(scene.plan, 1):
        if isinstance(move, Cover) and move.card in in_hand:
            target, card = on_felt[move.target], in_hand[move.card]
            canvas.write(target.x, target.bottom, str(number), pen)
            canvas.write(
                card.x - (card.height == 1), card.bottom - (card.height == 1), str(number), pen
            )


def _memory_is_in_the_talk(backdrop: Backdrop) -> bool:
    if backdrop.remembered is None or backdrop.layout.panels:
        return False
    return backdrop.hint is None or backdrop.layout.fits_hint_and_memory


def _draw_talk(canvas: Canvas, scene: Scene, events: list[str]) -> None:
    talk = scene.backdrop.layout.talk
    if _memory_is_in_the_talk(scene.backdrop):
        talk = room_beside_memory(talk, scene.backdrop.view)
    rows = len(wrap(scene.caption.text, talk.width)) if scene.caption else 0
    fills_the_talk = rows >= talk.height and not scene.refusal  # the buttons can stand alone
    is_reading = scene.caption is not None and (fills_the_talk or not scene.picker)
    prompt = [] if is_reading else _prompt(canvas.look, talk.width, scene)
    draw_talk(canvas, talk, [*_words(canvas.look, talk, scene, events), *prompt])


def _words(look: Look, talk: Region, scene: Scene, events: list[str]) -> list[Phrase]:
    hint, has_panels = scene.backdrop.hint, scene.backdrop.layout.panels is not None
    if scene.caption and not scene.caption.mood:
        return [(scene.caption.text, look.text.bold)]
    if hint and not has_panels:
        return [(row, look.good) for row in _hint_rows(hint, talk.width, talk.height - 1)]
    *earlier, latest = events or [""]
    lines = [*((line, look.faint) for line in earlier), (latest, look.text)]
    if scene.caption:
        pen = {Mood.GOOD: look.good, Mood.BAD: look.bad, Mood.NEUTRAL: look.text}
        return [*lines, (scene.caption.text, pen[scene.caption.mood or Mood.NEUTRAL].bold)]
    if scene.remark:
        return [*lines, (_remark(scene), look.good)]
    return [*lines, ("", look.text)] if talk.height > 5 else lines


def _hint_rows(hint: Hint, width: int, height: int) -> list[str]:
    """The reason, then as many whole choices as there is room for, and then any warning."""
    rows = wrap(hint.headline, width)
    for versions in (hint.rankings, [hint.warning]):
        wrapped = (wrap(text, width) for text in versions if text)
        rows += next((more for more in wrapped if len(rows) + len(more) <= height), [])
    return rows[:height]


def _remark(scene: Scene) -> str:
    if scene.remark is None:
        return ""
    name = scene.backdrop.names[scene.remark.seat]
    return f"{name.face} {name}: {quoted(scene.remark.text)}"


def _recent_events(backdrop: Backdrop) -> list[str]:
    """Passes and draws are plain from the seats."""
    history, most = (
        backdrop.view.history,
        2 if backdrop.layout.panels else backdrop.layout.talk.height,
    )
    # Hands that lie face up need no list of the cards that were known from the start.
    first = first_move(history) if backdrop.open_hands else 0
    worth_telling = [
        place
        for place in range(max(first, len(history) - 24), len(history))
        if not (isinstance(history[place], Drew) or is_pass(history[place]))
    ]
    return [next(story(backdrop.view, backdrop.names, place))[1] for place in worth_telling[-most:]]


def _prompt(look: Look, width: int, scene: Scene) -> list[Phrase]:
    view = scene.backdrop.view
    if scene.refusal:
        return [(scene.refusal, look.bad.bold)]
    if parts := scene.prompt.sentences:
        whole = " ".join(parts)
        if len(whole) > width and scene.backdrop.hint:  # the hint needs the row more
            whole = parts[-1]
        return [(part, look.accent.bold) for part in ([whole] if len(whole) <= width else parts)]
    if scene.backdrop.between_bouts and view.table:
        return [(tr("Taken.") if view.taken else tr("Beaten."), look.text.bold)]
    return [("", look.text)]
