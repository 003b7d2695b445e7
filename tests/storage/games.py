"""Games to store, and ways to look at what was stored."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from functools import cache

from durak import Rules
from durak.player.report import GradedMove, Report
from durak.player.series import Kind, Series
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from tools import ROOT
from tools.sample_games import finished_series

DUEL = Kind.ONE_AGAINST_ONE
RELEASED = ROOT / "tests" / "released"
PAGE_SIZE = 4096
BLUNDER = GradedMove(3, "blunder", "ending", 0.5, "take")
REPORT = Report(1, 62.5, BLUNDER, (BLUNDER,))
finished = cache(finished_series)


def rated(level="greedy", seed=1):
    return replace(Series.begin(Rules(), [level], seed=seed), rated=True)


def begun(seed=1):
    return Series.begin(Rules(3), ["greedy", "master"], "'); DROP TABLE games; --", seed)


def moved(series, which=0):
    return series.play(series.game.legal_moves()[which])


def put(store, series, *replaces):
    game = SavedGame(series, replaces)
    store.save(game)
    return game.save_id


def store_all(*games):
    with closing(GameStore(games_file())) as store:
        return [put(store, series) for series in games]


def stored(finished=False):
    """Newest first, as another copy of the program would find them."""
    with closing(GameStore(games_file())) as store:
        return [saved.series for saved in store.latest(finished, count=999)]


def sql(script):
    games_file().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(games_file())) as db:
        db.executescript(script)


def released(version):
    return (RELEASED / f"games-{version}.sql").read_text(encoding="utf-8")


def zero_page(name):
    """Destroy the root page of a table or an index."""
    with closing(sqlite3.connect(games_file())) as db:
        (root,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [name]).fetchone()
    with games_file().open("r+b") as file:
        file.seek((root - 1) * PAGE_SIZE)
        file.write(bytes(PAGE_SIZE))


def killed_at(statement, work):
    """Do the work in a process that is killed as it begins this SQL statement."""
    script = f"""
import os, sqlite3
from durak.storage import copies, games_file, repair
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame as Saved

def connect(*arguments, connect=sqlite3.connect, **options):
    db = connect(*arguments, **options)
    db.execute("PRAGMA cache_size = 1")  # so that changes reach the file before the commit
    db.set_trace_callback(lambda text: text.startswith({statement!r}) and os.kill(os.getpid(), 9))
    return db

sqlite3.connect, store = connect, GameStore(games_file())
{work}
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode in (-9, 9)
