"""The app: the settings, the notices, and the way from screen to screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.screen import Screen

from durak.engine import Problem
from durak.play.ordinary import OrdinaryGame
from durak.play.saving import Saver
from durak.play.table import Table
from durak.play.way import Way
from durak.storage import games_file, settings_file
from durak.storage.series import Series
from durak.storage.settings import Settings
from durak.text import set_language, tr
from durak.text.words import explain
from durak.tui.draw.look import Look, look_for
from durak.tui.keys import QUIT_KEYS
from durak.tui.screens.base import CanvasScreen
from durak.tui.screens.table import TableScreen

if TYPE_CHECKING:
    from durak.coach.review import Review

NOTICE_SECONDS = 12


class DurakApp(App[None], inherit_bindings=False):
    """Screens other than the table are imported as they open, to keep start-up short."""

    CSS_PATH = "app.tcss"
    TITLE = "durak"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding(QUIT_KEYS, "quit", priority=True)]

    def __init__(
        self,
        settings: Settings,
        start: Callable[[DurakApp], None],
        seed: int | None = None,
        settings_mistakes: Sequence[Problem] = (),
    ) -> None:
        super().__init__(ansi_color=True)
        self.settings = settings
        self.seed = seed
        self.look = self._look()
        self.notices: list[str] = []
        self.saver = Saver(games_file(), settings_file(), self._tell_soon)
        self._start = start
        self._settings_mistakes = list(settings_mistakes)

    def on_mount(self) -> None:
        if self._settings_mistakes:
            causes = "; ".join(map(explain, self._settings_mistakes[:3]))
            self.tell(tr("Settings will not be saved: {cause}", cause=causes))
        self._start(self)

    def on_unmount(self) -> None:
        self.saver.close()

    def _look(self) -> Look:
        return look_for(self.settings, None if self.no_color else self.console.color_system)

    def change(self, **changes: Any) -> None:
        """Change settings, now and for next time."""
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.look = self._look()
        if "language" in changes:
            set_language(self.settings.language)
        self.saver.change_settings(before, self.settings)

    def _tell_soon(self, notice: str) -> None:
        self.call_later(self.tell, notice)

    def tell(self, notice: str) -> None:
        self.notices.append(notice)
        if len(self.notices) == 1:
            self._show_notice()

    def action_dismiss_notice(self, only: str | None = None) -> None:
        if self.notices and only in (None, self.notices[0]):
            del self.notices[0]
            self._show_notice()

    def _show_notice(self) -> None:
        for notice in self.notices[:1]:
            self.set_timer(NOTICE_SECONDS, lambda shown=notice: self.action_dismiss_notice(shown))
        if isinstance(self.screen, CanvasScreen):
            self.screen.repaint()

    def go_to(self, screen: Screen[None]) -> None:
        """Leave every open screen for this one."""
        self.workers.cancel_all()  # or a table would play on as it is uncovered
        while len(self.screen_stack) > 2:
            self.pop_screen()
        (self.switch_screen if len(self.screen_stack) > 1 else self.push_screen)(screen)

    def open_table(self, series: Series, game_id: int | None = None) -> None:
        self._sit_down(series, OrdinaryGame(self.saver.save, game_id))

    def _sit_down(self, series: Series, way: Way) -> None:
        table = Table(series, way, self.tell, lambda: self.settings.name)
        self.go_to(TableScreen(table, self.saver))

    def open_set_up(self) -> None:
        from durak.tui.screens.set_up import SetUpScreen

        self.go_to(SetUpScreen())

    def open_lesson(self) -> None:
        from durak.play.lesson import Lesson

        lesson = Lesson()
        self._sit_down(lesson.first_game(), lesson)

    def open_review(self, series: Series, review: Review | None = None) -> None:
        from durak.tui.screens.review import ReviewScreen

        self.push_screen(ReviewScreen(series, review))

    def open_history(self) -> None:
        from durak.tui.screens.history import HistoryScreen

        self.push_screen(HistoryScreen())

    def open_settings(self) -> None:
        from durak.tui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())

    def open_help(self) -> None:
        from durak.tui.screens.help import help_screen

        self.push_screen(help_screen())
