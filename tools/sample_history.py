"""A database of finished games, for the tests and the benchmarks.

The games are real ones between bots. The reports on them are made up, as the coach takes seconds.
"""

import sqlite3
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

from durak.coach.grades import JUDGE_VERSION
from durak.coach.principles import PRINCIPLES
from durak.player.report import GradedMove, Report
from durak.player.series import Series
from durak.storage.games import GameStore, insert_game, store_report
from durak.storage.ratings import opponent_rating, rate
from durak.storage.saved_game import SavedGame
from tools.sample_games import finished_series

BATCH = 100
DIFFERENT_GAMES = 12
FIRST_DAY = datetime(2020, 2, 1, 19, 30)


def fill(store: GameStore, games: int) -> None:
    """Fill an empty store. Beyond a hundred games, whole hundreds are copies of the first."""
    rng = Random(0)
    with store.writing() as db:
        for number in range(min(games, BATCH)):
            series, mistakes = _game(number % DIFFERENT_GAMES)
            game = SavedGame(series, when=(FIRST_DAY + timedelta(number)).astimezone())
            order = int(game.when.timestamp() * 1e6)
            insert_game(db, game, order, opponent_rating(series))
            rate(db, order)
            report = Report(JUDGE_VERSION, rng.uniform(55, 80) + number / 5, mistakes[0], mistakes)
            store_report(db, order, report)
        if games > BATCH:
            _multiply(db, games // BATCH)


@cache
def _game(seed: int) -> tuple[Series, tuple[GradedMove, ...]]:
    """Every other game is rated. Its first choices are called mistakes."""
    rng, is_rated = Random(seed), seed % 2 == 0
    series = replace(finished_series(seed, 2 if is_rated else 2 + seed % 5), rated=is_rated)
    mistakes = []
    steps = zip(series.record.positions(), series.record.moves, strict=False)
    for number, (game, played) in enumerate(steps, 1):
        others = [move for move in game.legal_moves() if move != played.move]
        if played.seat == series.seat and others:
            kind, cost = rng.choice(PRINCIPLES), rng.uniform(0.1, 0.2)
            mistakes.append(GradedMove(number, "mistake", kind.name, cost, str(others[0])))
    return series, tuple(mistakes[:3])


def _multiply(db: sqlite3.Connection, times: int) -> None:
    """Each copy of the games comes after the last."""
    first, last = db.execute("SELECT min(saved), max(saved) FROM games").fetchone()
    (rated,) = db.execute("SELECT max(rated_games) FROM games").fetchone()
    shifts = {"saved": "saved + :later", "rated_games": "rated_games + :rated"}
    shifts |= {"save_id": shifts["saved"], "game": "game + :later"}
    for table, key in (("games", "saved"), ("reports", "game"), ("mistakes", "game")):
        names = [name for name, *_ in db.execute(f"SELECT * FROM {table} LIMIT 0").description]
        values = ", ".join(shifts.get(name, name) for name in names)
        db.executemany(
            f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} <= :last",
            [
                {"later": copy * (last - first + 1), "rated": copy * rated, "last": last}
                for copy in range(1, times)
            ],
        )
