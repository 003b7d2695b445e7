"""The principles of good play, each with an example to try."""

from __future__ import annotations

from functools import partial

from durak.coach.principles import PRINCIPLES, Principle
from durak.play.modes.trial import example_of
from durak.text import tr
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class PrinciplesScreen(MenuScreen):
    def heading(self) -> str:
        return tr("Principles: Enter plays an example")

    def rows(self) -> list[Row]:
        return [
            Row(tr(each.title), tr(each.paragraph), run=partial(self._try, each))
            for each in PRINCIPLES
        ]

    def _try(self, principle: Principle) -> None:
        self.play_when_ready(partial(example_of, self.sitting, principle))
