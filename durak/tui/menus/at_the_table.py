"""The menus that open over the table: the pause menu, the same deal, and the offer of a tutor."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Region

from durak.bots.failures import BotError
from durak.engine import Rules, View
from durak.play.mode import Mode
from durak.play.same_deal import PLAYS, MastersPlays, SameDeal
from durak.play.sitting import Sitting
from durak.play.table import Table
from durak.player.series import Series
from durak.player.statistics import describe
from durak.text import tr
from durak.text.house_rules import rule_tags
from durak.text.words import explain, sentence
from durak.tui.background import think
from durak.tui.canvas.canvas import Canvas
from durak.tui.menus.menu import MenuScreen, Row


class PauseScreen(MenuScreen):
    """The menu that Esc opens at the table."""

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
        from durak.tui.reader import LogScreen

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
        from durak.tui.history import HistoryScreen

        screen.go(HistoryScreen(screen.sitting))

    def open_settings() -> None:
        from durak.tui.menus.settings import SettingsScreen

        screen.go(SettingsScreen(screen.sitting))

    return [
        Row(tr("History"), tr("Your games, to review or to resume."), run=open_history),
        Row(tr("Settings"), tr("Name, language, colours and pace."), run=open_settings),
        Row(tr("Help"), tr("The rules and the keys."), run=screen.do_help),
    ]


class SameDealScreen(MenuScreen):
    """Offers a deal again. If the game is over, Master plays its cards while this is open."""

    def __init__(self, sitting: Sitting, series: Series) -> None:
        super().__init__(sitting)
        self._series = series
        self._plays = MastersPlays()

    @property
    def rules(self) -> Rules:
        return self._series.game.rules

    def on_mount(self) -> None:
        if self._series.is_over:
            self.start(self._let_master_play, "master")

    async def _let_master_play(self) -> None:
        try:
            while self._plays.plays < PLAYS:
                self._plays = await think(partial(self._plays.with_one_more, self._series))
                self.repaint()
        except BotError as error:
            self.notify(sentence(explain(error)), markup=False)

    def heading(self) -> str:
        return tr("The same deal")

    def draw_title(self, canvas: Canvas) -> None:
        super().draw_title(canvas)
        area, look = Region(0, 0, canvas.width, canvas.height), canvas.look
        if self._series.is_over:
            canvas.centre(area, 2, self._plays.verdict(), look.text.bold)
            canvas.centre(area, 3, self._plays.basis() if self._plays.plays else "", look.faint)

    def rows(self) -> list[Row]:
        table = " · ".join(describe(self._series)[:2])
        note = f"{table}\n" + tr(
            "The same cards and seat. It is marked as replayed, and not rated."
        )
        play = partial(self.play, lambda sitting: SameDeal(sitting, self._series, self._plays))
        return [Row(tr("Play it from the start"), note, run=play), self.back_row()]


class TutorOfferScreen(MenuScreen):
    """Asks, after the lesson, whether the first game is to have the tutor."""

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
