"""A widget that is painted by hand, for the table, the cards and the charts."""

from __future__ import annotations

from collections.abc import Callable

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from durak.tui.draw.canvas import Canvas
from durak.tui.preferences import Preferences

RIGHT_BUTTON = 3


class Easel(Widget):
    """Shows a canvas, and sends the terminal only the rows that changed."""

    ALLOW_SELECT = False

    class Pressed(Message):
        def __init__(self, action: str) -> None:
            super().__init__()
            self.action = action
            """That of the place under the mouse, or nothing."""

    def __init__(
        self, draw: Callable[[Canvas], None], preferences: Preferences, id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.canvas: Canvas | None = None
        self._draw = draw
        self._preferences = preferences

    def repaint(self) -> None:
        if not self.size:
            return
        old, canvas = self.canvas, Canvas(*self.size, self._preferences.look)
        self._draw(canvas)
        self.canvas = canvas
        if old and (old.width, old.height, old.look) == (canvas.width, canvas.height, canvas.look):
            rows = [y for y in range(canvas.height) if not canvas.same_row(old, y)]
            if rows:
                self.refresh(*(Region(0, y, canvas.width, 1) for y in rows))
        else:
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if self.canvas is None or (self.canvas.width, self.canvas.height) != self.size:
            self.canvas = Canvas(*self.size, self._preferences.look)
            self._draw(self.canvas)
        return self.canvas.strip(y) if y < self.canvas.height else Strip.blank(self.size.width)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.canvas:
            action = self.canvas.action_at(
                *event.offset, event.button == RIGHT_BUTTON or event.ctrl
            )
            self.post_message(self.Pressed(action))
