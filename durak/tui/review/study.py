"""The two ways to study a move: try any move, or be shown the better one."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.geometry import Region

from durak.coach.grades import Grade
from durak.engine import AnyMove, Cards, Played, View
from durak.play.coaching import DEADLINE_SECONDS, Answer, Choice, Demonstration
from durak.play.commands import BACK, CHOOSE, ENTER, HAND, HELP, Action, Command, Refused
from durak.play.decision import move_buttons
from durak.play.mode import Mode
from durak.play.move_picker import MovePicker
from durak.play.sitting import Sitting
from durak.text import later, tr
from durak.text.story import is_pass, story
from durak.text.words import explain, move_name, sentence
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import (
    Phrase,
    draw_buttons,
    draw_heading,
    draw_talk,
    first_rows,
    make_room,
)
from durak.tui.canvas.look import Look
from durak.tui.commands import STEP, TO_AN_END, UNLISTED_HELP
from durak.tui.page import CanvasPage
from durak.tui.table.hand import Emphasis, HandControls, draw_hand, reading_order
from durak.tui.table.layout import Layout, layout_for
from durak.tui.table.seats import draw_position


def _draw_lines(canvas: Canvas, layout: Layout, lines: Sequence[Phrase]) -> None:
    """The last line is the coach's. If it is too long, it is its end that is left out."""
    *earlier, last = lines
    talk = make_room(canvas, layout.talk, last[0])
    draw_talk(canvas, talk, [*earlier, *first_rows([last], talk)])


class TryScreen(CanvasPage):
    """Grades any move that the player points at. The hand works as at the table."""

    def __init__(
        self,
        sitting: Sitting,
        choice: Choice,
        move: AnyMove,
        play_on: Callable[[AnyMove], Mode] | None = None,
    ) -> None:
        """It starts on `move`. With `play_on`, Enter plays the move and goes on against bots."""
        super().__init__(sitting)
        self._choice = choice
        self._play_on = play_on
        self._answers: dict[AnyMove, Answer] = {}
        self._hand = HandControls(MovePicker(choice.view), self._cards, self._point_at)
        self._hand.picker.select(move)

    @property
    def commands(self) -> Sequence[Command]:
        others = (command for command in HAND if command != CHOOSE)
        return CHOOSE.labelled(later("another move")), *others, HELP, BACK._replace(keys="escape w")

    def controls(self) -> HandControls:
        return self._hand

    def on_mount(self) -> None:
        self._choice.study()
        self._ask_the_coach()

    @property
    def _places(self) -> Layout:
        return layout_for(self.size, self._choice.view.rules.players)

    def _cards(self) -> Cards:
        return reading_order(self._places, self._choice.view, self.sitting.settings.hand_order)

    def _point_at(self, move: AnyMove) -> None:
        if error := self._choice.view.objection(move):
            raise Refused(sentence(explain(error)))
        self._hand.picker.select(move)

    def perform(self, action: Action) -> None:
        super().perform(action)
        self._ask_the_coach()

    def _ask_the_coach(self) -> None:
        move = self._hand.picker.move

        async def ask() -> None:
            answer = await think(partial(self._choice.why_not, move), 2 * DEADLINE_SECONDS)
            self._answers[move] = answer
            self.repaint()

        if self.is_active and self._hand.picker.is_legal(move) and move not in self._answers:
            self.start(ask, "answer")

    def do_enter(self) -> None:
        picker = self._hand.picker
        if self._play_on and picker.is_legal(picker.move):
            self.open_table(self._play_on(picker.move))

    def draw(self, canvas: Canvas) -> None:
        view, picker, layout = self._choice.view, self._hand.picker, self._places
        if self._play_on:
            draw_heading(canvas, tr("Try it"), rules=view.rules)
        else:
            draw_heading(canvas, tr("Why not this?"), tr("nothing is played here"), view.rules)
        draw_position(canvas, layout, view, self._choice.names, picker.aim)
        emphasis = Emphasis(picker.cursor, picker.marked, picker.playable)
        draw_hand(canvas, layout, view, self._cards(), emphasis)
        lines = self._answer(canvas.look)
        _draw_lines(canvas, layout, lines)
        buttons = [each._replace(lit=False) for each in move_buttons(picker) if each.key != "enter"]
        if self._play_on and picker.is_legal(picker.move):
            buttons.insert(0, ENTER.button(tr("Play it"), lit=True))
        draw_buttons(canvas, Region(0, layout.talk.bottom, layout.width, 1), buttons)
        self.draw_footer(canvas)

    def _answer(self, look: Look) -> list[Phrase]:
        view, move = self._choice.view, self._hand.picker.move
        if self.refusal:
            return [(self.refusal, look.bad.bold)]
        if error := view.objection(move):
            return [(sentence(explain(error)), look.faint)]
        question = tr("What if you {move}?", move=move_name(move, view))
        if answer := self._answers.get(move):
            pen = look.good if answer.grade <= Grade.GOOD else look.bad
            return [(question, look.accent.bold), (answer.words, pen)]
        return [(question, look.accent.bold), (tr("The coach is thinking…"), look.faint)]


