"""The one way in which a share code is shown and copied."""

from __future__ import annotations

from textual.app import App

from durak.engine import Problem
from durak.play.sitting import Sitting
from durak.records.codes import write_code
from durak.records.record import Record
from durak.text import tr
from durak.text.words import explain, sentence
from durak.tui.reading.help import Paragraph
from durak.tui.reading.screen import ReaderScreen


def share(app: App[None], sitting: Sitting, record: Record) -> None:
    try:
        code = write_code(record)
    except Problem as problem:
        app.notify(sentence(explain(problem)), markup=False)
        return
    app.copy_to_clipboard(code)
    copied = tr(
        "It has been copied, if your terminal allows that. If not, hold Shift, select it with "
        "the mouse and copy it as usual. Line breaks in it do no harm."
    )
    opened = tr(
        "To open it, paste it into the game, or give it to any durak command in place of a file. "
        "It holds the cards and the moves, and no names."
    )
    texts = ["", code, "", copied, "", opened]
    app.push_screen(ReaderScreen(sitting, tr("Share code"), [*map(Paragraph, texts)]))
