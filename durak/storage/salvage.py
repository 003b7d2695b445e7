"""Read every row that SQLite can still reach in a damaged database."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from durak.storage.database import FAILURES, open_file, scratch_copy
from durak.storage.games import insert_game
from durak.storage.saved_game import EncodedGame
from durak.storage.schema import VERSION, Damaged, migrate, nearest_version, upgrade, version_of

_LAST_KEY = 2**62
_GAME_INDEXES = ("outcome IS NULL", "outcome IS NOT NULL", "save_id > 0", "streak > -1e9")
"""Conditions that SQLite answers from an index, without reading the table."""
_UNREADABLE = (*FAILURES, MemoryError)  # a damaged row may claim any size


@contextmanager
def salvaged(path: Path) -> Iterator[sqlite3.Connection]:
    """A temporary database of today's version that holds those rows. The file is not changed."""
    with (
        scratch_copy(path) as copy,
        closing(open_file(copy)) as damaged,
        closing(open_file("")) as db,
    ):
        version = VERSION
        with suppress(*_UNREADABLE, Damaged):
            damaged.execute("PRAGMA writable_schema = ON")  # go on in a file that is cut short
            damaged.execute("PRAGMA locking_mode = EXCLUSIVE")  # lock once, not for each row
            version = nearest_version(damaged)
            version_of(damaged)  # refuses a later release's
        migrate(db, 0, version)
        with db:
            db.execute("BEGIN")
            keys = {table: _keys(damaged, table) for table in tables_of(db)}
            for table in keys:
                for key in keys[table]:
                    for row in _rows(damaged, f"SELECT * FROM {table} WHERE rowid = ?", key):
                        insert_row(db, table, row)
        upgrade(db)
        for order in keys.get("games", ()):
            if not db.execute("SELECT 1 FROM games WHERE saved = ?", [order]).fetchone():
                _insert_from_text(db, damaged, order)
        yield db


def tables_of(db: sqlite3.Connection) -> list[str]:
    """All but the totals, which follow from the games."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query) if name != "totals"]


def insert_row(db: sqlite3.Connection, table: str, row: tuple[Any, ...], how: str = "") -> None:
    """A row that does not fit the table is left out."""
    if len(row) == len(db.execute(f"SELECT * FROM {table} LIMIT 0").description):
        with suppress(sqlite3.IntegrityError):
            db.execute(f"INSERT {how} INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _insert_from_text(db: sqlite3.Connection, damaged: sqlite3.Connection, order: int) -> None:
    """A game's other columns may be lost, and its text whole."""
    query = "SELECT save_id, saved_at, record, series FROM games WHERE saved = ?"
    for row in _rows(damaged, query, order):
        if game := EncodedGame(*row).decode():
            with suppress(sqlite3.IntegrityError):
                insert_game(db, game, order)


def _keys(db: sqlite3.Connection, table: str) -> list[int]:
    """A scan ends at the first bad page. So step from key to key, up and down, from each end of
    the table and from each key that a scan of the table or of an index gives."""
    keys: set[int] = set()
    for condition in ("1", *_GAME_INDEXES) if table == "games" else ("1",):
        keys.update(key for (key,) in _rows(db, f"SELECT rowid FROM {table} WHERE {condition}"))
    starts = [0, _LAST_KEY, *keys]
    while starts:
        start = starts.pop()
        for way in ("> ? ORDER BY rowid", "< ? ORDER BY rowid DESC"):
            for (key,) in _rows(db, f"SELECT rowid FROM {table} WHERE rowid {way} LIMIT 1", start):
                if key not in keys:
                    keys.add(key)
                    starts.append(key)
    return sorted(key for key in keys if type(key) is int and 0 < key < _LAST_KEY)


def _rows(db: sqlite3.Connection, query: str, *values: int) -> Iterator[Any]:
    """Those that come before the first error."""
    with suppress(*_UNREADABLE):
        yield from db.execute(query, values)
