"""Paints a `Scene`: the felt, the seats, the hand, the panels, and the lines of talk."""

from textual.geometry import Region, Size

from durak.engine import Cover, Drew
from durak.play.coaching import Hint
from durak.play.mode import Mood
from durak.text import tr
from durak.text.calls import quoted
from durak.text.results import tally_line
from durak.text.story import first_move, for_onlooker, is_pass, line_of
from durak.tui.canvas.canvas import Canvas, wrap, wrap_evenly
from durak.tui.canvas.chrome import (
    Phrase,
    draw_buttons,
    draw_footer,
    draw_heading,
    draw_talk,
    make_room,
)
from durak.tui.canvas.look import Look, Pen
from durak.tui.table.felt import draw_felt, draw_flights
from durak.tui.table.hand import Emphasis, draw_hand, places
from durak.tui.table.panels import draw_memory, draw_panels, room_beside_memory
from durak.tui.table.result import draw_debrief, draw_result
from durak.tui.table.scene import Backdrop, Scene
from durak.tui.table.seats import Seating, draw_seats

EVENTS_BESIDE_LOG = 4
"""The most events under the felt while the log has a panel of its own."""


class TablePainter:
    """Paints scenes. It keeps the last backdrop, so that a key repaints only what lies on it."""

    def __init__(self, says_you: bool = True) -> None:
        """Without `says_you`, events call the viewer's seat by its name, like any other."""
        self._says_you = says_you
        self._painted: tuple[Backdrop, Look, Size, Canvas] | None = None
        self._events: dict[int, str] = {}

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self._painted and self._painted[:3] == (scene.backdrop, canvas.look, canvas.size):
            canvas.copy_from(self._painted[3])
        else:
            view = scene.backdrop.view
            told = scene.backdrop._replace(view=view if self._says_you else for_onlooker(view))
            _draw_backdrop(canvas, scene.backdrop)
            if told.layout.panels:
                draw_panels(canvas, told.layout.panels, told)
            self._painted = scene.backdrop, canvas.look, canvas.size, canvas.copy()
            self._events = _recent_events(told)
        _draw_play(canvas, scene, self._events)


def _draw_backdrop(canvas: Canvas, backdrop: Backdrop) -> None:
    layout, view, names, score = backdrop.layout, backdrop.view, backdrop.names, backdrop.score
    draw_heading(
        canvas, backdrop.title, tally_line(view, score.tally, names) if score else "", view.rules
    )
    if not (view.result and score):
        draw_felt(canvas, layout, view, names, backdrop.aim)
        seating = Seating(
            names,
            backdrop.levels,
            bout_is_over=backdrop.between_bouts,
            open_hands=backdrop.open_hands,
        )
        draw_seats(canvas, layout, view, seating)
        if backdrop.remembered and _memory_is_in_the_talk(backdrop):
            draw_memory(canvas, layout.talk, backdrop.remembered, names)
    draw_footer(canvas, backdrop.footer)


def _draw_play(canvas: Canvas, scene: Scene, events: dict[int, str]) -> None:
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
    if scene.step:
        draw_flights(canvas, layout, scene.step, scene.progress, scene.hand_order)


def _draw_plan(canvas: Canvas, scene: Scene) -> None:
    """A hint's whole defence: each open card and the card to cover it get the same number."""
    layout, view = scene.backdrop.layout, scene.backdrop.view
    in_hand, slots = places(layout, view, scene.cards), layout.slots(len(view.table))
    on_felt = {pair.attack: slot.attack for pair, slot in zip(view.table, slots, strict=False)}
    pen = Pen(canvas.look.good.colour, canvas.look.room, "bold reverse")
    for number, move in enumerate(scene.plan, 1):
        if isinstance(move, Cover) and move.card in in_hand:
            target, card = on_felt[move.target], in_hand[move.card]
            canvas.write(target.x, target.bottom, str(number), pen)
            is_in_grid = card.height == 1
            x, y = (card.x - 1, card.y) if is_in_grid else (card.x, card.bottom)
            canvas.write(x, y, str(number), pen)


