"""What every screen has: the sitting, a way to go elsewhere, and a smallest size."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from pathlib import Path

from textual import events
from textual.geometry import Region
from textual.screen import Screen

from durak.play.sitting import Sitting
from durak.text import tr
from durak.tui.canvas.canvas import Canvas, wrap
from durak.tui.canvas.easel import Easel
from durak.tui.canvas.look import Look
from durak.tui.canvas.theme import look_of
from durak.tui.navigation import Destination, Go, Place
from durak.tui.table.layout import fits
from durak.tui.terminal.private import forget_painted_rows

WIDGETS_CSS = Path(__file__).with_name("widgets.tcss")
"""Apart from app.tcss, so that the way to the table does not wait for it."""


class Page(Screen[None], inherit_bindings=False):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.steps_taken = 0
        """Rises when a click has put other things under the mouse, as a card played does."""

    @property
    def look(self) -> Look:
        return look_of(self.app, self.sitting.settings)

    def easel(self, draw: Callable[[Canvas], None], id: str | None = None) -> Easel:
        return Easel(draw, lambda: self.look, id)

    def go(self, destination: Destination) -> None:
        self.post_message(Go(self, destination))

    def start(self, work: Callable[[], Coroutine[None, None, None]], group: str) -> None:
        """Run work in place of the group's last. It is called late, as it may never get to run."""
        self.run_worker(work, group=group, exclusive=True)  # type: ignore[arg-type]

    def repaint(self) -> None:
        for widget in self.children:
            if isinstance(widget, Easel):
                widget.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def on_resize(self, event: events.Resize) -> None:
        covers = [widget for widget in self.children if widget.id == "too-small"]
        if not covers and not fits(event.size):
            covers.append(self.easel(_draw_too_small, "too-small"))
            self.mount(*covers)
        for cover in covers:
            cover.display = not fits(event.size)

    async def on_easel_pressed(self, event: Easel.Pressed) -> None:
        """Cards can be clicked only on a screen that plays them, and it handles that itself."""
        if event.action and self.is_active and not event.action.startswith("hand."):
            await self.run_action(event.action)

    def on_unmount(self) -> None:
        forget_painted_rows()

    def on_text_selected(self) -> None:
        """Ctrl+C quits, so selecting is what copies."""
        if text := self.get_selected_text():
            self.app.copy_to_clipboard(text)

    def action_back(self) -> None:
        self.go(Place.BACK)

    def action_help(self) -> None:
        self.go(Place.HELP)

    def action_press(self, key: str) -> None:
        """A click on a key's name in the footer."""
        self.app.simulate_key(key)


def _draw_too_small(canvas: Canvas) -> None:
    message = tr(
        "The window is too small: {width}x{height}. Make it at least 80x24 to carry on.",
        width=canvas.width,
        height=canvas.height,
    )
    rows = wrap(message, max(canvas.width - 2, 2))
    area = Region(0, max(0, (canvas.height - len(rows)) // 2), canvas.width, len(rows))
    for y, row in enumerate(rows):
        canvas.centre(area, y, row, canvas.look.accent)
