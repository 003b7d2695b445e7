"""Opening the games database, and telling damage from other failures."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from durak.engine import Problem
from durak.storage.schema import CannotOpen, Damaged, has_its_tables, upgrade, version_of

LOCK_SECONDS = 0.4
"""How long a statement waits for another program's lock."""
FAILURES = (sqlite3.Error, UnicodeError)
"""What SQLite raises. Its message is not always valid text, if it quotes a damaged file."""
SUFFIXES = ("", "-journal", "-wal")
"""A database's files. Version 1.0.0 kept a write-ahead log."""


def open_file(path: Path | str) -> sqlite3.Connection:
    """Open a database as it is. With "" for a path it is a new one, deleted on closing."""
    db = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    db.text_factory = _as_text
    return db


def _as_text(stored: bytes) -> str:
    return stored.decode(errors="replace")  # one bad byte spoils one row


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    """Open the games database, and create or upgrade it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with closing(open_file(path)) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # so an old log needs no shared memory
        if not version_of(db) and dated_copies(path):  # it was emptied or deleted
            raise Damaged("it is damaged")
        db.execute("PRAGMA journal_mode = DELETE")
        db.execute("PRAGMA synchronous = EXTRA")  # or a power cut could undo the last save
        db.execute("PRAGMA locking_mode = NORMAL")
        upgrade(db)
        yield db


def dated_copies(path: Path) -> list[Path]:
    """The kept copies, the one with the latest save last. Their dates may be wrong."""
    query = "SELECT saved FROM games ORDER BY saved DESC LIMIT 1"
    copies = path.parent.glob("games-copy-*.db")
    return sorted(copies, key=lambda copy: (list(rows_in(copy, query)), copy))


def rows_in(copy: Path, query: str, *values: int) -> Iterator[Any]:
    """The rows that a kept copy gives before any error. It is opened for reading only."""
    uri = f"{copy.absolute().as_uri()}?mode=ro"
    with suppress(*FAILURES, MemoryError), closing(sqlite3.connect(uri, uri=True)) as db:
        db.text_factory = _as_text
        yield from db.execute(query, values)


def copy_files(path: Path, target: Path) -> None:
    from shutil import copyfile  # not needed on the way to the table

    for suffix in SUFFIXES:
        with suppress(FileNotFoundError):
            copyfile(f"{path}{suffix}", f"{target}{suffix}")


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """The database's files in a temporary folder, where SQLite is free to change them."""
    from tempfile import TemporaryDirectory

    with TemporaryDirectory() as folder:
        copy_files(path, Path(folder, path.name))
        yield Path(folder, path.name)


@contextmanager
def as_problems(path: Path) -> Iterator[None]:
    """Raise any failure as a `Problem` that names the file: `Damaged`, if a repair would help."""
    try:
        yield
    except (*FAILURES, OSError, Damaged, CannotOpen) as error:
        if _is_damage(error, path):
            raise Damaged("{path} is damaged", path=path) from None
        cause = getattr(error, "strerror", None) or error
        raise Problem("{place}: {cause}", place=path, cause=cause) from None


def _is_damage(error: Exception, path: Path) -> bool:
    code = getattr(error, "sqlite_errorcode", 0)
    if code == sqlite3.SQLITE_READONLY:  # SQLite will not write to a file with a strange header
        return os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    if code == sqlite3.SQLITE_ERROR:  # such as a missing column, or else a mistake in a query
        with suppress(*FAILURES), closing(open_file(path)) as db:
            return not has_its_tables(db)
        return True
    unsound = code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return unsound or isinstance(error, (Damaged, UnicodeError, sqlite3.IntegrityError))
