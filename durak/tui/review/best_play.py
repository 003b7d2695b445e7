"""Step through the best play of a solved ending, on the table."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.geometry import Region

from durak.engine import AnyMove, Played, View
from durak.play.coaching.choice import Choice
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.story import story, verdict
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
from durak.tui.canvas.look import Look
from durak.tui.page import Page
from durak.tui.table.hand import Emphasis, draw_hand, reading_order
from durak.tui.table.layout import fits, layout_for
from durak.tui.table.position import draw_position


class BestPlayScreen(Page):
    """Step n shows the position after n moves of the line, and names the move that comes next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        ("left,up,backspace", "step(-1)"),
        ("right,down,space", "step(1)"),
        ("enter", "go_on"),
        ("home", "step(-99999)"),
        ("end", "step(99999)"),
        ("escape,e", "back"),
        ("question_mark", "help"),
    ]

    def __init__(self, sitting: Sitting, choice: Choice, move: AnyMove) -> None:
        super().__init__(sitting)
        self.step = 0
        self._choice = choice
        self._move = move
        self._views: list[View] = []
        """Empty until the line has been worked out."""

    def compose(self) -> ComposeResult:
        yield self.easel(self._draw)

    def on_mount(self) -> None:
        self.start(self._work_out, "line")

    async def _work_out(self) -> None:
        self._views = await think(partial(self._choice.line, self._move))
        self.repaint()

    @property
    def _is_at_end(self) -> bool:
        return self.step == len(self._views) - 1

    def action_step(self, by: int) -> None:
        self.step = max(0, min(self.step + by, len(self._views) - 1))
        self.repaint()

    def action_go_on(self) -> None:
        if self._is_at_end:
            self.action_back()
        else:
            self.action_step(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_step(-1)

    def on_mouse_scroll_down(self) -> None:
        self.action_step(1)

    def _draw(self, canvas: Canvas) -> None:
        if not fits(canvas.size):
            return
        view, *later = self._views[self.step :] or [self._choice.view]
        layout, total = layout_for(canvas.size, view.rules.players), len(self._views) - 1
        aside = tr("move {number} of {total}", number=min(self.step + 1, total), total=total)
        draw_heading(canvas, tr("Best play to the end"), aside if total > 0 else "", view.rules)
        draw_position(canvas, layout, view, self._choice.names)
        coming = later[0].history[len(view.history)] if later else None
        emphasis = Emphasis(marked=coming.move.revealed if isinstance(coming, Played) else ())
        cards = reading_order(layout, view, self.sitting.settings.hand_order)
        draw_hand(canvas, layout, view, cards, emphasis)
        draw_talk(canvas, layout.talk, self._words(canvas.look, view, later))
        label = tr("Back") if self._is_at_end else tr("Next move")
        row = Region(0, layout.talk.bottom, layout.width, 1)
        draw_buttons(canvas, row, [Button("enter", label, "go_on", lit=True)] * bool(self._views))
        draw_footer(
            canvas,
            [
                Button("←", tr("back"), "step(-1)"),
                Button("→", tr("next"), "step(1)"),
                Button("esc", tr("close"), "back"),
            ],
        )

    def _words(self, look: Look, view: View, later: list[View]) -> list[Phrase]:
        if not self._views:
            return [(tr("The coach is thinking…"), look.faint)]
        names, start = self._choice.names, len(self._choice.view.history)
        so_far = [(line, look.faint) for _, line in story(view, names, start)]
        if later:
            _, line = next(story(later[0], names, len(view.history)))
            return [*so_far, (tr("Next: {event}", event=line), look.accent.bold)]
        ending = verdict(view, names) if view.result else tr("The coach can see no further.")
        return [*so_far, (ending, look.accent.bold)]
