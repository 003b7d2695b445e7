"""What the coach made of each finished game: its accuracy, its key moment and its mistakes."""

from __future__ import annotations

import sqlite3
from typing import NamedTuple


class Moment(NamedTuple):
    """One of the player's moves. It holds no wording, so it reads in either language."""

    number: int
    """Its place in the record, from 1."""
    grade: str
    """Such as "blunder"."""
    kind: str
    """The kind of mistake, or nothing."""
    cost: float
    """The chance that it lost, from 0 to 1."""
    best: str
    """The coach's move, as a record would write it."""

    @property
    def is_sound(self) -> bool:
        """A damaged row of the database may hold anything."""
        return tuple(map(type, self)) == (int, str, str, float, str) and 0 <= self.cost <= 1


class Report(NamedTuple):
    judge: int
    """The version of the coach that made it."""
    accuracy: float | None
    """From 0 to 100. None if the player had no choice to make."""
    key_moment: Moment | None
    mistakes: tuple[Moment, ...]
    """Inaccuracies too, as a habit may be made of small ones."""


def store_report(db: sqlite3.Connection, game: int, report: Report) -> None:
    """It takes the place of any earlier report on the game."""
    key_moment = report.key_moment or [None] * len(Moment._fields)
    db.execute(
        "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game, report.judge, report.accuracy, *key_moment),
    )
    db.execute("DELETE FROM mistakes WHERE game = ?", [game])
    rows = [(game, *mistake) for mistake in report.mistakes]
    db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", rows)


def reports_on(db: sqlite3.Connection, first: int, last: int) -> dict[int, Report]:
    """By game, oldest first. A damaged report is left out, so its game is judged again."""
    mistakes: dict[int, list[Moment]] = {}
    query = "SELECT * FROM {} WHERE game BETWEEN ? AND ? ORDER BY 1, 2"
    for game, *row in db.execute(query.format("mistakes"), (first, last)):
        mistakes.setdefault(game, []).append(Moment(*row))
    reports = {}
    for game, judge, accuracy, *key in db.execute(query.format("reports"), (first, last)):
        key_moment = None if key[0] is None else Moment(*key)
        reports[game] = Report(judge, accuracy, key_moment, tuple(mistakes.get(game, ())))
    return {game: report for game, report in reports.items() if _is_sound(report)}


def _is_sound(report: Report) -> bool:
    judge, accuracy, key_moment, mistakes = report
    in_range = accuracy is None or (isinstance(accuracy, float) and 0 <= accuracy <= 100)
    moments = filter(None, (key_moment, *mistakes))
    return isinstance(judge, int) and in_range and all(moment.is_sound for moment in moments)
