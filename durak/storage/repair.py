"""Rebuild a damaged database from all its copies and the rows that can still be read."""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from durak.storage.copies import dated_name, keep_copy
from durak.storage.database import SUFFIXES, as_problems, copy_files, dated_copies, open_file
from durak.storage.files import sync
from durak.storage.ratings import rate_missing, unrate_lost_races
from durak.storage.salvage import insert_row, salvaged, tables_of
from durak.storage.saved_game import EncodedGame
from durak.storage.schema import Damaged, upgrade


class Repair(NamedTuple):
    kept: Path | None
    """The damaged file, as it was. None if it was missing or empty."""
    games: int


def repair(path: Path) -> Repair:
    """The result is kept as a dated copy before the damaged file is emptied and filled from it.
    An empty file counts as damaged, so after a kill the next start finishes the work."""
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
        unrate_lost_races(db)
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
