"""The games database's tables, and bringing an older one up to date."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable
from contextlib import closing

from durak.engine import Problem
from durak.storage.epaulettes import count_all_epaulettes

Step = tuple[str | Callable[[sqlite3.Connection], None], ...]

# Step n takes a database from version n to n + 1. A released step is never edited.
MIGRATIONS: tuple[Step, ...] = (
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
    (
        # A save gets its id before it is written, so that writing it again does no harm.
        "ALTER TABLE games ADD COLUMN save_id INTEGER",
        "UPDATE games SET save_id = saved WHERE outcome IS NULL",
        "CREATE UNIQUE INDEX save_ids ON games (save_id) WHERE save_id IS NOT NULL",
        # A count of the games with a take-back, among those that the row counts.
        "ALTER TABLE totals ADD COLUMN took_back INTEGER NOT NULL DEFAULT 0",
    ),
    (
        "CREATE TABLE epaulettes (given INTEGER NOT NULL, worn INTEGER NOT NULL)",
        "INSERT INTO epaulettes VALUES (0, 0)",
        count_all_epaulettes,
    ),
    (
        # In each of these, `game` is the game's `saved`.
        """CREATE TABLE ratings (           -- the player's rating after each rated game
            number INTEGER PRIMARY KEY,     -- rated games so far
            game INTEGER NOT NULL UNIQUE,
            rating REAL NOT NULL,
            deviation REAL NOT NULL
        )""",
        """CREATE TABLE reports (           -- a game has none until the coach has gone over it
            game INTEGER PRIMARY KEY,
            judge INTEGER NOT NULL,         -- the version of the coach
            accuracy REAL,                  -- NULL if no choice mattered
            key_number INTEGER,             -- the key moment, if any, like a row of `mistakes`
            key_grade TEXT,
            key_kind TEXT,
            key_cost REAL,
            key_best TEXT
        )""",
        """CREATE TABLE mistakes (
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,        -- the move's place in the record, from 1
            grade TEXT NOT NULL,
            kind TEXT NOT NULL,
            cost REAL NOT NULL,             -- the chance that it lost, from 0 to 1
            best TEXT NOT NULL,             -- the coach's move
            PRIMARY KEY (game, number)
        )""",
    ),
    (
        """CREATE TABLE puzzle_tries (      -- the puzzle rating is worked out from these
            number INTEGER PRIMARY KEY,
            puzzle TEXT NOT NULL,           -- its position
            rating INTEGER NOT NULL,        -- the puzzle's
            solved INTEGER NOT NULL
        )""",
        "CREATE TABLE daily_puzzles (day TEXT PRIMARY KEY)",
        """CREATE TABLE blunder_tries (     -- the last try at a row of `mistakes`
            game INTEGER NOT NULL,
            number INTEGER NOT NULL,
            tried INTEGER NOT NULL,         -- the time in seconds
            mended INTEGER NOT NULL,
            PRIMARY KEY (game, number)
        )""",
    ),
)
VERSION = len(MIGRATIONS)


class Damaged(Problem):
    """The file is not a sound database."""


class TooNew(Problem):
    """The file is from a later release."""


def check_version(db: sqlite3.Connection) -> int:
    """The version of the tables. One from a later release is refused."""
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if not 0 < version < 256:  # lost, or spoilt
        version = _version_by_columns(db)
    if version > VERSION:
        raise TooNew("it is from a later release of durak, so it is left alone")
    return version


def upgrade(db: sqlite3.Connection) -> None:
    """One transaction makes every step, so a kill leaves the old version whole."""
    if db.execute("PRAGMA user_version").fetchone()[0] == VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        for step in MIGRATIONS[check_version(db) :]:  # another copy may have been first
            _take(step, db)
        db.execute(f"PRAGMA user_version = {VERSION}")


def _take(step: Step, db: sqlite3.Connection) -> None:
    for part in step:
        if isinstance(part, str):
            db.execute(part)
        else:
            part(db)


def _version_by_columns(db: sqlite3.Connection) -> int:
    """An SQL dump drops the version number, but each version has columns of its own."""
    found = _columns(db)
    with closing(sqlite3.connect(":memory:")) as model:
        for version, step in enumerate(((), *MIGRATIONS)):
            _take(step, model)
            if _columns(model) == found:
                return version
        if found > _columns(model):
            return VERSION + 1
    raise Damaged("it is damaged")


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"""
    return set(db.execute(query))