class ShowScreen(CanvasPage):
    """Steps through the better line. Each step names the move to come, and the last the point."""

    WHEEL = "left", "right"

    def __init__(self, sitting: Sitting, choice: Choice, instead_of: AnyMove | None = None) -> None:
        super().__init__(sitting)
        self.step = 0
        self._choice = choice
        self._instead_of = instead_of
        self.line = Demonstration([choice.view], "")
        """Only the first position, until the line has been worked out."""

    @property
    def commands(self) -> Sequence[Command]:
        return STEP, TO_AN_END, ENTER, BACK._replace(keys="escape e"), UNLISTED_HELP

    def on_mount(self) -> None:
        self.start(self._work_out, "line")

    async def _work_out(self) -> None:
        self.line = await think(partial(self._choice.show, self._instead_of))
        self.repaint()

    @property
    def _last_step(self) -> int:
        return len(self.line.views) - 1

    def do_step(self, by: int) -> None:
        self.step = max(0, min(self.step + by, self._last_step))

    def do_enter(self) -> None:
        if self.step == self._last_step > 0:
            self.do_back()
        else:
            self.do_step(1)

    def draw(self, canvas: Canvas) -> None:
        view, *later = self.line.views[self.step :]
        layout, total = layout_for(canvas.size, view.rules.players), self._last_step
        aside = tr("step {number} of {total}", number=self.step + 1, total=total + 1)
        draw_heading(canvas, tr("Show me"), aside if total else "", view.rules)
        draw_position(canvas, layout, view, self._choice.names)
        coming = self._next_move(view, later[0]) if later else None
        emphasis = Emphasis(marked=coming[0].move.revealed if coming else ())
        cards = reading_order(layout, view, self.sitting.settings.hand_order)
        draw_hand(canvas, layout, view, cards, emphasis)
        if total:
            words = tr("Next: {event}", event=coming[1]) if coming else self.line.point
            lines = [*self._so_far(canvas.look, view), (words, canvas.look.accent.bold)]
            button = ENTER.button(tr("Next move") if later else tr("Back"), lit=True)
            draw_buttons(canvas, Region(0, layout.talk.bottom, layout.width, 1), [button])
        else:
            lines = [(tr("The coach is thinking…"), canvas.look.faint)]
        _draw_lines(canvas, layout, lines)
        self.draw_footer(canvas)

    def _next_move(self, view: View, following: View) -> tuple[Played, str]:
        """The move that leads to the following view, in words too. It is a pass only if all are."""
        events = story(following, self._choice.names, len(view.history))
        moves = [(event, words) for event, words in events if isinstance(event, Played)]
        return next((move for move in moves if not is_pass(move[0])), moves[0])

    def _so_far(self, look: Look, view: View) -> list[Phrase]:
        events = story(view, self._choice.names, len(self._choice.view.history))
        return [(words, look.faint) for event, words in events if not is_pass(event)]
