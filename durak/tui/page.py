"""What every screen has: its commands, a way to go elsewhere, and a smallest size.

A screen imports the next one in the method that opens it, which keeps start-up short.
"""

from __future__ import annotations

from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.app import App, ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from durak.background import Expired
from durak.engine import Problem, Rules
from durak.play.coaching import DEADLINE_SECONDS
from durak.play.commands import Action, Command, Refused, Topic, command_for, footer_of
from durak.play.mode import Mode
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.records.record import Record
from durak.text import tr
from durak.text.words import explain, sentence
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas, Target, wrap
from durak.tui.canvas.chrome import draw_footer
from durak.tui.canvas.easel import Easel
from durak.tui.canvas.look import Look
from durak.tui.canvas.theme import look_of
from durak.tui.table.layout import fits
from durak.tui.terminal.private import forget_painted_rows

WIDGETS_CSS = Path(__file__).with_name("widgets.tcss")
"""For screens with Textual's own widgets. The way to the table does not wait for it."""


class Page(Screen[None], inherit_bindings=False):
    """The base of every screen. It lists its `commands`, and has a method `do_<name>` for each."""

    TOPIC: ClassVar[Topic | None] = None
    """What Help begins with, when it is opened from here."""
    WHEEL: ClassVar[tuple[str, str]] = "", ""
    """The keys that the mouse wheel stands for, up and down."""

    closes_others = False
    """Opening it closes every other screen. Otherwise it opens on top, and Esc comes back."""

    def __init__(self, sitting: Sitting) -> None:
        super().__init__()
        self.sitting = sitting
        self.steps_taken = 0
        """Rises when a click has put other things under the mouse, as a card played does."""

    @property
    def commands(self) -> Sequence[Command]:
        """What the player may do now, in the order of the footer."""
        raise NotImplementedError

    @property
    def rules(self) -> Rules:
        """The rules that Help describes: those of the screen beneath, or of the next table."""
        stack = self.app.screen_stack
        beneath = stack[stack.index(self) - 1]
        return beneath.rules if isinstance(beneath, Page) else self.sitting.settings.rules

    # Painting

    @property
    def look(self) -> Look:
        return look_of(self.app, self.sitting.settings)

    def easel(self, draw: Callable[[Canvas], None], id: str | None = None) -> Easel:
        return Easel(draw, lambda: self.look, id)

    def draw_footer(self, canvas: Canvas) -> None:
        draw_footer(canvas, footer_of(self.commands))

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

    def on_unmount(self) -> None:
        forget_painted_rows()

    # Keys and clicks

    def on_key(self, event: events.Key) -> None:
        """Carry out the key's command. Any other key goes on to the focused widget."""
        if not self.is_active or self.dispatch(event.key, event.time):
            event.stop()

    def on_easel_pressed(self, event: Easel.Pressed) -> None:
        self._follow_mouse(event.target, event.time)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._follow_mouse(self.WHEEL[0], event.time)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._follow_mouse(self.WHEEL[1], event.time)

    def _follow_mouse(self, target: Target, when: float) -> None:
        if self.is_active and fits(self.size):
            self.dispatch(target, when)

    def on_text_selected(self) -> None:
        """Copy text as it is selected, since Ctrl+C quits."""
        if text := self.get_selected_text():
            self.app.copy_to_clipboard(text)

    def dispatch(self, target: Target, when: float) -> bool:
        """Carry out a key or a click that came at this time. False if it is no command."""
        if isinstance(target, Action):
            self.catch_refusal(partial(self.perform, target))
        elif command := command_for(self.commands, target):
            self.catch_refusal(partial(self.perform, command.action(target)))
        else:
            return False
        return True

    def catch_refusal(self, request: Callable[[], object]) -> bool:
        """Call `request`. If it raises `Refused` or a `Problem`, show why and return False."""
        try:
            request()
        except (Refused, Problem) as error:
            self.show_refusal(_reason(error))
            return False
        return True

    def show_refusal(self, reason: str) -> None:
        self.notify(reason, markup=False)

    def perform(self, action: Action) -> None:
        """Call the action's `do_` method, if any. A card that is only shown has none."""
        name = f"do_{action.name}"
        if method := getattr(self, name, None) or getattr(self.controls(), name, None):
            method(*action.arguments)

    def controls(self) -> object:
        """An object with more `do_` methods, if the screen has one."""
        return None

    def do_back(self) -> None:
        self.workers.cancel_node(self)  # Textual would do it only once the screen is removed
        if len(self.app.screen_stack) > 2:  # Textual keeps a blank screen of its own beneath
            self.app.pop_screen()
        else:
            self.app.switch_screen(self.way_out())

    def way_out(self) -> Page:
        """Where Esc leads if the program began at this screen."""
        from durak.tui.menus.set_up import SetUpScreen

        return SetUpScreen(self.sitting)

    def do_help(self) -> None:
        from durak.tui.help import HelpScreen

        self.go(HelpScreen(self.sitting, self.rules, self.TOPIC))

    def do_progress(self) -> None:
        from durak.tui.progress import ProgressScreen

        self.go(ProgressScreen(self.sitting))

    def do_quit(self) -> None:
        self.app.exit()

    # Going elsewhere

    def go(self, screen: Page) -> None:
        """Open a screen, unless the player has left this one meanwhile."""
        if self.is_active:
            show(self.app, screen)

    def play(self, make_mode: Callable[[Sitting], Mode]) -> None:
        """Open the table in the mode that `make_mode` returns."""
        if self.is_active:
            self.open_table(make_mode(self.sitting))

    def play_when_ready(self, prepare: Callable[[Expired], Mode]) -> None:
        """Prepare a mode in the background, and then open the table in it."""

        async def wait() -> None:
            try:
                self.open_table(await think(prepare, DEADLINE_SECONDS))
            except (Refused, Problem) as error:
                self.notify(_reason(error), markup=False)

        self.start(wait, "mode")

    def open_table(self, mode: Mode) -> None:
        from durak.tui.table.screen import TableScreen

        if self.is_active:  # a table saves its game as it is made
            self.go(TableScreen(self.sitting, mode))

    def open_first_screen(self, for_rating: bool = False) -> None:
        from durak.tui.menus.set_up import SetUpScreen

        self.go(SetUpScreen(self.sitting, for_rating))

    def open_review(self, series: Series, step: int = 0) -> None:
        from durak.tui.review.screen import ReviewScreen

        self.go(ReviewScreen(self.sitting, series, step))

    def open_same_deal(self, series: Series) -> None:
        from durak.tui.menus.at_the_table import SameDealScreen

        self.go(SameDealScreen(self.sitting, series))

    def share(self, record: Record) -> None:
        """Show the record's share code. Raises `Problem` if it has none."""
        from durak.tui.reader import ShareScreen

        self.go(ShareScreen(self.sitting, record))

    def start(self, work: Callable[[], Coroutine[None, None, None]], group: str) -> None:
        """Run a coroutine function, and cancel the one that was last started in its group."""
        self.run_worker(work, group=group, exclusive=True)  # type: ignore[arg-type]


class CanvasPage(Page):
    """A screen that is one canvas. It is painted anew after each key or click."""

    refusal = ""
    """Why the last key or click could not be carried out, if it could not."""

    def compose(self) -> ComposeResult:
        yield self.easel(lambda canvas: self.draw(canvas) if fits(canvas.size) else None)

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def dispatch(self, target: Target, when: float) -> bool:
        self.attempt(partial(super().dispatch, target, when))
        return True

    def attempt(self, change: Callable[[], object]) -> None:
        """Carry out a change, keep the reason if it is refused, and repaint."""
        self.refusal = ""
        self.catch_refusal(change)
        self.repaint()

    def show_refusal(self, reason: str) -> None:
        self.refusal = reason


def show(app: App[Any], screen: Page) -> None:
    """Put a screen on top of the others, or in their place if it `closes_others`."""
    if screen.closes_others and len(app.screen_stack) > 1:
        app.workers.cancel_all()  # or a table would play on as it is uncovered
        while len(app.screen_stack) > 2:
            app.pop_screen()
        app.switch_screen(screen)
    else:
        app.push_screen(screen)


def _reason(error: Refused | Problem) -> str:
    return sentence(explain(error)) if isinstance(error, Problem) else str(error)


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
