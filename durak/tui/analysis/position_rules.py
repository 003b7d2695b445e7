"""The house rules of a position on the analysis board. Those of the next table stay as they are."""

from __future__ import annotations

from dataclasses import replace

from durak.play.analysis.draft import Draft
from durak.storage.settings import Settings
from durak.text import tr
from durak.text.house_rules import HOUSE_RULES
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen
from durak.tui.menus.next_table import NextTable
from durak.tui.preferences import Preferences


class PositionRulesScreen(MenuScreen):
    def __init__(self, preferences: Preferences, draft: Draft) -> None:
        def changed(before: Settings, after: Settings) -> None:
            draft.rules = after.rules

        super().__init__(preferences)
        unsaved = Preferences(replace(preferences.settings, rules=draft.rules), changed)
        self._table = NextTable(unsaved)

    def heading(self) -> str:
        return tr("Rules of the position")

    def rows(self) -> list[Row]:
        return [*map(self._table.rule_row, HOUSE_RULES), self.back_row()]
