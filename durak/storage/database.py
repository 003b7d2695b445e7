"""Opening the games database, on whatever kind of disk it lies."""

from __future__ import annotations

import re
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from durak.storage.schema import check_version, upgrade

LOCK_SECONDS = 0.4
"""How long a statement waits for another program's lock."""
MOUNTS = Path("/proc/mounts")
_SHARES = re.compile(r"nfs\d?|cifs|smb\w*|9p|afs|ceph|lustre|vboxsf|fuse\.(sshfs|glusterfs|rclone)")
_WINDOWS_REMOTE_DRIVE = 4


def connect(path: Path) -> sqlite3.Connection:
    """Open the database for writing, and create or upgrade it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not is_on_a_share(path):
        try:
            return _with_log(path)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
                raise
    return _with_journal(path)


def in_memory(image: bytes = b"") -> sqlite3.Connection:
    """A private, upgraded database that starts as a copy of a file's bytes."""
    with _opening(":memory:") as db:
        if image:
            db.deserialize(image[:18] + b"\1\1" + image[20:])  # these two say "no log"
        upgrade(db)
    return db


def _with_log(path: Path) -> sqlite3.Connection:
    """With a write-ahead log a save is quick, and readers and writers never wait for each other."""
    with _opening(path) as db:
        check_version(db)
        with _unless_busy(db):
            db.execute("PRAGMA journal_mode = WAL")
            db.executescript("BEGIN IMMEDIATE; ROLLBACK")  # the log may open and yet not work
        db.execute("PRAGMA synchronous = NORMAL")
        upgrade(db)
    return db


def _with_journal(path: Path) -> sqlite3.Connection:
    """The log needs shared memory, which a share cannot give. A plain journal works anywhere."""
    with _opening(path) as db:
        db.execute("PRAGMA locking_mode = EXCLUSIVE")  # only so can an old log be read without it
        check_version(db)
        db.execute("PRAGMA journal_mode = DELETE")
        db.execute("PRAGMA locking_mode = NORMAL")
        upgrade(db)
    return db


@contextmanager
def _unless_busy(db: sqlite3.Connection) -> Iterator[None]:
    """Wait for no lock, for what can as well be done on a later opening."""
    db.execute("PRAGMA busy_timeout = 0")
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
    db.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")


@contextmanager
def _opening(path: Path | str) -> Iterator[sqlite3.Connection]:
    """A connection that stays open, unless setting it up fails."""
    db = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None)
    db.text_factory = lambda text: text.decode(errors="replace")  # one bad byte spoils one row
    try:
        yield db
    except BaseException:
        db.close()
        raise


def is_on_a_share(path: Path) -> bool:
    folder = path.resolve().parent
    if sys.platform == "win32":
        import ctypes

        return bool(ctypes.windll.kernel32.GetDriveTypeW(folder.anchor) == _WINDOWS_REMOTE_DRIVE)
    kinds = {}
    with suppress(OSError):
        for line in MOUNTS.read_text(errors="replace").splitlines():
            _, place, kind, *_ = line.split(" ")
            kinds[place.replace(r"\040", " ")] = kind
    mounted = [kinds[str(place)] for place in (folder, *folder.parents) if str(place) in kinds]
    return bool(mounted and _SHARES.fullmatch(mounted[0]))
