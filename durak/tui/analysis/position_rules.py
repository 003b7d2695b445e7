"""The house rules of a position on the analysis board. Those of the next table stay as they are."""

from __future__ import annotations

from functools import partial

from durak.play.analysis.draft import Draft
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.house_rules import HOUSE_RULES
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen
from durak.tui.menus.rules import RuleRows


class PositionRulesScreen(MenuScreen):
    def __init__(self, sitting: Sitting, draft: Draft) -> None:
        super().__init__(sitting)
        self._draft = draft

    def heading(self) -> str:
        return tr("Rules of the position")

    def rows(self) -> list[Row]:
        rules = RuleRows(self._draft.rules, partial(setattr, self._draft, "rules"))
        return [*rules.in_groups(HOUSE_RULES), self.back_row()]
