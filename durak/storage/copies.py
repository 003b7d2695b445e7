"""Dated copies of the games database, which a repair falls back on."""

from __future__ import annotations

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from time import time

from durak.storage.database import FAILURES, as_problems, dated_copies, open_file
from durak.storage.schema import Damaged

KEPT = 3
DAY_SECONDS = 24 * 3600
GROWTH = 1.05
PAGES_AT_A_TIME = 256
"""A save waits while this many pages are copied, and no longer."""


def copy_if_due(path: Path) -> None:
    """Make a copy, if the newest is a day old or the database has outgrown it.

    Raises `Damaged` if the database turns out to be, and `Problem` for any other failure.
    """
    with as_problems(path):
        size = path.stat().st_size
        for newest in map(Path.stat, dated_copies(path)[-1:]):
            if time() - newest.st_mtime < DAY_SECONDS and size <= newest.st_size * GROWTH:
                return
        with closing(open_file(path)) as db:
            keep_copy(db, path)


def keep_copy(db: sqlite3.Connection, path: Path) -> None:
    """Add `db` to the copies beside `path`. Only a whole and sound copy displaces an old one."""
    draft = dated_name(path, "copy").with_suffix(".draft")
    for abandoned in path.parent.glob("games-copy-*.draft*"):
        with suppress(OSError):
            abandoned.unlink()
    try:
        with closing(open_file(draft)) as copy:
            copy.execute("PRAGMA synchronous = OFF")  # or saves would wait until it is on the disk
            db.backup(copy, pages=PAGES_AT_A_TIME)
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged("it is damaged")
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(draft.with_suffix(".db"))
    finally:
        draft.unlink(missing_ok=True)
    for old in dated_copies(path)[:-KEPT]:
        old.unlink(missing_ok=True)


def best_copy(path: Path) -> Path | None:
    """The newest copy that is still sound, or failing that the newest."""
    return max(dated_copies(path), key=lambda copy: (_is_sound(copy), copy), default=None)


def dated_name(path: Path, label: str) -> Path:
    return path.with_name(f"games-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")


def _is_sound(path: Path) -> bool:
    with suppress(*FAILURES), closing(open_file(path)) as db:
        db.execute("SELECT 1 FROM games LIMIT 1")
        return bool(db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    return False
