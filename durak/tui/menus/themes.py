"""The menu of the puzzles' themes, with the player's weakest at the top."""

from __future__ import annotations

from functools import partial

from durak.play.practice import Exercise, set_exercise
from durak.play.puzzle_themes import THEMES, tallies, weakest
from durak.play.sitting import Sitting
from durak.storage.practice import PuzzleLog
from durak.text import tr
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class ThemesScreen(MenuScreen):
    def __init__(self, sitting: Sitting, log: PuzzleLog) -> None:
        super().__init__(sitting)
        self._tallies = tallies(log)

    def heading(self) -> str:
        return tr("Themes")

    def rows(self) -> list[Row]:
        weak = weakest(self._tallies)
        rest = [*(self._row(name) for name in THEMES if name not in weak), self.back_row()]
        if not weak:
            return rest
        return [
            Row(tr("Your weakest"), is_heading=True),
            *map(self._row, weak),
            Row(tr("Other themes"), is_heading=True),
            *rest,
        ]

    def _row(self, name: str) -> Row:
        theme, (solved, tried) = THEMES[name], self._tallies[name]
        score = tr("solved {n} of {tried}", n=solved, tried=tried) if tried else ""
        prepare = partial(set_exercise, self.sitting, Exercise.PUZZLE, theme=name)
        return Row(tr(theme.title), theme.note, score, run=partial(self.play_when_ready, prepare))
