"""The app: it hands each screen what it needs, and leads from one to the next."""

from __future__ import annotations

import sys
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, ClassVar, assert_never

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.filter import LineFilter
from textual.message import Message
from textual.screen import Screen
from textual.worker import WorkerFailed

from durak.bots.levels import LEVELS
from durak.engine import Problem, Rules
from durak.play.exercise import Exercise
from durak.play.mode import Way
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.sitting import Sitting
from durak.play.table import Table
from durak.player.series import Series
from durak.records.record import Record
from durak.storage.settings import Settings
from durak.text import tr
from durak.text.words import explain, sentence
from durak.tui.background import think
from durak.tui.canvas.look import Look
from durak.tui.canvas.theme import AsciiFilter, css_variables, look_of
from durak.tui.keys import QUIT_KEYS, key_name
from durak.tui.navigation import (
    Destination,
    Go,
    Place,
    ToAnalysis,
    ToBoard,
    ToLine,
    ToLog,
    ToPause,
    Topic,
    ToReview,
    ToShare,
    ToTable,
    ToTutorOffer,
    ToWhyNot,
)
from durak.tui.page import Page
from durak.tui.table.layout import fits
from durak.tui.table.runner import DEADLINE_SECONDS
from durak.tui.table.screen import TableScreen
from durak.tui.terminal.double_clicks import DoubleClicks

if TYPE_CHECKING:
    from durak.coach.review import Review
    from durak.play.analysis.board import Board


class Notice(Message):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text


class Debriefed(Message):
    """There is more to show of the game that has ended."""


