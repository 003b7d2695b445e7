"""The app: it sees each key and click first, and holds what all the screens share."""

import sys
from collections.abc import Callable, Sequence
from typing import ClassVar

from rich.console import RenderableType
from textual import events
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.errors import NoWidget
from textual.filter import LineFilter
from textual.message import Message

from durak.engine import Problem
from durak.play.commands import QUIT
from durak.play.sitting import Sitting
from durak.records.codes import find_code
from durak.storage.settings import Settings
from durak.text.words import explain, sentence
from durak.tui.canvas.look import Look
from durak.tui.canvas.theme import AsciiFilter, css_variables, look_of
from durak.tui.page import Page
from durak.tui.table.layout import fits
from durak.tui.terminal.input import DoubleClicks, key_name
from durak.tui.terminal.private import AppThatKeepsItsCrash

if sys.platform != "win32":
    from durak.tui.terminal.driver import ForgivingDriver


class Notice(Message):
    """A line to show the player, which any thread may post."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class Debriefed(Message):
    """Posted when there is more to show of the game that has ended."""


class DurakApp(AppThatKeepsItsCrash, inherit_bindings=False):
    CSS_PATH = "app.tcss"
    TITLE = "durak"
    ENABLE_COMMAND_PALETTE = False
    NOTIFICATION_TIMEOUT = 12
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(QUIT.keys.replace(" ", ","), "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        settings: Settings,
        first_screen: Callable[[Sitting], Page],
        seed: int | None = None,
        settings_mistakes: Sequence[Problem] = (),
    ) -> None:
        self.sitting = Sitting(settings, self.tell, lambda: self.post_message(Debriefed()), seed)
        super().__init__(ansi_color=True)
        self.animation_level = "none"
        self._saving_is_behind = False
        self.has_crashed = False
        self._double_clicks = DoubleClicks()
        self._first_screen = first_screen
        self._ascii = AsciiFilter()
        self._settings_mistakes = settings_mistakes

    def on_mount(self) -> None:
        self.sitting.saver.report_settings(self._settings_mistakes)
        self.push_screen(self._first_screen(self.sitting))

    def tell(self, notice: str) -> None:
        """Show the player a notice. Any thread may call this."""
        self.post_message(Notice(notice))

    def on_notice(self, notice: Notice) -> None:
        was_behind, self._saving_is_behind = self._saving_is_behind, self.sitting.saver.is_behind
        if was_behind and not self._saving_is_behind:
            self.clear_notifications()  # word of the outage is out of date
        self.notify(notice.text, markup=False)
        self.on_debriefed()

    def on_debriefed(self) -> None:
        for screen in self.screen_stack[-1:]:  # none is left if the app is closing
            if isinstance(screen, Page):
                screen.repaint()

    async def on_event(self, event: events.Event) -> None:
        """Filter every key, click and paste before a screen sees it."""
        is_new = isinstance(event, events.InputEvent) and not event.is_forwarded
        if is_new and isinstance(event, events.Key):
            event.key = key_name(event)
        if isinstance(event, events.Paste) and self._opens_as_code(event.text):
            return
        if not (is_new and self._ignores(event)):
            await super().on_event(event)

    def _ignores(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            stops = event.key in (*QUIT.keys.split(), "ctrl+z")
            return not event.key or not (fits(self.size) or stops)
        if isinstance(event, events.MouseEvent) and self._is_on_a_removed_widget(event):
            return True
        if isinstance(event, events.MouseDown) and isinstance(self.screen, Page):
            return self._double_clicks.is_echo(event, (self.screen, self.screen.steps_taken))
        return False

    def _is_on_a_removed_widget(self, event: events.MouseEvent) -> bool:
        """Whether the mouse is on a widget that has just gone, which Textual would fail on."""
        try:
            return not self.get_widget_at(event.x, event.y)[0].is_attached
        except NoWidget:
            return False

    def _opens_as_code(self, pasted: str) -> bool:
        """If the pasted text is a share code, open it on the analysis board and return True."""
        try:
            if not (record := find_code(pasted)):
                return False
            from durak.tui.analysis.editor_screen import open_analysis

            open_analysis(self, self.sitting, record)
        except Problem as problem:
            self.notify(sentence(explain(problem)), markup=False)
        return True

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        return ForgivingDriver

    def panic(self, *renderables: RenderableType) -> None:
        self.has_crashed = True  # Textual gives no failing status for a crash on its own threads
        super().panic(*renderables)

    # The look

    @property
    def look(self) -> Look:
        return look_of(self, self.sitting.settings)

    def get_css_variables(self) -> dict[str, str]:
        self.theme_variables = super().get_css_variables() | css_variables(self.look)
        return self.theme_variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.look.ascii else filters
