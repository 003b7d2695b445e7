"""Ask for a share code or a file, and open it on the analysis board."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Input, Static

from durak.engine import Problem
from durak.play.commands import (
    Command,
)
from durak.play.sitting import Sitting
from durak.records.codes import is_code
from durak.records.files import read_one_record
from durak.records.record import Record
from durak.text import later, tr
from durak.text.words import explain
from durak.tui.background import answer_of, think
from durak.tui.canvas.canvas import Canvas
from durak.tui.commands import (
    BACK,
)
from durak.tui.page import WIDGETS_CSS, Page


class OpenRecordScreen(Page):
    CSS_PATH = WIDGETS_CSS

    def __init__(self, sitting: Sitting, chosen: Callable[[Record], None]) -> None:
        super().__init__(sitting)
        self._chosen = chosen
        self._field = Input(compact=True)
        self._note = Static(markup=False, id="note")

    @property
    def commands(self) -> Sequence[Command]:
        return Command("open", "enter", label=later("open")), BACK

    def compose(self) -> ComposeResult:
        yield self.easel(_draw_title, "title")
        yield self._field
        yield self._note
        yield self.easel(self.draw_footer, "footer")

    def on_input_changed(self) -> None:
        self._note.update("")

    def do_open(self) -> None:
        self.start(partial(self._open, self._field.value.strip().strip("'\"")), "open")

    async def _open(self, text: str) -> None:
        try:
            record = await (self._read(text) if text else self._last_game())
        except Problem as problem:
            self._note.update(Content.styled(explain(problem), "bold $bad-ink"))
        else:
            if self.is_active:
                self._chosen(record)

    async def _read(self, text: str) -> Record:
        path = text if is_code(text) else os.path.expanduser(text)
        source = os.path.join(os.curdir, path) if path == "-" else path  # not standard input
        return await think(lambda expired: read_one_record(source))

    async def _last_game(self) -> Record:
        for saved in await answer_of(self.sitting.saver.latest(True), self, otherwise=[]):
            return saved.series.record
        raise Problem("there is no finished game to open")


def _draw_title(canvas: Canvas) -> None:
    look, area = canvas.look, Region(0, 0, canvas.width, canvas.height)
    canvas.centre(area, 0, tr("Open a game"), look.accent.bold)
    canvas.centre(
        area, 2, tr("Paste a share code, or type the name of a record's file."), look.text
    )
    canvas.centre(area, 3, tr("With nothing typed, Enter opens your last game."), look.faint)