def _memory_is_in_the_talk(backdrop: Backdrop) -> bool:
    if backdrop.remembered is None or backdrop.layout.panels:
        return False
    return backdrop.hint is None or backdrop.layout.fits_hint_and_memory


def _draw_talk(canvas: Canvas, scene: Scene, events: dict[int, str]) -> None:
    """The lines under the felt: a caption, a hint or the latest events, and then the prompt."""
    talk = scene.backdrop.layout.talk
    if _memory_is_in_the_talk(scene.backdrop):
        talk = room_beside_memory(talk, scene.backdrop.view)
    elif scene.caption:
        talk = make_room(canvas, talk, scene.caption.text)
    rows = len(wrap(scene.caption.text, talk.width)) if scene.caption else 0
    # A caption replaces the prompt if it is too long to share the room. The buttons remain.
    fills_the_talk = rows >= talk.height and not scene.refusal
    is_reading = scene.caption is not None and (fills_the_talk or not scene.picker)
    prompt = [] if is_reading else _prompt(canvas.look, talk.width, scene)
    look, hint, caption = canvas.look, scene.backdrop.hint, scene.caption
    if caption and not caption.mood:
        lines = [(caption.text, look.text.bold), *prompt]
    elif hint and not scene.backdrop.layout.panels:
        advice = _hint_rows(hint, talk.width, talk.height - 1)
        lines = [*((row, look.good) for row in advice), *prompt]
    else:
        lines = prompt
        if caption and caption.mood:
            pens = {Mood.GOOD: look.good, Mood.BAD: look.bad, Mood.NEUTRAL: look.text}
            lines = [(caption.text, pens[caption.mood].bold), *prompt]
        elif talk.height > 5:
            lines = [("", look.text), *prompt]
        lines = _after_as_many_as_fit(_events_and_remark(look, scene, events), lines, talk)
    draw_talk(canvas, talk, lines)


def _after_as_many_as_fit(earlier: list[Phrase], lines: list[Phrase], talk: Region) -> list[Phrase]:
    """`lines`, preceded by as many of the last `earlier` ones as fit whole."""
    rows_left = talk.height - sum(len(wrap(text, talk.width)) or 1 for text, _ in lines)
    for line in reversed(earlier):
        rows_left -= len(wrap(line[0], talk.width))
        if rows_left >= 0:
            lines = [line, *lines]
    return lines


def _events_and_remark(look: Look, scene: Scene, events: dict[int, str]) -> list[Phrase]:
    """The latest events. A remark stands where it was said, so later moves push it out."""
    latest = max(events, default=0)
    lines = [(line, look.text if place == latest else look.faint) for place, line in events.items()]
    if scene.remark and (earlier := sum(place < scene.remark.place for place in events)):
        lines.insert(earlier, (_remark(scene), look.good))
    return lines


def _hint_rows(hint: Hint, width: int, height: int) -> list[str]:
    """The reason, then as many whole choices as there is room for, and then any warning."""
    rows = wrap_evenly(hint.headline, width)
    for versions in (hint.rankings, [hint.warning]):
        wrapped = (wrap(text, width) for text in versions if text)
        rows += next((more for more in wrapped if len(rows) + len(more) <= height), [])
    return rows[:height]


def _remark(scene: Scene) -> str:
    if scene.remark is None:
        return ""
    name = scene.backdrop.names[scene.remark.seat]
    return f"{name.face} {name}: {quoted(scene.remark.text)}"


def _recent_events(backdrop: Backdrop) -> dict[int, str]:
    """The latest events by their place in the history. The seats show passes and draws."""
    view, layout = backdrop.view, backdrop.layout
    # Hands that lie face up need no list of the cards that were known from the start.
    first = first_move(view.history) if backdrop.open_hands else 0
    worth_telling = [
        place
        for place in range(max(first, len(view.history) - 24), len(view.history))
        if not (isinstance(view.history[place], Drew) or is_pass(view.history[place]))
    ]
    most = EVENTS_BESIDE_LOG if layout.panels else layout.talk.height
    return {place: line_of(view, backdrop.names, place) for place in worth_telling[-most:]}


def _prompt(look: Look, width: int, scene: Scene) -> list[Phrase]:
    """A refusal, or else what Enter will do, or else how the bout has just ended."""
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
