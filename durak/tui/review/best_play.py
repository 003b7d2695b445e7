"""Step through a line on the table: best play in a solved ending, or else likely play."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual.geometry import Region

from durak.engine import AnyMove, Played, View
from durak.play.coaching.choice import Choice
from durak.play.commands import (
    ENTER,
    Command,
)
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.story import story, verdict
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
    CLOSE,
    STEP_BACK,
    STEP_ON,
    TO_AN_END,
    UNLISTED_HELP,
)
from durak.tui.page import CanvasPage
from durak.tui.table.hand import Emphasis, draw_hand, reading_order
from durak.tui.table.layout import layout_for
from durak.tui.table.seats import draw_position

_COMMANDS = (
    STEP_BACK._replace(keys="left up backspace", values=(-1, -1, -1)),
    STEP_ON._replace(keys="right down space", values=(1, 1, 1)),
    TO_AN_END,
    ENTER,
    CLOSE._replace(keys="escape e"),
    UNLISTED_HELP,
)


class BestPlayScreen(CanvasPage):
    """Step n shows the position after n moves of the line, and names the move that comes next."""

    WHEEL = "left", "right"

    def __init__(
        self, sitting: Sitting, choice: Choice, move: AnyMove, is_solved: bool = True
    ) -> None:
        super().__init__(sitting)
        self.step = 0
        self._choice = choice
        self._move = move
        self._is_solved = is_solved
        self._views: list[View] = []
        """Empty until the line has been worked out."""

    @property
    def commands(self) -> Sequence[Command]:
        return _COMMANDS

    def on_mount(self) -> None:
        self.start(self._work_out, "line")

    async def _work_out(self) -> None:
        find = self._choice.line if self._is_solved else self._choice.likely_line
        self._views = await think(partial(find, self._move))
        self.repaint()

    @property
    def _is_at_end(self) -> bool:
        return self.step == len(self._views) - 1

    def do_step(self, by: int) -> None:
        self.step = max(0, min(self.step + by, len(self._views) - 1))

    def do_enter(self) -> None:
        if self._is_at_end:
            self.do_back()
        else:
            self.do_step(1)

    def draw(self, canvas: Canvas) -> None:
        view, *later = self._views[self.step :] or [self._choice.view]
        layout, total = layout_for(canvas.size, view.rules.players), len(self._views) - 1
        aside = tr("move {number} of {total}", number=min(self.step + 1, total), total=total)
        title = tr("Best play to the end") if self._is_solved else tr("The better move, played out")
        draw_heading(canvas, title, aside if total > 0 else "", view.rules)
        draw_position(canvas, layout, view, self._choice.names)
        coming = later[0].history[len(view.history)] if later else None
        emphasis = Emphasis(marked=coming.move.revealed if isinstance(coming, Played) else ())
        cards = reading_order(layout, view, self.sitting.settings.hand_order)
        draw_hand(canvas, layout, view, cards, emphasis)
        draw_talk(canvas, layout.talk, self._words(canvas.look, view, later))
        label = tr("Back") if self._is_at_end else tr("Next move")
        row = Region(0, layout.talk.bottom, layout.width, 1)
        draw_buttons(canvas, row, [ENTER.button(label, lit=True)] * bool(self._views))
        self.draw_footer(canvas)

    def _words(self, look: Look, view: View, later: list[View]) -> list[Phrase]:
        if not self._views:
            return [(tr("The coach is thinking…"), look.faint)]
        names, start = self._choice.names, len(self._choice.view.history)
        so_far = [(line, look.faint) for _, line in story(view, names, start)]
        if later:
            _, line = next(story(later[0], names, len(view.history)))
            return [*so_far, (tr("Next: {event}", event=line), look.accent.bold)]
        ending = verdict(view, names) if view.result else ""
        if not self._is_solved:
            ending += " " + tr("That is one way it could have gone, with the cards as they lay.")
        ending = ending.strip() or tr("The coach can see no further.")
        return [*so_far, (ending, look.accent.bold)]