class DurakApp(App[None], inherit_bindings=False):
    """Screens other than the table are imported as they open, to keep start-up short."""

    CSS_PATH = "app.tcss"
    TITLE = "durak"
    ENABLE_COMMAND_PALETTE = False
    NOTIFICATION_TIMEOUT = 12
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(",".join(QUIT_KEYS), "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(
        self,
        settings: Settings,
        start: Callable[[DurakApp], None],
        seed: int | None = None,
        settings_mistakes: Sequence[Problem] = (),
    ) -> None:
        self.sitting = Sitting(settings, self.tell, lambda: self.post_message(Debriefed()), seed)
        super().__init__(ansi_color=True)
        self.animation_level = "none"
        self._saving_is_behind = False
        self.has_crashed = False
        self.crash: BaseException | None = None
        self._double_clicks = DoubleClicks()
        self._start = start
        self._ascii = AsciiFilter()
        self._settings_mistakes = settings_mistakes

    def on_mount(self) -> None:
        self.sitting.saver.report_settings(self._settings_mistakes)
        self._start(self)

    def tell(self, notice: str) -> None:
        """Any thread may call this."""
        self.post_message(Notice(notice))

    @property
    def _top_screen(self) -> Screen[object] | None:
        """Word from another thread can arrive as the app closes, when no screen is left."""
        return self.screen if self.screen_stack else None

    def on_notice(self, notice: Notice) -> None:
        was_behind, self._saving_is_behind = self._saving_is_behind, self.sitting.saver.is_behind
        if was_behind and not self._saving_is_behind:
            self.clear_notifications()  # word of the outage is out of date
        self.notify(notice.text, markup=False)
        if isinstance(screen := self._top_screen, Page):
            screen.repaint()

    def on_debriefed(self) -> None:
        if isinstance(screen := self._top_screen, TableScreen):
            screen.repaint()

    async def on_event(self, event: events.Event) -> None:
        """Every key and click is seen here first."""
        is_new = isinstance(event, events.InputEvent) and not event.is_forwarded
        if is_new and isinstance(event, events.Key):
            event.key = key_name(event)
        if isinstance(event, events.Paste) and self._opens_as_code(event.text):
            return
        if not (is_new and self._ignores(event)):
            await super().on_event(event)

    def _ignores(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            return not event.key or not (fits(self.size) or event.key in (*QUIT_KEYS, "ctrl+z"))
        if isinstance(event, events.MouseDown) and isinstance(self.screen, Page):
            return self._double_clicks.is_echo(event, (self.screen, self.screen.steps_taken))
        return False

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from durak.tui.terminal.driver import ForgivingDriver

        return ForgivingDriver

    def panic(self, *renderables: RenderableType) -> None:
        self.has_crashed = True  # Textual gives no failing status for a crash on its own threads
        super().panic(*renderables)

    def _fatal_error(self) -> None:
        """Textual's own report takes minutes to lay out a game, and shows every hand."""
        error = sys.exception()
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        self.panic()

    # The look

    @property
    def look(self) -> Look:
        return look_of(self, self.sitting.settings)

    def get_css_variables(self) -> dict[str, str]:
        self.theme_variables = super().get_css_variables() | css_variables(self.look)
        return self.theme_variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        filters = super().get_line_filters()
        return [*filters, self._ascii] if self.look.ascii else filters

    # From screen to screen

    def on_go(self, message: Go) -> None:
        if message.source is self._top_screen:  # not a second request from a screen that has gone
            self.go(message.destination)

    def go(self, destination: Destination) -> None:
        match destination:
            case Place():
                self._go_to_place(destination)
            case Topic():
                self._open_help(destination)
            case ToTable(series, save_id):
                self._sit_down(series, self._way_for(series, save_id))
            case Exercise():
                self.run_worker(self._practise(destination), group="practice", exclusive=True)
            case ToReview(series, step):
                self.open_review(series, step=step)
            case ToWhyNot(choice, move):
                from durak.tui.review.why_not import WhyNotScreen

                self.push_screen(WhyNotScreen(self.sitting, choice, move))
            case ToLine(choice, move):
                from durak.tui.review.best_play import BestPlayScreen

                self.push_screen(BestPlayScreen(self.sitting, choice, move))
            case ToTutorOffer(game) if self.sitting.settings.tutor:
                self.go(game)
            case ToTutorOffer(game):
                from durak.tui.menus.tutor_offer import TutorOfferScreen

                self.push_screen(TutorOfferScreen(self.sitting, game))
            case ToLog(view, names):
                from durak.tui.reading.help import game_log
                from durak.tui.reading.screen import ReaderScreen

                log = game_log(view, names)
                self.push_screen(ReaderScreen(self.sitting, tr("Game log"), log, at_end=True))
            case ToShare(record):
                from durak.tui.reading.share import share

                share(self, self.sitting, record)
            case ToAnalysis(record, place):
                self.open_analysis(record, place)
            case ToBoard(board):
                self._open_board(board)
            case ToPause():
                from durak.tui.menus.pause import PauseScreen

                self.push_screen(PauseScreen(self.sitting, destination))
            case _:
                assert_never(destination)

    def _go_to_place(self, place: Place) -> None:
        match place:
            case Place.BACK if len(self.screen_stack) > 2:
                self.pop_screen()
            case Place.BACK | Place.SET_UP:
                from durak.tui.menus.set_up import SetUpScreen

                self._leave_all_for(SetUpScreen(self.sitting))
            case Place.HOUSE_RULES:
                from durak.tui.menus.next_table import HouseRulesScreen

                self.push_screen(HouseRulesScreen(self.sitting))
            case Place.OPPONENTS:
                from durak.tui.menus.next_table import OpponentsScreen

                self.push_screen(OpponentsScreen(self.sitting))
            case Place.LESSON:
                from durak.play.modes.lesson import Lesson

                lesson = Lesson()
                name = self.sitting.settings.name
                first_game = Series.begin(Rules(), LEVELS[:1], name, self.sitting.seed)
                self._sit_down(lesson.first_game(), lesson, ToTutorOffer(ToTable(first_game)))
            case Place.RATED:
                from durak.tui.menus.rated import RatedScreen

                self._leave_all_for(RatedScreen(self.sitting))
            case Place.PRACTICE:
                from durak.tui.menus.practice import PracticeScreen

                self.push_screen(PracticeScreen(self.sitting))
            case Place.OPEN_RECORD:
                from durak.tui.analysis.open_record import OpenRecordScreen

                self.push_screen(OpenRecordScreen(self.sitting))
            case Place.PROGRESS:
                from durak.tui.progress.screen import ProgressScreen

                self.push_screen(ProgressScreen(self.sitting))
            case Place.HISTORY:
                from durak.tui.progress.history import HistoryScreen

                self.push_screen(HistoryScreen(self.sitting))
            case Place.SETTINGS:
                from durak.tui.menus.settings import SettingsScreen

                self.push_screen(SettingsScreen(self.sitting))
            case Place.HELP:
                self._open_help()
            case _:
                assert_never(place)

    def _open_help(self, first: Topic | None = None) -> None:
        from durak.tui.reading.help import help_page
        from durak.tui.reading.screen import ReaderScreen

        self.push_screen(ReaderScreen(self.sitting, tr("Help"), help_page(first)))

    def open_set_up(self) -> None:
        self.go(Place.SET_UP)

    def open_table(self, series: Series, save_id: int | None = None) -> None:
        self.go(ToTable(series, save_id))

    async def _practise(self, exercise: Exercise) -> None:
        from durak.play.practice import Practice

        asker, practice = (
            self.screen,
            Practice(self.sitting.saver, self.tell, Random(self.sitting.seed)),
        )
        way = await think(partial(practice.prepare, exercise), DEADLINE_SECONDS)
        if self.screen is not asker:  # the player has gone elsewhere meanwhile
            return
        if way is None:
            self.notify(tr("No blunder is waiting. One that you missed comes back in an hour."))
        else:
            series = way.first_game().named(self.sitting.settings.name)
            self._sit_down(series, way, afterwards=exercise.following())

    def open_review(
        self,
        series: Series,
        review: Review | None = None,
        written: Record | None = None,
        step: int = 0,
    ) -> None:
        from durak.tui.review.screen import ReviewScreen

        self.push_screen(ReviewScreen(self.sitting, series, review, written, step))

    def open_analysis(self, record: Record | None = None, place: int | None = None) -> None:
        """It takes the place of any analysis that is open. Other screens wait beneath it."""
        from durak.tui.analysis.editor_screen import EditorScreen

        while any(isinstance(screen, EditorScreen) for screen in self.screen_stack):
            self.pop_screen()
        self.push_screen(EditorScreen(self.sitting, record, place))

    def _open_board(self, board: Board) -> None:
        from durak.tui.analysis.board_screen import BoardControls

        series = board.at_the_movers_seat()
        table = Table(
            series, board, self.tell, lambda: "", self.sitting.bot_failures.append, board.play
        )
        controls = BoardControls(board, table)
        self.push_screen(TableScreen(self.sitting, table, Place.BACK, controls))

    def _opens_as_code(self, pasted: str) -> bool:
        from durak.records.codes import find_code

        try:
            if not (record := find_code(pasted)):
                return False
            self.open_analysis(record)
        except Problem as problem:
            self.notify(sentence(explain(problem)), markup=False)
        return True

    def _way_for(self, series: Series, save_id: int | None) -> Way:
        if save_id is not None:
            self.sitting.debriefer.look_into(series, save_id)
        if not series.rated:
            return OrdinaryGame(self.sitting.debriefer.save, save_id)
        from durak.play.modes.rated import RatedGame

        return RatedGame(self.sitting.debriefer, save_id)

    def _sit_down(self, series: Series, way: Way, afterwards: Destination = Place.SET_UP) -> None:
        table = Table(
            series,
            way,
            self.tell,
            lambda: self.sitting.settings.name,
            self.sitting.bot_failures.append,
        )
        self._leave_all_for(TableScreen(self.sitting, table, afterwards))

    def _leave_all_for(self, screen: Page) -> None:
        self.workers.cancel_all()  # or a table would play on as it is uncovered
        while len(self.screen_stack) > 2:
            self.pop_screen()
        (self.switch_screen if len(self.screen_stack) > 1 else self.push_screen)(screen)
