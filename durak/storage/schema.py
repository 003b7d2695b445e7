"""The games database: its tables, its version, and opening it."""

from __future__ import annotations

import sqlite3
import time
from pathlib import Path

from durak.engine import Problem

LOCK_SECONDS = 1.0

# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS = (
    (
        """CREATE TABLE games (
            saved INTEGER PRIMARY KEY AUTOINCREMENT,  -- the time in microseconds, made to rise
            saved_at TEXT NOT NULL,
            record TEXT NOT NULL,
            series TEXT NOT NULL,           -- JSON: the seat, the bots and the tally
            outcome TEXT,                   -- NULL until the game ends
            streak INTEGER                  -- games in a row not the fool, or minus those the fool
        )""",
        "CREATE INDEX unfinished ON games (saved) WHERE outcome IS NULL",
        "CREATE INDEX finished ON games (saved) WHERE outcome IS NOT NULL",
        "CREATE INDEX streaks ON games (streak)",
        """CREATE TABLE totals (            -- kept as games end, so that statistics need no scan
            players INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            outcome TEXT NOT NULL,
            hinted INTEGER NOT NULL,
            replayed INTEGER NOT NULL,
            games INTEGER NOT NULL,
            PRIMARY KEY (players, opponent, outcome, hinted, replayed)
        )""",
    ),
)
VERSION = len(MIGRATIONS)


def connect(path: Path) -> sqlite3.Connection:
    """Open the database, creating or upgrading it. One from a later release is refused."""
    path.parent.mkdir(parents=True, exist_ok=True)
    db = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None)
    try:
        version = _version(db)
        if version > VERSION:
            raise Problem("{path} is from a later release of durak, so it is left alone", path=path)
        if version < VERSION:
            _upgrade(db)
        db.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        db.close()
        raise
    return db


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _upgrade(db: sqlite3.Connection) -> None:
    _use_write_ahead_log(db)
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[_version(db) :]:  # read again: another copy may have been first
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {VERSION}")


def _use_write_ahead_log(db: sqlite3.Connection) -> None:
    """This change of mode does not wait for a lock as other statements do."""
    deadline = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
