"""The menu that Esc opens at the table. The game waits behind it."""

from __future__ import annotations

from durak.text import tr
from durak.text.house_rules import rule_tags
from durak.tui.screens.menu import MenuScreen, Row
from durak.tui.screens.table import TableScreen


class PauseScreen(MenuScreen):
    def __init__(self, table: TableScreen) -> None:
        super().__init__()
        self.table = table

    def heading(self) -> str:
        return self.table.table.title

    def rows(self) -> list[Row]:
        app, rules = self.durak, " · ".join(rule_tags(self.table.shown.view.rules))
        return [
            Row(tr("Back to the table"), rules, run=self.action_back),
            Row(
                tr("New table…"),
                tr("Other players or rules. This game is kept."),
                run=app.open_set_up,
            ),
            Row(tr("Game log"), run=self.table.action_log),
            Row(tr("Learn to play"), tr("A five-minute lesson at the table."), run=app.open_lesson),
            Row(
                tr("History"), tr("Statistics, reviews and unfinished games."), run=app.open_history
            ),
            Row(tr("Settings"), tr("Name, language, colours and pace."), run=app.open_settings),
            Row(tr("Help"), tr("The rules and the keys."), run=app.open_help),
            Row(tr("Quit"), run=app.exit),
        ]
