"""A database of finished games, for the tests and the benchmarks.

The games are real ones between bots. The reports on them are made up, as the coach takes seconds.
"""

from __future__ import annotations

import sqlite3
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from random import Random

from durak.coach.grades import JUDGE_VERSION
from durak.coach.mistakes import MistakeKind
from durak.player.report import GradedMove, Report
from durak.player.series import Series
from durak.storage.games import GameStore
from durak.storage.reports import store_report
from durak.storage.saved_game import SavedGame
from tools.sample_games import finished_series

BATCH = 100
DIFFERENT_GAMES = 12
FIRST_DAY = datetime(2020, 2, 1, 19, 30)


def fill(store: GameStore, games: int) -> None:
    """Beyond a hundred games, whole hundreds are copies of the first."""
    rng = Random(0)
    for number in range(min(games, BATCH)):
        series, mistakes = _game(number % DIFFERENT_GAMES)
        store.save(SavedGame(series, when=(FIRST_DAY + timedelta(number)).astimezone()))
        (order,) = store.finished_ids(1)
        report = Report(JUDGE_VERSION, rng.uniform(55, 80) + number / 5, mistakes[0], mistakes)
        with store.writing() as db:
            store_report(db, order, report)
    if games > BATCH:
        with store.writing() as db:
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
            kind, cost = rng.choice(list(MistakeKind)), rng.uniform(0.1, 0.2)
            mistakes.append(GradedMove(number, "mistake", kind.value, cost, str(others[0])))
    return series, tuple(mistakes[:3])


def _multiply(db: sqlite3.Connection, times: int) -> None:
    """Each copy of the games comes after the last."""
    first, last = db.execute("SELECT min(saved), max(saved) FROM games").fetchone()
    (rated,) = db.execute("SELECT count(*) FROM ratings").fetchone()
    copies = (
        """INSERT INTO games SELECT saved + :later, saved_at, record, series, outcome, streak,
            saved + :later FROM games WHERE saved <= :last""",
        """INSERT INTO ratings SELECT number + :rated, game + :later, rating, deviation
            FROM ratings WHERE game <= :last""",
        """INSERT INTO reports SELECT game + :later, judge, accuracy, key_number, key_grade,
            key_kind, key_cost, key_best FROM reports WHERE game <= :last""",
        """INSERT INTO mistakes SELECT game + :later, number, grade, kind, cost, best
            FROM mistakes WHERE game <= :last""",
    )
    for copy in range(1, times):
        values = {"later": copy * (last - first + 1), "rated": copy * rated, "last": last}
        for statement in copies:
            db.execute(statement, values)
    db.execute("UPDATE totals SET games = games * ?", [times])
