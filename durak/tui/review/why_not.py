"""Why not this? Point at any legal move, and read its chance and what goes wrong."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual import actions
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from durak.coach.grades import Grade
from durak.engine import AnyMove, Cards
from durak.play.coaching.choice import Answer, Choice
from durak.play.sitting import Sitting
from durak.play.table import Refused
from durak.text import tr
from durak.text.words import explain, move_name, sentence
from durak.tui import prompts
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import (
    Button,
    Phrase,
    draw_buttons,
    draw_footer,
    draw_heading,
    draw_talk,
)
from durak.tui.canvas.easel import Easel
from durak.tui.canvas.look import Look
from durak.tui.keys import TABLE_KEYS
from durak.tui.navigation import ToLine
from durak.tui.page import Page
from durak.tui.table.hand import Emphasis, draw_hand, reading_order
from durak.tui.table.hand_controls import HandControls
from durak.tui.table.layout import Layout, fits, layout_for
from durak.tui.table.position import draw_position
from durak.tui.table.runner import DEADLINE_SECONDS


class WhyNotScreen(Page):
    """The hand works as at the table, except that a move is only pointed at and never made."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *((key, f"point({do!r})") for key, do in TABLE_KEYS.items() if do.startswith("hand.")),
        ("e,enter", "line"),
        ("escape,w", "back"),
        ("question_mark", "help"),
    ]

    def __init__(self, sitting: Sitting, choice: Choice, move: AnyMove) -> None:
        super().__init__(sitting)
        self._choice = choice
        self._refusal = ""
        self._answers: dict[AnyMove, Answer] = {}
        self._hand = HandControls(choice.view, self._cards, self._ask_about)
        self._hand.select(move)

    def compose(self) -> ComposeResult:
        yield self.easel(self._draw)

    def on_mount(self) -> None:
        self.start(self._study, "study")
        self._look_into_the_move()

    async def _study(self) -> None:
        await think(self._choice.study, DEADLINE_SECONDS)

    @property
    def _places(self) -> Layout:
        return layout_for(self.size, self._choice.view.rules.players)

    def _cards(self) -> Cards:
        return reading_order(self._places, self._choice.view, self.sitting.settings.hand_order)

    def _ask_about(self, move: AnyMove) -> None:
        if error := self._choice.view.objection(move):
            raise Refused(sentence(explain(error)))
        self._hand.select(move)

    async def on_easel_pressed(self, event: Easel.Pressed) -> None:
        if event.action.startswith("hand."):
            event.prevent_default()
            self.action_point(event.action)

    def action_point(self, action: str) -> None:
        _, name, arguments = actions.parse(action)
        self._refusal = ""
        try:
            self._hand.run(name, *arguments)
        except Refused as refusal:
            self._refusal = str(refusal)
        self._look_into_the_move()
        self.repaint()

    def _look_into_the_move(self) -> None:
        move = self._hand.picker.move

        async def ask() -> None:
            answer = await think(partial(self._choice.why_not, move), 2 * DEADLINE_SECONDS)
            self._answers[move] = answer
            self.repaint()

        if self._hand.picker.is_legal(move) and move not in self._answers:
            self.start(ask, "answer")

    @property
    def _has_line(self) -> bool:
        answer = self._answers.get(self._hand.picker.move)
        return answer is not None and answer.has_line

    def action_line(self) -> None:
        if self._has_line:
            self.go(ToLine(self._choice, self._hand.picker.move))

    def _draw(self, canvas: Canvas) -> None:
        if not fits(canvas.size):
            return
        view, picker, layout = self._choice.view, self._hand.picker, self._places
        draw_heading(canvas, tr("Why not this?"), tr("nothing is played here"), view.rules)
        draw_position(canvas, layout, view, self._choice.names, picker.aim)
        emphasis = Emphasis(picker.cursor, picker.marked, picker.playable)
        draw_hand(canvas, layout, view, self._cards(), emphasis)
        draw_talk(canvas, layout.talk, self._answer(canvas.look))
        buttons = [Button("enter", tr("Show the line"), "line")] * self._has_line
        buttons += [button for button in prompts.buttons(picker) if button.action != "enter"]
        draw_buttons(canvas, Region(0, layout.talk.bottom, layout.width, 1), buttons)
        draw_footer(
            canvas,
            [
                Button("←→", tr("another move"), "hand.step(1)"),
                Button("?", tr("help"), "help"),
                Button("esc", tr("back"), "back"),
            ],
        )

    def _answer(self, look: Look) -> list[Phrase]:
        view, move = self._choice.view, self._hand.picker.move
        if self._refusal:
            return [(self._refusal, look.bad.bold)]
        if error := view.objection(move):
            return [(sentence(explain(error)), look.faint)]
        question = tr("What if you {move}?", move=move_name(move, view))
        if answer := self._answers.get(move):
            pen = look.good if answer.grade <= Grade.GOOD else look.bad
            return [(question, look.accent.bold), (answer.words, pen)]
        return [(question, look.accent.bold), (tr("The coach is thinking…"), look.faint)]
