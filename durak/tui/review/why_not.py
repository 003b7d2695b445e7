"""Why not this? Point at any legal move, and read its chance and what goes wrong."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from durak.coach.grades import Grade
from durak.engine import AnyMove, Cards
from durak.play.coaching.choice import DEADLINE_SECONDS, Answer, Choice
from durak.play.commands import (
    BEST_PLAY,
    CHOOSE,
    ENTER,
    HAND,
    HELP,
    Action,
    Command,
    Refused,
)
from durak.play.decision import move_buttons
from durak.play.move_picker import MovePicker
from durak.play.sitting import Sitting
from durak.text import later, tr
from durak.text.words import explain, move_name, sentence
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import (
    Phrase,
    draw_buttons,
    draw_heading,
    draw_talk,
)
from durak.tui.canvas.look import Look
from durak.tui.commands import (
    BACK,
)
from durak.tui.page import CanvasPage
from durak.tui.review.best_play import BestPlayScreen
from durak.tui.table.hand import Emphasis, HandControls, draw_hand, reading_order
from durak.tui.table.layout import Layout, layout_for
from durak.tui.table.seats import draw_position

_SHOW_LINE = BEST_PLAY._replace(keys="enter e")
_COMMANDS = (
    _SHOW_LINE,
    CHOOSE.labelled(later("another move")),
    *(command for command in HAND if command not in (CHOOSE, ENTER)),
    HELP,
    BACK._replace(keys="escape w"),
)


class WhyNotScreen(CanvasPage):
    """The hand works as at the table, except that a move is only pointed at and never made."""

    def __init__(self, sitting: Sitting, choice: Choice, move: AnyMove) -> None:
        super().__init__(sitting)
        self._choice = choice
        self._answers: dict[AnyMove, Answer] = {}
        self._hand = HandControls(MovePicker(choice.view), self._cards, self._ask_about)
        self._hand.picker.select(move)

    @property
    def commands(self) -> Sequence[Command]:
        return _COMMANDS

    def controls(self) -> HandControls:
        return self._hand

    def on_mount(self) -> None:
        self._choice.study()
        self._look_into_the_move()

    @property
    def _places(self) -> Layout:
        return layout_for(self.size, self._choice.view.rules.players)

    def _cards(self) -> Cards:
        return reading_order(self._places, self._choice.view, self.sitting.settings.hand_order)

    def _ask_about(self, move: AnyMove) -> None:
        if error := self._choice.view.objection(move):
            raise Refused(sentence(explain(error)))
        self._hand.picker.select(move)

    def perform(self, action: Action) -> None:
        super().perform(action)
        self._look_into_the_move()

    def _look_into_the_move(self) -> None:
        move = self._hand.picker.move

        async def ask() -> None:
            answer = await think(partial(self._choice.why_not, move), 2 * DEADLINE_SECONDS)
            self._answers[move] = answer
            self.repaint()

        if self.is_active and self._hand.picker.is_legal(move) and move not in self._answers:
            self.start(ask, "answer")

    @property
    def _has_line(self) -> bool:
        answer = self._answers.get(self._hand.picker.move)
        return answer is not None and answer.has_line

    def do_best_play(self) -> None:
        if self._has_line:
            self.go(BestPlayScreen(self.sitting, self._choice, self._hand.picker.move))

    def draw(self, canvas: Canvas) -> None:
        view, picker, layout = self._choice.view, self._hand.picker, self._places
        draw_heading(canvas, tr("Why not this?"), tr("nothing is played here"), view.rules)
        draw_position(canvas, layout, view, self._choice.names, picker.aim)
        emphasis = Emphasis(picker.cursor, picker.marked, picker.playable)
        draw_hand(canvas, layout, view, self._cards(), emphasis)
        draw_talk(canvas, layout.talk, self._answer(canvas.look))
        buttons = [_SHOW_LINE.button(tr("Show the line"))] * self._has_line
        buttons += [button for button in move_buttons(picker) if button.key != "enter"]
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
