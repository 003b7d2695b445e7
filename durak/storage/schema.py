"""Telling which version a games database is, and bringing it up to date."""

import math
import sqlite3
from contextlib import closing

from durak.engine import Problem
from durak.storage.epaulettes import count_missing_epaulettes
from durak.storage.migrations import MIGRATIONS
from durak.storage.ratings import unrate_duplicate_deals

VERSION = len(MIGRATIONS)
LEAST_SQLITE = (3, 25)


class Damaged(Problem):
    """The file is not a sound database."""


class CannotOpen(Problem):
    """The file is from a later release, or SQLite is too old for it."""


def version_of(db: sqlite3.Connection) -> int:
    """The version of the tables, or 0 if there are none. One from a later release is refused."""
    if sqlite3.sqlite_version_info < LEAST_SQLITE:
        raise CannotOpen(
            "SQLite 3.25 or later is needed, and this Python has {version}",
            version=sqlite3.sqlite_version,
        )
    version = _stated_version(db)
    if not 0 < version < 256:  # an SQL dump drops the number
        version = nearest_version(db)
        found, expected = _columns(db), _columns_of(version)
        if version == VERSION and found > expected:
            version += 1
        elif found != expected:
            raise Damaged("it is damaged")
    if version > VERSION:
        raise CannotOpen("it is from a later release of durak, so it is left alone")
    return version


def nearest_version(db: sqlite3.Connection) -> int:
    """The earliest version that accounts for the most columns. Damage may hide some."""
    if not (found := _columns(db)):
        return 0
    return min(range(VERSION + 1), key=lambda version: len(found - _columns_of(version)))


def has_its_tables(db: sqlite3.Connection) -> bool:
    """Whether each table, index and trigger is defined as its version says."""
    query = "SELECT sql FROM sqlite_master"
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0, max(_stated_version(db), 0))
        return set(model.execute(query)) <= set(db.execute(query))


def upgrade(db: sqlite3.Connection) -> None:
    """Make every step in one transaction, so that a kill leaves the old version whole."""
    if _stated_version(db) == VERSION:
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        migrate(db, version_of(db), VERSION)  # read under the lock: another copy may be first
        count_missing_epaulettes(db)
        unrate_duplicate_deals(db)


def migrate(db: sqlite3.Connection, start: int, end: int) -> None:
    db.create_function("log10", 1, math.log10)  # not every SQLite has it
    for step in MIGRATIONS[start:end]:
        for statement in step:
            db.execute(statement)
    db.execute(f"PRAGMA user_version = {end}")


def _stated_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _columns_of(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, 0, version)
        return _columns(model)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    query = """SELECT tables.name, columns.name
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
        WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%'"""
    return set(db.execute(query))
