"""A way to reach every screen. The snapshots and the storm both start from these."""

from contextlib import closing
from dataclasses import replace
from datetime import datetime

from durak import Record, Rules
from durak.play.modes.ordinary import OrdinaryGame
from durak.player.series import Match, Series
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from durak.tui.analysis.editor_screen import EditorScreen
from durak.tui.history import HistoryScreen
from durak.tui.menus.at_the_table import SameDealScreen, TutorOfferScreen
from durak.tui.menus.puzzles import PuzzlesScreen
from durak.tui.menus.rules import HouseRulesScreen
from durak.tui.menus.set_up import OpponentsScreen
from durak.tui.menus.settings import SettingsScreen
from durak.tui.progress import ProgressScreen
from durak.tui.review.screen import ReviewScreen
from tests.helpers import case, ending, play
from tests.play.judged import store_judged_games
from tests.tui.crowded_felt import crowded_felt
from tests.tui.screen import FIRST_SCREEN, at, at_the_table, opening
from tools.sample_games import finished_series

MENU = FIRST_SCREEN
TABLE = at(case("five-players").game())
ENDING = ending("7C 8S AH", "8C 9S 6D")
LOST = play(ENDING, "attack AH", "take", "pass", "attack 7C", "cover 7C 8C", "pass")
THROWN_AWAY = play(ending("QD KH AH", "8H"), "attack QD", "cover QD 8H")
LOST_SERIES = Series.from_record(Record.from_game(THROWN_AWAY), 0, ["greedy"])
TWO_LEADS = at(play(ending("7C AH", "8C 9S"), "attack 7C")).record
"""One wins and one draws, so no estimate decides their order."""


WITH_UNKNOWN_CARDS = Record.from_json("""{
    "format": "durak/2", "rules": {"players": 2}, "moves": ["0 attack 7C"],
    "position": {"hands": ["7C 9S KC 6H AH 10D", "? ? ? ? ? QS"], "talon": "? ? ? 8H", "leader": 0}
}""")


MATCH_END = replace(finished_series(1, 3), match=Match(3, 1), earlier_fools=(2, 0, 1), number=4)


def review(sitting):
    """An ending that is solved, so that it reads the same compiled or not."""
    return ReviewScreen(sitting, Series.from_record(at(LOST).record, 0, ["greedy"]))


def progress(sitting):
    store_judged_games(24)
    return ProgressScreen(sitting)


def tutor_offer(sitting):
    return TutorOfferScreen(sitting, OrdinaryGame(sitting, TABLE))


def tutored(sitting):
    sitting.change_settings(tutor=True)
    return at_the_table(ending("QD KH AH", "8H"))(sitting)


# The screen's class, what is opened first, and the keys that lead on from there.
SCENES = {
    "set-up": ("SetUpScreen", MENU, ""),
    "opponents": ("OpponentsScreen", opening(OpponentsScreen), ""),
    "house-rules": ("HouseRulesScreen", opening(HouseRulesScreen), ""),
    "rated": ("SetUpScreen", MENU, "4 r"),
    "progress": ("ProgressScreen", progress, ""),
    "examples": ("ExamplesScreen", progress, "enter"),
    "statistics": ("StatisticsScreen", progress, "s"),
    "match-end": ("TableScreen", MATCH_END, ""),
    "history": ("HistoryScreen", opening(HistoryScreen), ""),
    "history-unfinished": ("HistoryScreen", opening(HistoryScreen), "tab delete"),
    "settings": ("SettingsScreen", opening(SettingsScreen), ""),
    "help": ("HelpScreen", MENU, "question_mark"),
    "lesson": ("TableScreen", MENU, "l enter enter"),
    "more": ("MoreScreen", MENU, "end enter"),
    "puzzles": ("PuzzlesScreen", opening(PuzzlesScreen), ""),
    "themes": ("ThemesScreen", opening(PuzzlesScreen), "down down enter"),
    "puzzle": ("TableScreen", opening(PuzzlesScreen), "enter"),
    "puzzle-refuted": ("TableScreen", opening(PuzzlesScreen), "enter right enter"),
    "table": ("TableScreen", TABLE, ""),
    "long-bout": ("TableScreen", crowded_felt(14), ""),
    "memory": ("TableScreen", TABLE, "m"),
    "hint": ("TableScreen", ending("7C 7D", "8C 9S 6D"), "h"),
    "why-not": ("TryScreen", ending("QD KH AH", "8H"), "w"),
    "line": ("ShowScreen", ending("QD KH AH", "8H"), "h e right right"),
    "tutor": ("TableScreen", tutored, "enter"),
    "tutor-offer": ("TutorOfferScreen", tutor_offer, ""),
    "result": ("TableScreen", finished_series(1, 3), ""),
    "same-deal": ("SameDealScreen", opening(SameDealScreen, LOST_SERIES), ""),
    "principles": ("PrinciplesScreen", MENU, "question_mark x"),
    "share": ("ShareScreen", finished_series(1, 3), "c"),
    "pause": ("PauseScreen", TABLE, "escape"),
    "log": ("LogScreen", TABLE, "g"),
    "review": ("ReviewScreen", review, ""),
    "move-list": ("MoveListScreen", review, "l"),
    "review-memory": ("ReviewScreen", review, "m"),
    "review-menu": ("ReviewMenu", review, "tab"),
    "try-it": ("TryScreen", review, "enter"),
    "try-out": ("TableScreen", review, "enter enter"),
    "learn": ("TableScreen", opening(ReviewScreen, LOST_SERIES), "f"),
    "editor": (
        "EditorScreen",
        opening(EditorScreen),
        "7 c 9 s k c enter q s question_mark question_mark 1",
    ),
    "position-rules": ("PositionRulesScreen", opening(EditorScreen), "up enter"),
    "open-record": ("OpenRecordScreen", opening(EditorScreen), "o"),
    "unknown-cards": ("BoardScreen", opening(EditorScreen, WITH_UNKNOWN_CARDS), "9 h"),
    "board": ("BoardScreen", opening(EditorScreen, TWO_LEADS), "home"),
    "summary": ("SummaryScreen", review, "s"),
}


def store_some_games():
    games = [finished_series(seed, 2 + seed % 2) for seed in range(4)]
    games += [
        replace(games[0], hinted=True, took_back=True),
        Series.begin(Rules(), ["counter"], seed=1),
    ]
    with closing(GameStore(games_file())) as store:
        for day, series in enumerate(games, 1):
            store.save(SavedGame(series, when=datetime(2020, 1, day, 19, 30).astimezone()))
