"""Saved games, finished or not, in the database."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import islice, starmap
from pathlib import Path
from typing import Any

from durak.engine import Problem
from durak.player.statistics import OUTCOMES, Statistics, Total, opponent_of, outcome_of
from durak.storage.database import connect, in_memory
from durak.storage.epaulettes import count_epaulettes
from durak.storage.ratings import count_rated_game
from durak.storage.saved_game import Row, SavedGame, read_details
from durak.storage.schema import Damaged, TooNew

_LAST_ORDER = 2**63 - 1
_RATED = '"rated": true'
_UNSOUND = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_WRONG_SHAPE = (
    "no such table",
    "no such column",
    "has no column",
    "unsupported file format",
    "duplicate column",
    "already exists",
)


class GameStore:
    """For one thread. Every failure is a `Problem`, and reading never creates the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.passed_over: set[int] = set()
        """The damaged rows that reading has met. They stay in the file."""
        self._db: sqlite3.Connection | None = None
        self._opened: int | None = None

    @property
    def is_open(self) -> bool:
        return self._db is not None

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def save(self, game: SavedGame) -> None:
        """Store a save in place of those that it replaces. Storing it again changes nothing."""
        row, series = game.as_row(), game.series
        with self.writing() as db:
            _delete(db, game.replaces)
            if db.execute("SELECT 1 FROM games WHERE save_id = ?", [game.save_id]).fetchone():
                return
            (last,) = db.execute("SELECT coalesce(max(saved), 0) FROM games").fetchone()
            order = max(int(game.when.timestamp() * 1e6), last + 1)
            total = None
            if outcome := outcome_of(series):
                opponent, marks = opponent_of(series.bots), (series.hinted, series.replayed)
                total = Total(len(series.bots), opponent, outcome, *marks, 1, series.took_back)
            insert(db, order, row, total)

    def discard(self, save_ids: tuple[int, ...]) -> None:
        with self.writing() as db:
            _delete(db, save_ids)

    def latest(self, finished: bool, count: int = 1, before: int | None = None) -> list[SavedGame]:
        """Games, newest first, from just below the `order` given."""
        state = "outcome IS NOT NULL" if finished else "outcome IS NULL"
        return self._games(f"{state} AND saved < ?", before or _LAST_ORDER, count)

    def at(self, order: int) -> SavedGame | None:
        return next(iter(self._games("saved = ?", order)), None)

    def with_id(self, save_id: int) -> SavedGame | None:
        """In a game from before saves had ids, its order stands in for one."""
        return next(iter(self._games("save_id = ?", save_id)), None) or self.at(save_id)

    def unfinished_rated(self) -> SavedGame | None:
        return next(iter(self._games("outcome IS NULL AND instr(series, ?)", _RATED)), None)

    def _games(self, condition: str, value: int | str, count: int = 1) -> list[SavedGame]:
        query = f"""SELECT saved, coalesce(save_id, saved), saved_at, record, series FROM games
            WHERE {condition} ORDER BY saved DESC"""
        with self.reading() as db, closing(db.execute(query, [value])) as rows:
            return list(islice(self._revived(rows), count))

    def _revived(self, rows: Iterator[Any]) -> Iterator[SavedGame]:
        for order, *row in rows:
            if game := SavedGame.from_row(Row(*row), order):
                yield game
            else:
                self.passed_over.add(order)

    def finished_ids(self, count: int) -> dict[int, int]:
        """The ids of the latest finished games by their order, newest first."""
        query = """SELECT saved, coalesce(save_id, saved) FROM games
            WHERE outcome IS NOT NULL ORDER BY saved DESC LIMIT ?"""
        with self.reading() as db:
            return dict(db.execute(query, [count]).fetchall())

    def finished_records(self, after: int, count: int) -> list[tuple[int, str]]:
        """The order and the record of finished games, oldest first."""
        query = """SELECT saved, saved_at, record, series FROM games
            WHERE outcome IS NOT NULL AND saved > ?"""
        records: list[tuple[int, str]] = []
        with self.reading() as db, closing(db.execute(f"{query} ORDER BY saved", [after])) as rows:
            for row in starmap(Row, rows):  # here its order stands in for its id
                if not row.is_sound():
                    self.passed_over.add(row.save_id)
                    continue
                records.append((row.save_id, row.record))
                if len(records) == count:
                    break
        return records

    def statistics(self, recent: int = 40) -> Statistics:
        query = "SELECT outcome, streak FROM games WHERE outcome IS NOT NULL ORDER BY saved DESC"
        with self.reading() as db:
            totals = [Total(*row) for row in db.execute("SELECT * FROM totals")]
            last = db.execute(f"{query} LIMIT ?", [recent]).fetchall()
            (best,) = db.execute("SELECT max(streak) FROM games WHERE streak < 1e9").fetchone()
            (worst,) = db.execute("SELECT min(streak) FROM games WHERE streak < 0").fetchone()
            given, worn = db.execute("SELECT total(given), total(worn) FROM epaulettes").fetchone()
        return Statistics(
            [total for total in totals if total.is_sound],
            [outcome for outcome, _ in reversed(last) if outcome in OUTCOMES],
            _streak(last[0][1] if last else 0),
            max(_streak(best), 0),
            -_streak(worst),
            (int(given), int(worn)),
        )

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self.errors(), self._connection() as db:
            db.execute("BEGIN IMMEDIATE")
            yield db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A file that cannot be opened for writing, or upgraded, is read from a copy."""
        with self.errors():
            try:
                db = self._connection() if self.path.exists() else in_memory()
            except (sqlite3.OperationalError, OSError):
                from durak.storage.pages import read_image

                db = in_memory(read_image(self.path))
            try:
                yield db
            finally:
                if db is not self._db:
                    db.close()

    def _connection(self) -> sqlite3.Connection:
        if self._db is None or self._identity() != self._opened:
            self.close()  # another copy of the program may have put a mended file in its place
            self._db = connect(self.path)
            self._opened = self._identity()
        return self._db

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _header_forbids_writing(self) -> bool:
        """SQLite takes a wrong byte here for a later version of itself, and only reads."""
        with suppress(OSError), self.path.open("rb") as file:
            return file.read(19)[18:] > b"\2"
        return False

    @contextmanager
    def errors(self) -> Iterator[None]:
        """Turn any failure into a `Problem` that names the file, and start afresh after it."""
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError, Damaged, TooNew) as error:
            self.close()
            if _is_damage(error) or self._header_forbids_writing():
                raise Damaged("{path} is damaged", path=self.path) from None
            cause = getattr(error, "strerror", None) or error
            raise Problem("{place}: {cause}", place=self.path, cause=cause) from None


def insert(db: sqlite3.Connection, order: int, row: Row, total: Total | None) -> None:
    """Add a game. A finished one comes with what it adds to the totals."""
    streak = None
    if total:
        count_epaulettes(db, row)
        if (read_details(row.details) or {}).get("rated"):
            count_rated_game(db, order, total.opponent, total.outcome)
        db.execute(
            """INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, ?)
            ON CONFLICT (players, opponent, outcome, hinted, replayed)
            DO UPDATE SET games = games + 1, took_back = took_back + excluded.took_back""",
            total,
        )
        query = "SELECT streak FROM games WHERE outcome IS NOT NULL ORDER BY saved DESC LIMIT 1"
        streak = _streak((db.execute(query).fetchone() or [0])[0])
        streak = min(streak, 0) - 1 if total.outcome == "fool" else max(streak, 0) + 1
    db.execute(
        """INSERT INTO games (saved, save_id, saved_at, record, series, outcome, streak)
        VALUES (?, ?, ?, ?, ?, ?, ?)""",
        (order, *row, total.outcome if total else None, streak),
    )


def _delete(db: sqlite3.Connection, save_ids: tuple[int, ...]) -> None:
    """Only unfinished games are ever deleted."""
    for save_id in save_ids:
        db.execute("DELETE FROM games WHERE save_id = ? AND outcome IS NULL", [save_id])


def _streak(stored: object) -> int:
    return stored if isinstance(stored, int) else 0


def _is_damage(error: Exception) -> bool:
    if isinstance(error, (Damaged, UnicodeError, sqlite3.IntegrityError)):
        return True
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in _UNSOUND or (code > 0 and any(words in str(error) for words in _WRONG_SHAPE))
