"""A way to reach every screen. The snapshots and the storm both start from these."""

from contextlib import closing
from dataclasses import replace
from datetime import datetime

from durak import Rules
from durak.player.series import Series
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from durak.tui.app import DurakApp
from durak.tui.navigation import Place, ToTable, ToTutorOffer
from tests.helpers import case, ending, play
from tests.play.judged import store_judged_games
from tests.tui.screen import at
from tools.sample_games import finished_series

MENU = DurakApp.open_set_up
TABLE = at(case("five-players").game())
ENDING = ending("7C 8S AH", "8C 9S 6D")
LOST = play(ENDING, "attack AH", "take", "pass", "attack 7C", "cover 7C 8C", "pass")
TWO_LEADS = at(play(ending("7C AH", "8C 9S"), "attack 7C")).record
"""One wins and one draws, so no estimate decides their order."""


def review(app):
    """An ending that is solved, so that it reads the same compiled or not."""
    app.open_review(Series.from_record(at(LOST).record, 0, ["greedy"]))


def progress(app):
    store_judged_games(24)
    app.go(Place.PROGRESS)


def tutored(app):
    app.sitting.change_settings(tutor=True)
    app.open_table(at(ending("QD KH AH", "8H")))


# The screen's class, what is opened first, and the keys that lead on from there.
SCENES = {
    "set-up": ("SetUpScreen", MENU, ""),
    "opponents": ("OpponentsScreen", MENU, "end up up up up up enter"),
    "house-rules": ("HouseRulesScreen", MENU, "end up up up up enter"),
    "rated": ("RatedScreen", MENU, "r"),
    "progress": ("ProgressScreen", progress, ""),
    "examples": ("ExamplesScreen", progress, "enter"),
    "history": ("HistoryScreen", MENU, "end up up enter"),
    "history-unfinished": ("HistoryScreen", MENU, "end up up enter tab delete"),
    "settings": ("SettingsScreen", MENU, "end up enter"),
    "help": ("ReaderScreen", MENU, "question_mark"),
    "lesson": ("TableScreen", MENU, "l enter enter"),
    "practice": ("PracticeScreen", MENU, "end up up up enter"),
    "puzzle": ("TableScreen", MENU, "end up up up enter enter"),
    "puzzle-refuted": ("TableScreen", MENU, "end up up up enter enter enter"),
    "table": ("TableScreen", TABLE, ""),
    "memory": ("TableScreen", TABLE, "m"),
    "hint": ("TableScreen", ending("7C 7D", "8C 9S 6D"), "h"),
    "why-not": ("WhyNotScreen", ending("QD KH AH", "8H"), "w"),
    "line": ("BestPlayScreen", ending("QD KH AH", "8H"), "h e right right"),
    "tutor": ("TableScreen", tutored, "enter"),
    "tutor-offer": ("TutorOfferScreen", lambda app: app.go(ToTutorOffer(ToTable(TABLE))), ""),
    "result": ("TableScreen", finished_series(1, 3), ""),
    "share": ("ReaderScreen", finished_series(1, 3), "c"),
    "pause": ("PauseScreen", TABLE, "escape"),
    "log": ("ReaderScreen", TABLE, "g"),
    "review": ("ReviewScreen", review, ""),
    "editor": ("EditorScreen", DurakApp.open_analysis, "7 c 9 s k c enter q s ? ? 1"),
    "position-rules": ("PositionRulesScreen", DurakApp.open_analysis, "up enter"),
    "open-record": ("OpenRecordScreen", DurakApp.open_analysis, "o"),
    "board": ("TableScreen", lambda app: app.open_analysis(TWO_LEADS), "home"),
    "summary": ("ReaderScreen", review, "s"),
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
