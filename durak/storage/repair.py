"""Rebuild a damaged database from all its copies and the rows that can still be read."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from durak.storage.copies import dated_name, keep_copy
from durak.storage.database import (
    FAILURES,
    SUFFIXES,
    as_problems,
    copy_files,
    dated_copies,
    open_file,
    scratch_copy,
)
from durak.storage.files import sync
from durak.storage.games import insert_game
from durak.storage.ratings import rate_missing, unrate_duplicate_deals
from durak.storage.saved_game import EncodedGame
from durak.storage.schema import VERSION, Damaged, migrate, nearest_version, upgrade, version_of

_LAST_KEY = 2**62
_GAME_INDEXES = ("outcome IS NULL", "outcome IS NOT NULL", "save_id > 0", "streak > -1e9")
"""Conditions that SQLite answers from an index, without reading the table."""
_UNREADABLE = (*FAILURES, MemoryError)  # a damaged row may claim any size


class Repair(NamedTuple):
    kept: Path | None
    """The damaged file, as it was. None if it was missing or empty."""
    games: int


def repair(path: Path) -> Repair:
    """Replace the database with one that holds every game that it or any of its copies holds.

    The result is kept as a dated copy before the damaged file is emptied and filled from it.
    An empty file counts as damaged, so after a kill the next start finishes the work.
    """
    kept = dated_name(path, "damaged")
    with as_problems(path), closing(open_file("")) as db:
        path.open("ab").close()  # fail now, if it cannot be written
        changed, size = path.stat().st_mtime_ns, path.stat().st_size
        _gather(db, path)
        try:
            if size:
                copy_files(path, kept)
                for file in path.parent.glob(f"{kept.name}*"):
                    sync(file)
            keep_copy(db, path)
            if path.stat().st_mtime_ns != changed:  # by another copy of the program
                raise Damaged("it is damaged")
            path.write_bytes(b"")
        except BaseException:
            for suffix in SUFFIXES:  # or each new try would leave another
                Path(f"{kept}{suffix}").unlink(missing_ok=True)
            raise
        with closing(open_file(path)) as emptied:
            db.backup(emptied)
        (games,) = db.execute("SELECT count(*) FROM games").fetchone()
        return Repair(kept if size else None, games)


def _gather(db: sqlite3.Connection, path: Path) -> None:
    upgrade(db)
    with db:
        db.execute("BEGIN")
        for file in (*dated_copies(path), path):
            with salvaged(file) as source:
                _take_games(db, source)
                _take_other_rows(db, source)
        unrate_duplicate_deals(db)
        rate_missing(db)


def _take_games(db: sqlite3.Connection, source: sqlite3.Connection) -> None:
    """Add a later file's sound games, in place of the saves that they were played on from."""
    gone = defaultdict(list)
    unfinished = "SELECT saved, save_id, deal, replayed FROM games WHERE outcome IS NULL"
    for order, save_id, deal, replayed in db.execute(unfinished):
        if not _has(source, order, save_id):
            gone[deal, replayed].append(order)
    (last,) = db.execute("SELECT coalesce(max(saved), 0) FROM games").fetchone()
    for row in source.execute("SELECT * FROM games"):
        order, save_id = row[0], row[6]
        if not _has(db, order, save_id) and EncodedGame(save_id, *row[1:4]).decode():
            # Version 2.0.0 could give a save the order of the one that it replaced.
            db.execute("DELETE FROM games WHERE saved = ? AND outcome IS NULL", [order])
            insert_row(db, "games", row, "OR IGNORE")
    later = "SELECT deal, replayed, count(*) FROM games WHERE saved > ? GROUP BY 1, 2"
    for deal, replayed, count in db.execute(later, [last]).fetchall():
        if len(gone[deal, replayed]) <= count:  # or else damage took one, and all are kept
            db.executemany(
                "DELETE FROM games WHERE saved = ? AND outcome IS NULL", zip(gone[deal, replayed])
            )


def _has(db: sqlite3.Connection, order: int, save_id: int) -> bool:
    query = "SELECT 1 FROM games WHERE saved = ? AND save_id = ?"
    return bool(db.execute(query, [order, save_id]).fetchone())


def _take_other_rows(db: sqlite3.Connection, source: sqlite3.Connection) -> None:
    for table in set(tables_of(db)) - {"games"}:
        how = "OR REPLACE" if table == "blunder_tries" else "OR IGNORE"  # only these change
        for row in source.execute(f"SELECT * FROM {table}"):
            insert_row(db, table, row, how)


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
    """The names of all tables but the totals, which follow from the games."""
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    return [name for (name,) in db.execute(query) if name != "totals"]


def insert_row(db: sqlite3.Connection, table: str, row: tuple[Any, ...], how: str = "") -> None:
    """Add a row, unless it does not fit the table."""
    if len(row) == len(db.execute(f"SELECT * FROM {table} LIMIT 0").description):
        with suppress(sqlite3.IntegrityError):
            db.execute(f"INSERT {how} INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _insert_from_text(db: sqlite3.Connection, damaged: sqlite3.Connection, order: int) -> None:
    """Add a game whose text is whole, though its other columns are lost."""
    query = "SELECT save_id, saved_at, record, series FROM games WHERE saved = ?"
    for row in _rows(damaged, query, order):
        if game := EncodedGame(*row).decode():
            with suppress(sqlite3.IntegrityError):
                insert_game(db, game, order)


def _keys(db: sqlite3.Connection, table: str) -> list[int]:
    """The keys of all the rows that can be reached in a damaged table.

    A scan ends at the first bad page. So step from key to key, up and down, from each end of
    the table and from each key that a scan of the table or of an index gives.
    """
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
    """The rows that come before the first error."""
    with suppress(*_UNREADABLE):
        yield from db.execute(query, values)
