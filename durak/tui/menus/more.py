"""The rest of the first menu, and the list of principles."""

from functools import partial

from durak.coach.principles import PRINCIPLES, Principle
from durak.play.modes.find_move import example_of
from durak.play.modes.lesson import Lesson
from durak.play.sitting import Sitting
from durak.play.starting import resumed
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.tui.menus.at_the_table import other_places
from durak.tui.menus.menu import MenuScreen, Row


class MoreScreen(MenuScreen):
    def __init__(self, sitting: Sitting, last_game: SavedGame | None = None) -> None:
        """`last_game` is a finished game whose table and tally can be gone back to."""
        super().__init__(sitting)
        self._last_game = last_game

    def heading(self) -> str:
        return tr("More")

    def rows(self) -> list[Row]:
        lesson = tr("A five-minute lesson at the table.")
        board = tr("Set up any position or open a share code, and see each move's chance.")
        return [
            *other_places(self),
            Row(tr("Learn to play"), lesson, run=partial(self.play, Lesson)),
            Row(
                tr("Principles"),
                tr("What the coach goes by, each with an example to play."),
                run=lambda: self.go(PrinciplesScreen(self.sitting)),
            ),
            Row(tr("Analysis board"), board, run=self._open_board),
            *self._last_table(),
            self.back_row(),
        ]

    def _open_board(self) -> None:
        from durak.tui.analysis.editor_screen import EditorScreen

        self.go(EditorScreen(self.sitting))

    def _last_table(self) -> list[Row]:
        if self._last_game is None:
            return []
        note = tr("The same players, with their score so far.")
        go_back = partial(self.play, partial(resumed, saved=self._last_game))
        return [Row(tr("Back to the last table"), note, run=go_back)]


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
