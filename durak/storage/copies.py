"""Dated copies of the games database, which a repair falls back on."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from time import time

from durak.storage.database import as_problems, connect, dated_copies, open_file, rows_in
from durak.storage.files import rename_synced
from durak.storage.saved_game import EncodedGame
from durak.storage.schema import Damaged

KEPT = 3
DAY_SECONDS = 24 * 3600
GROWTH = 1.05
PAGES_AT_A_TIME = 256
"""A save waits while this many pages are copied, and no longer."""


def copy_if_due(path: Path) -> None:
    """Make a copy, unless one from the last day is nearly as large as the database.

    Raises `Damaged` if the database is unsound, or lacks a game that would be lost with the oldest
    copy. Any other failure is a `Problem`.
    """
    with as_problems(path):
        size = path.stat().st_size
        for copy in map(Path.stat, dated_copies(path)):
            if abs(time() - copy.st_mtime) < DAY_SECONDS and size <= copy.st_size * GROWTH:
                return
        with connect(path) as db:
            if any(_lacks_a_game(db, old) for old in _next_to_go(path)):
                raise Damaged("it is damaged")
            keep_copy(db, path)


def keep_copy(db: sqlite3.Connection, path: Path) -> None:
    """Add `db` to the copies beside `path`. Only a whole and sound copy displaces an old one."""
    displaced = _next_to_go(path)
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
        rename_synced(draft, draft.with_suffix(".db"))
    finally:
        draft.unlink(missing_ok=True)
    for old in displaced:
        old.unlink(missing_ok=True)


def dated_name(path: Path, label: str) -> Path:
    return path.with_name(f"games-{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.db")


def _next_to_go(path: Path) -> list[Path]:
    """The copies that one more would displace."""
    return dated_copies(path)[: 1 - KEPT]


def _lacks_a_game(db: sqlite3.Connection, old: Path) -> bool:
    """Whether the old copy holds a game that in `db` is damaged, or is finished and missing."""
    query = "SELECT save_id, saved_at, record, series FROM games WHERE saved = ? OR save_id = ?"
    games = "SELECT saved, outcome, coalesce(save_id, saved), saved_at, record, series FROM games"
    for order, outcome, *text in rows_in(old, games):
        before = EncodedGame(*text)
        now = [EncodedGame(*row) for row in db.execute(query, [order, before.save_id])]
        has_changed = before not in now and (now or outcome)
        if has_changed and before.decode() and not any(game.decode() for game in now):
            return True
    return False
