"""The coach's reports on finished games, in the database."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Collection

from durak.player.report import GradedMove, Report


def store_report(db: sqlite3.Connection, game: int, report: Report) -> None:
    """Store a report, in place of any earlier one on the game."""
    key_moment = report.key_moment or [None] * len(GradedMove._fields)
    db.execute(
        "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game, report.judge, report.accuracy, *key_moment),
    )
    db.execute("DELETE FROM mistakes WHERE game = ?", [game])
    rows = [(game, *mistake) for mistake in report.mistakes]
    db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", rows)


def reports_on(db: sqlite3.Connection, games: Collection[int]) -> dict[int, Report]:
    """The reports by game, oldest first. A damaged one is left out, to be made again."""
    mistakes: dict[int, list[GradedMove]] = {}
    query = "SELECT * FROM {} WHERE game IN (SELECT value FROM json_each(?)) ORDER BY 1, 2"
    orders = [json.dumps(list(games))]
    for game, *row in db.execute(query.format("mistakes"), orders):
        mistakes.setdefault(game, []).append(GradedMove(*row))
    reports = {}
    for game, judge, accuracy, *key in db.execute(query.format("reports"), orders):
        key_moment = None if key[0] is None else GradedMove(*key)
        reports[game] = Report(judge, accuracy, key_moment, tuple(mistakes.get(game, ())))
    return {game: report for game, report in reports.items() if _is_sound(report)}


def _is_sound(report: Report) -> bool:
    judge, accuracy, key_moment, mistakes = report
    in_range = accuracy is None or (isinstance(accuracy, float) and 0 <= accuracy <= 100)
    moments = filter(None, (key_moment, *mistakes))
    return isinstance(judge, int) and in_range and all(moment.is_sound for moment in moments)
