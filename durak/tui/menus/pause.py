"""The menu that Esc opens at the table. The game waits behind it."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import View
from durak.play.sitting import Sitting
from durak.play.table import Table
from durak.text import tr
from durak.text.house_rules import rule_tags
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class PauseScreen(MenuScreen):
    def __init__(self, sitting: Sitting, table: Table, shown: View) -> None:
        """`shown` is as much of the game as the player has seen."""
        super().__init__(sitting)
        self._table = table
        self._shown = shown
        self._give_up = GiveUp(self._leave_as_loser)

    def heading(self) -> str:
        return self._table.title

    def rows(self) -> list[Row]:
        table, rules = self._table, " · ".join(rule_tags(self._shown.rules))
        kept = tr("Other players or rules. This game is kept.") if table.mode.is_saved else ""
        return [
            Row(tr("Back to the table"), rules, run=self.do_back),
            Row(tr("New table…"), kept, run=self.open_first_screen),
            Row(tr("Game log"), run=self._open_log),
            *([self._give_up.row(self)] if table.can_be_given_up else []),
            *other_places(self),
            Row(tr("Quit"), run=self.do_quit),
        ]

    def _open_log(self) -> None:
        from durak.tui.reading.log import LogScreen

        self.go(LogScreen(self.sitting, self._shown, self._table.names))

    def _leave_as_loser(self) -> None:
        self._table.mode.give_up(self._table.series)
        self.do_back()


class GiveUp:
    """The row that gives a rated game up. It asks first."""

    def __init__(self, give_up: Callable[[], None]) -> None:
        self._give_up = give_up
        self._presses = 0

    def row(self, screen: MenuScreen) -> Row:
        def press() -> None:
            self._presses += 1
            if self._presses == 1:
                screen.show_rows()
            elif self._presses == 2:  # a third may come before the screen has changed
                self._give_up()

        label = tr("Give up? Press again") if self._presses else tr("Give up")
        return Row(label, tr("It counts as a loss."), run=press)


def other_places(screen: MenuScreen) -> list[Row]:
    """The rows that this menu shares with "More"."""

    def open_history() -> None:
        from durak.tui.progress.history import HistoryScreen

        screen.go(HistoryScreen(screen.sitting))

    def open_settings() -> None:
        from durak.tui.menus.settings import SettingsScreen

        screen.go(SettingsScreen(screen.sitting))

    return [
        Row(tr("History"), tr("Statistics, reviews and unfinished games."), run=open_history),
        Row(tr("Settings"), tr("Name, language, colours and pace."), run=open_settings),
        Row(tr("Help"), tr("The rules and the keys."), run=screen.do_help),
    ]
