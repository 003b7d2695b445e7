"""The screens by name, and the way from one to another."""

from __future__ import annotations

from enum import Enum
from pkgutil import resolve_name
from typing import Any

from textual.app import App

from durak.play.sitting import Sitting


class Place(Enum):
    """A screen is imported only when it is first opened, which keeps start-up short."""

    SET_UP = "menus.set_up:SetUpScreen"
    HOUSE_RULES = "menus.rules:HouseRulesScreen"
    OPPONENTS = "menus.next_table:OpponentsScreen"
    PUZZLES = "menus.puzzles:PuzzlesScreen"
    THEMES = "menus.themes:ThemesScreen"
    MORE = "menus.more:MoreScreen"
    SETTINGS = "menus.settings:SettingsScreen"
    PAUSE = "menus.pause:PauseScreen"
    SAME_DEAL = "menus.same_deal:SameDealScreen"
    PRINCIPLES = "menus.principles:PrinciplesScreen"
    TUTOR_OFFER = "menus.tutor_offer:TutorOfferScreen"
    TABLE = "table.screen:TableScreen"
    REVIEW = "review.screen:ReviewScreen"
    MOVE_LIST = "review.move_list:MoveListScreen"
    TRIAL = "review.trial:TrialScreen"
    WHY_NOT = "review.why_not:WhyNotScreen"
    BEST_PLAY = "review.best_play:BestPlayScreen"
    EDITOR = "analysis.editor_screen:EditorScreen"
    BOARD = "analysis.board_screen:BoardScreen"
    POSITION_RULES = "analysis.position_rules:PositionRulesScreen"
    OPEN_RECORD = "analysis.open_record:OpenRecordScreen"
    HISTORY = "progress.history:HistoryScreen"
    PROGRESS = "progress.screen:ProgressScreen"
    EXAMPLES = "progress.examples:ExamplesScreen"
    SUMMARY = "review.summary:SummaryScreen"
    HELP = "reading.help:HelpScreen"
    LOG = "reading.log:LogScreen"
    SHARE = "reading.share:ShareScreen"

    def load(self) -> Any:
        """Import the screen's class."""
        return resolve_name(f"durak.tui.{self.value}")


_FRESH_STARTS = (Place.SET_UP, Place.TABLE)
"""These close every other screen. The rest open on top, and Esc comes back."""


def open_place(app: App[Any], sitting: Sitting, place: Place, *arguments: object) -> None:
    """Show a screen. Its constructor gets the sitting, and then the arguments."""
    screen = place.load()(sitting, *arguments)
    if place in _FRESH_STARTS and len(app.screen_stack) > 1:
        app.workers.cancel_all()  # or a table would play on as it is uncovered
        while len(app.screen_stack) > 2:
            app.pop_screen()
        app.switch_screen(screen)
        return
    while place is Place.EDITOR and type(screen) in map(type, app.screen_stack):
        app.pop_screen()  # there is one analysis at a time
    app.push_screen(screen)


def go_back(app: App[Any], sitting: Sitting) -> None:
    """Close the top screen. Under the last one, Textual keeps a blank screen of its own."""
    if len(app.screen_stack) > 2:
        app.pop_screen()
    else:
        open_place(app, sitting, Place.SET_UP)
