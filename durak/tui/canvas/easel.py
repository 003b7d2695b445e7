"""A widget that is painted by hand, for the table, the cards and the charts."""

from collections.abc import Callable

from textual import events
from textual.color import Color
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from durak.tui.canvas.canvas import Canvas, Target
from durak.tui.canvas.look import Look

RIGHT_BUTTON = 3


class Easel(Widget):
    """A widget that shows a canvas. It repaints only changed rows, and handles the mouse."""

    ALLOW_SELECT = False

    class Pressed(Message):
        def __init__(self, target: Target) -> None:
            super().__init__()
            self.target = target
            """The target of the place that was clicked. Empty if there is none."""

    def __init__(
        self, draw: Callable[[Canvas], None], look: Callable[[], Look], id: str | None = None
    ) -> None:
        super().__init__(id=id)
        self.canvas: Canvas | None = None
        self._draw = draw
        self._look = look
        self._mouse: Offset | None = None
        self._lit: Target = ""
        self._strips: dict[int, Strip] = {}

    def _painted(self) -> Canvas:
        canvas = Canvas(*self.size, self._look())
        self._draw(canvas)
        if canvas.cursor is not None and self.screen.is_active:
            self.app.cursor_position = self.region.offset + canvas.cursor
        self._lit = self._target_under_mouse(canvas)
        if self._lit:
            canvas.light_up(self._lit)
        return canvas

    def _target_under_mouse(self, canvas: Canvas) -> Target:
        spot = None if self._mouse is None else canvas.spot_at(*self._mouse)
        return spot.target if spot else ""

    def repaint(self) -> None:
        if not self.size:
            return
        old, canvas = self.canvas, self._painted()
        self.canvas = canvas
        if old and (old.width, old.height, old.look) == (canvas.width, canvas.height, canvas.look):
            if rows := canvas.changed_rows(old):
                for y in rows:
                    self._strips.pop(y, None)
                self.refresh(*(Region(0, y, canvas.width, 1) for y in rows))
        else:
            self._strips.clear()
            self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        """A canvas has no border or padding, so Textual's styling of each line is skipped."""
        if self.canvas is None or (self.canvas.width, self.canvas.height) != self.size:
            self.canvas = self._painted()
            self._strips.clear()
        for y in crop.line_range:
            if y not in self._strips:
                strip = self.canvas.strip(y)
                for line_filter in self.get_line_filters():
                    strip = strip.apply_filter(line_filter, Color(0, 0, 0))
                self._strips[y] = strip
        strips = [self._strips[y] for y in crop.line_range]
        if crop.width == self.canvas.width:
            return strips
        return [strip.crop(crop.x, crop.right) for strip in strips]

    def on_mouse_down(self, event: events.MouseDown) -> None:
        spot = self.canvas.spot_at(*event.offset) if self.canvas else None
        is_right = event.button == RIGHT_BUTTON or event.ctrl
        target = "" if spot is None else spot.right_click if is_right else spot.target
        self.post_message(self.Pressed(target))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self._follow_mouse(event.offset)

    def on_leave(self) -> None:
        self._follow_mouse(None)

    def _follow_mouse(self, place: Offset | None) -> None:
        self._mouse = place
        if self.canvas and self._target_under_mouse(self.canvas) != self._lit:
            self.repaint()
