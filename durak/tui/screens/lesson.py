"""The lesson, on the real table. The moves are scripted, and nothing is saved."""

from __future__ import annotations

from durak.engine import AnyMove, Pass
from durak.play.lesson_script import CHAPTERS, Step
from durak.text import tr
from durak.text.words import move_name
from durak.tui.draw.canvas import Canvas
from durak.tui.draw.chrome import Button, draw_talk
from durak.tui.draw.layout import Layout
from durak.tui.move_picker import MovePicker
from durak.tui.screens.table import TableScreen


class LessonScreen(TableScreen):
    def __init__(self, chapter: int = 0) -> None:
        super().__init__(CHAPTERS[chapter].series())
        self.chapter = chapter
        self.steps = list(CHAPTERS[chapter].steps)
        self.caption = ""
        self.is_reading = False

    def save(self) -> None:
        pass

    @property
    def step(self) -> Step:
        return self.steps[0]

    async def play_until_needed(self) -> None:
        await self.catch_up()
        while self.steps:
            self.caption = self.step.text or self.caption
            if self.step.text:
                self.is_reading = self.step.move is None
                self.choice = None if self.is_reading else MovePicker(self.shown)
                self.action_hint()
                self.ask(self.choice)
                return
            await self.pace.wait(2)
            self.series = self.series.play(self.steps.pop(0).move or Pass())
            await self.catch_up()
        if self.chapter + 1 < len(CHAPTERS):
            self.durak.go_to(LessonScreen(self.chapter + 1))
        else:
            self.durak.open_set_up()

    @property
    def is_needed(self) -> bool:
        return self.is_reading or self.choice is not None

    def commit(self, move: AnyMove) -> None:
        if self.step.move not in (None, move):
            wanted = move_name(self.step.move or move, self.shown)
            self.refusal = tr("That is allowed, but for the lesson: {move}.", move=wanted)
            return
        del self.steps[0]
        self.caption = ""
        super().commit(move)

    def action_play(self) -> None:
        if self.is_reading:
            self.is_reading = False
            del self.steps[0]
            self.carry_on()
        else:
            super().action_play()

    def action_hint(self) -> None:
        if self.step.move:
            self.select(self.step.move)

    def heading(self) -> tuple[str, str]:
        return tr(
            "Lesson · part {number} of {total}", number=self.chapter + 1, total=len(CHAPTERS)
        ), ""

    def draw_talk(self, canvas: Canvas, layout: Layout, memory: bool) -> None:
        prompt = self.prompt(canvas, layout.talk.width) if self.choice else []
        draw_talk(canvas, layout.talk, [(tr(self.caption), canvas.look.text.bold), *prompt])

    def buttons(self) -> list[Button]:
        return (
            [Button("enter", tr("Go on"), "play", lit=True)]
            if self.is_reading
            else super().buttons()
        )
