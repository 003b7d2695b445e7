"""After the lesson: would the player like the tutor beside them in their first games?"""

from __future__ import annotations

from functools import partial

from durak.play.mode import Mode
from durak.play.sitting import Sitting
from durak.text import tr
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class TutorOfferScreen(MenuScreen):
    def __init__(self, sitting: Sitting, game: Mode) -> None:
        super().__init__(sitting)
        self._game = game

    def heading(self) -> str:
        return tr("Would you like a tutor for your first games?")

    def rows(self) -> list[Row]:
        note = tr(
            "The tutor stops a bad move, says what is wrong, and lets you try again. "
            "Settings switches it on or off at any time."
        )
        return [
            Row(tr("Play on my own"), note, run=partial(self.open_table, self._game)),
            Row(tr("Play with the tutor"), note, run=self._accept),
        ]

    def _accept(self) -> None:
        self.sitting.change_settings(tutor=True)
        self.open_table(self._game)
