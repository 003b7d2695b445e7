"""The log of a game, bout by bout."""

from __future__ import annotations

from collections.abc import Sequence

from durak.engine import Played, View
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.story import is_pass, story
from durak.tui.reading.prose import Paragraph, heading
from durak.tui.reading.screen import ReaderScreen


class LogScreen(ReaderScreen):
    def __init__(self, sitting: Sitting, view: View, names: Sequence[str]) -> None:
        paragraphs, bouts, in_bout = [Paragraph()], 0, False
        for event, line in story(view, names):
            if isinstance(event, Played) and not in_bout:
                bouts += 1
                paragraphs += heading(tr("Bout {number}", number=bouts))
            in_bout = isinstance(event, Played)
            if not is_pass(event):
                paragraphs.append(Paragraph(line))
        super().__init__(sitting, tr("Game log"), paragraphs)

    def on_mount(self) -> None:
        self.scroller.scroll_end(animate=False)
