"""Rebuild a damaged database from its newest copy and the rows that can still be read."""

from __future__ import annotations

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from durak.storage.copies import best_copy, dated_name, keep_copy
from durak.storage.database import SUFFIXES, as_problems, copy_files, open_file
from durak.storage.ratings import rate_missing, unrate_lost_races
from durak.storage.salvage import insert_row, salvaged, tables_of
from durak.storage.saved_game import EncodedGame
from durak.storage.schema import Damaged, upgrade


class Repair(NamedTuple):
    kept: Path
    """The damaged file, as it was."""
    games: int


def repair(path: Path) -> Repair:
    """The result is kept as a dated copy before the damaged file is emptied and filled from it.
    An empty file counts as damaged, so after a kill the next start finishes the work."""
    kept = dated_name(path, "damaged")
    with as_problems(path), closing(open_file("")) as db:
        path.open("r+b").close()  # fail now, if it cannot be written
        changed = path.stat().st_mtime_ns
        _gather(db, path)
        try:
            copy_files(path, kept)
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
        return Repair(kept, db.execute("SELECT count(*) FROM games").fetchone()[0])


def _gather(db: sqlite3.Connection, path: Path) -> None:
    upgrade(db)
    with db:
        db.execute("BEGIN")
        if copy := best_copy(path):
            _take_rows(db, copy)
        _take_rows(db, path)
        unrate_lost_races(db)
        rate_missing(db)


def _take_rows(db: sqlite3.Connection, path: Path) -> None:
    """Add the rows that `db` lacks, and drop its unfinished games that were since played on."""
    with salvaged(path) as source:
        (last,) = db.execute("SELECT coalesce(max(saved), 0) FROM games").fetchone()
        earlier = dict(db.execute("SELECT saved, deal FROM games WHERE outcome IS NULL"))
        for table in tables_of(db):
            how = "OR REPLACE" if table == "blunder_tries" else "OR IGNORE"  # only these change
            for row in source.execute(f"SELECT * FROM {table}"):
                if table != "games" or EncodedGame(row[6], *row[1:4]).is_sound():
                    insert_row(db, table, row, how)
        query = "SELECT 1 FROM games WHERE saved = ?"
        later = {deal for (deal,) in db.execute("SELECT deal FROM games WHERE saved > ?", [last])}
        for saved, deal in earlier.items():
            if deal in later and not source.execute(query, [saved]).fetchone():
                db.execute("DELETE FROM games WHERE saved = ?", [saved])
