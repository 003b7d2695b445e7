"""Saved games, finished or not."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import islice, starmap
from pathlib import Path
from time import time_ns
from typing import Any

from durak.engine import Problem
from durak.records.record import Record
from durak.storage.schema import connect
from durak.storage.series import Series
from durak.storage.statistics import Statistics, Total, opponent_of, outcome_of

_SERIES_FIELDS = ("seat", "bots", "earlier_fools", "number", "seed", "hinted", "replayed")
_SELECT = "SELECT saved, saved_at, record, series FROM games"
_DELETE = "DELETE FROM games WHERE saved = ? AND outcome IS NULL"
_INSERT = """INSERT INTO games
    VALUES (max(?, coalesce((SELECT seq + 1 FROM sqlite_sequence), 0)), ?, ?, ?, ?, ?)"""


class Damaged(Problem):
    """The file is not a sound database."""


@dataclass(frozen=True)
class SavedGame:
    game_id: int
    """Names this very save and no other, even in a new file. Saving the game again spends it."""
    when: datetime
    series: Series


class GameStore:
    """Every failure is a `Problem`. Reading never creates the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._db: sqlite3.Connection | None = None
        self._opened: int | None = None

    def close(self) -> None:
        if self._db:
            self._db.close()
            self._db = None

    def save(self, series: Series, game_id: int | None) -> int:
        """Save over the game that `game_id` names, and return the next game_id.

        If another copy of the program has spent the game_id, this one's game gets its own row.
        """
        outcome = outcome_of(series)
        details = json.dumps({name: getattr(series, name) for name in _SERIES_FIELDS})
        now = datetime.now(UTC).isoformat(timespec="seconds")
        with self._connection() as db, db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(_DELETE, (game_id,))
            streak = _count_in(db, series, outcome) if outcome else None
            row = (time_ns() // 1000, now, series.record.to_json(), details, outcome, streak)
            return db.execute(_INSERT, row).lastrowid or 0

    def discard(self, game_id: int) -> None:
        with self._connection() as db:
            db.execute(_DELETE, (game_id,))

    def latest(self, finished: bool, count: int = 1, skip: int = 0) -> list[SavedGame]:
        """Games, newest first. A row that cannot be read stays in the file, and is passed over."""
        which = "IS NOT NULL" if finished else "IS NULL"
        query = f"{_SELECT} WHERE outcome {which} ORDER BY saved DESC LIMIT -1 OFFSET ?"
        return list(islice(filter(None, starmap(_revive, self._rows(query, skip))), count))

    def finished_records(self) -> Iterator[str]:
        """Every finished game's record, oldest first."""
        query = "SELECT record FROM games WHERE outcome IS NOT NULL ORDER BY saved"
        return (record for (record,) in self._rows(query))

    def statistics(self, recent: int = 40) -> Statistics:
        totals = [Total(*row) for row in self._rows("SELECT * FROM totals")]
        query = "SELECT outcome, streak FROM games WHERE outcome IS NOT NULL ORDER BY saved DESC"
        last = list(self._rows(f"{query} LIMIT ?", recent))
        best = [streak or 0 for (streak,) in self._rows("SELECT max(streak) FROM games")]
        worst = [streak or 0 for (streak,) in self._rows("SELECT min(streak) FROM games")]
        form = [outcome for outcome, _ in reversed(last)]
        return Statistics(
            totals, form, last[0][1] if last else 0, max([0, *best]), -min([0, *worst])
        )

    def set_aside(self) -> Path:
        """Move a damaged file out of the way, so that a new one can be started."""
        kept = self.path.with_name(f"games-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.db")
        with self._errors():
            self.close()
            for suffix in ("-wal", "-shm", ""):
                if (part := Path(f"{self.path}{suffix}")).exists():
                    part.rename(f"{kept}{suffix}")
        return kept

    def _identity(self) -> int | None:
        return self.path.stat().st_ino if self.path.exists() else None

    def _rows(self, query: str, *values: int) -> Iterator[Any]:
        with self._errors():
            if not self._db and not self.path.exists():
                return
        with self._connection() as db, closing(db.execute(query, values)) as rows:
            yield from rows

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        with self._errors():
            if self._db is None or self._identity() != self._opened:
                self.close()  # another copy of the program may have set the file aside
                self._db = connect(self.path)
                self._opened = self._identity()
            yield self._db

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            unsound = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            if unsound or str(error).startswith(("no such table", "no such column")):
                raise Damaged("{path} is damaged", path=self.path) from None
            cause = getattr(error, "strerror", None) or error
            raise Problem("{place}: {cause}", place=self.path, cause=cause) from None


def _revive(game_id: int, saved_at: str, text: str, details: str) -> SavedGame | None:
    try:
        record, data = Record.from_json(text), json.loads(details)
        data.update(bots=tuple(data["bots"]), earlier_fools=tuple(data["earlier_fools"]))
        series = Series(record.game(), names=record.names or (), **data)
        sizes = {len(series.names), len(series.bots), len(series.earlier_fools)}
        game = SavedGame(game_id, datetime.fromisoformat(saved_at).astimezone(), series)
        return game if sizes == {series.view.rules.players} else None
    except (ValueError, TypeError, LookupError, AttributeError):
        return None


def _count_in(db: sqlite3.Connection, series: Series, outcome: str) -> int:
    """Add a finished game to the totals, and return the streak that it makes."""
    db.execute(
        "INSERT INTO totals VALUES (?, ?, ?, ?, ?, 1)"
        " ON CONFLICT (players, opponent, outcome, hinted, replayed)"
        " DO UPDATE SET games = games + 1",
        (len(series.bots), opponent_of(series), outcome, series.hinted, series.replayed),
    )
    query = "SELECT streak FROM games WHERE outcome IS NOT NULL ORDER BY saved DESC LIMIT 1"
    streak: int = (db.execute(query).fetchone() or [0])[0]
    return min(streak, 0) - 1 if outcome == "fool" else max(streak, 0) + 1
