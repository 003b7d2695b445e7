"""The one way in which a share code is shown and copied."""

from __future__ import annotations

from durak.play.sitting import Sitting
from durak.records.codes import write_code
from durak.records.record import Record
from durak.text import tr
from durak.tui.reading.prose import Paragraph
from durak.tui.reading.screen import ReaderScreen


class ShareScreen(ReaderScreen):
    def __init__(self, sitting: Sitting, record: Record) -> None:
        """Raises `Problem` if the record has no code."""
        self._code = write_code(record)
        copied = tr(
            "It has been copied, if your terminal allows that. If not, hold Shift, select it with "
            "the mouse and copy it as usual. Line breaks in it do no harm."
        )
        opened = tr(
            "To open it, paste it into the game, or give it to any durak command in place of a "
            "file. It holds the cards and the moves, and no names."
        )
        texts = ["", self._code, "", copied, "", opened]
        super().__init__(sitting, tr("Share code"), [*map(Paragraph, texts)])

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._code)
