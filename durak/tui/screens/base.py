"""A screen that paints itself on one canvas, and turns keys and clicks into actions."""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Mapping
from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.widget import Widget

from durak.text import tr
from durak.tui.draw.canvas import Canvas, wrap
from durak.tui.draw.chrome import draw_notice
from durak.tui.draw.layout import SMALLEST
from durak.tui.keys import key_name

if TYPE_CHECKING:
    from durak.tui.app import DurakApp

RIGHT_BUTTON = 3


class Easel(Widget):
    """Shows a canvas, and sends the terminal only the rows that changed."""

    canvas: Canvas | None = None

    def show(self, canvas: Canvas) -> None:
        old, self.canvas = self.canvas, canvas
        if old and (old.width, old.height, old.look) == (canvas.width, canvas.height, canvas.look):
            rows = [y for y in range(canvas.height) if not canvas.same_row(old, y)]
            if rows:
                self.refresh(*(Region(0, y, canvas.width, 1) for y in rows))
        else:
            self.refresh()

    def render_line(self, y: int) -> Strip:
        if self.canvas is None or y >= self.canvas.height:
            return Strip.blank(self.size.width)
        return self.canvas.strip(y)


class CanvasScreen(Screen[None], inherit_bindings=False):
    KEYS: ClassVar[Mapping[str, str]] = {}
    """Actions by key. They are looked up here, not bound, to work in any layout and case."""

    def __init__(self) -> None:
        super().__init__()
        self.easel = Easel()

    @property
    def durak(self) -> DurakApp:
        return cast("DurakApp", self.app)

    @property
    def fits(self) -> bool:
        return self.app.size.width >= SMALLEST.width and self.app.size.height >= SMALLEST.height

    def compose(self) -> ComposeResult:
        yield self.easel

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def start(self, work: Callable[[], Coroutine[None, None, None]], group: str) -> None:
        """Run work in place of the group's last. It is called late, as it may never get to run."""
        self.run_worker(work, group=group, exclusive=True)  # type: ignore[arg-type]

    def repaint(self) -> None:
        canvas = Canvas(*self.app.size, self.durak.look)
        if self.fits:
            self.draw(canvas)
            for notice in self.durak.notices[:1]:
                draw_notice(canvas, notice)
        else:
            _draw_too_small(canvas)
        self.easel.show(canvas)

    async def perform(self, action: str, when: float) -> None:
        """Answer a key or a click that came at `when`. The action is empty if it has none."""
        if action:
            await self.run_action(action)
        self.repaint()

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if self.fits and self.is_active:
            await self.perform(self.KEYS.get(key_name(event), ""), event.time)

    async def on_mouse_down(self, event: events.MouseDown) -> None:
        event.stop()
        if self.fits and self.is_active and self.easel.canvas:
            other = event.button == RIGHT_BUTTON or event.ctrl
            action = self.easel.canvas.action_at(*event.screen_offset, other)
            await self.perform(action, event.time)

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self.perform(self.KEYS.get("up", ""), event.time)

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self.perform(self.KEYS.get("down", ""), event.time)

    def on_resize(self) -> None:
        self.repaint()

    def on_screen_resume(self) -> None:
        self.repaint()

    def action_back(self) -> None:
        if len(self.app.screen_stack) > 2:
            self.app.pop_screen()
        else:
            self.durak.open_set_up()

    def action_help(self) -> None:
        self.durak.open_help()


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
