"""Opening the database: upgrades, dumps, locks, and disks that cannot keep a log."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from durak.storage import database, games_file
from durak.storage.schema import VERSION
from tests.storage.games import begun, finished, released, sql, store_all, stored
from tools import ROOT

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


def pragma(name):
    with closing(sqlite3.connect(games_file())) as db:
        return db.execute(f"PRAGMA {name}").fetchone()[0]


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_dump_without_its_version_number_opens(version):
    sql(released(version).replace(f"PRAGMA user_version = {version};", ""))
    assert pragma("user_version") == 0
    store_all(begun())
    assert (len(stored()), len(stored(finished=True))) == (2, 1)
    assert (pragma("user_version"), pragma("journal_mode")) == (VERSION, "wal")


@pytest.mark.parametrize(
    "change", ["PRAGMA user_version = 99", "CREATE TABLE puzzles (a); PRAGMA user_version = 0"]
)
def test_a_database_from_a_later_release_is_left_untouched(home, change):
    store_all(begun())
    sql(change)
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(ValueError, match="later release"):
        store_all(begun(2))
    assert {path: path.read_bytes() for path in home.iterdir()} == before


@pytest.mark.parametrize("statement", ["UPDATE games", "ALTER TABLE totals", "COMMIT"])
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(statement):
    sql(released(1))
    script = f"""
import os, sqlite3
from durak.storage import games_file, schema
db = sqlite3.connect(games_file(), isolation_level=None)
db.execute("PRAGMA cache_size = 1")
db.set_trace_callback(lambda text: text.startswith({statement!r}) and os.kill(os.getpid(), 9))
schema.upgrade(db)
"""
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode in (-9, 9)
    assert pragma("user_version") == 1
    assert (len(stored()), len(stored(finished=True)), pragma("user_version")) == (1, 1, VERSION)


def test_an_old_database_can_be_read_while_a_lock_keeps_it_from_being_upgraded(monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    sql("PRAGMA journal_mode = WAL")
    with closing(sqlite3.connect(games_file(), isolation_level=None)) as other:
        other.executescript(released(1))  # so the games are in the log, not yet in the file
        other.execute("BEGIN IMMEDIATE")
        assert (len(stored()), len(stored(finished=True))) == (1, 1)


@posix_only
@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_history_can_be_read_from_a_read_only_folder(tmp_path, home, version):
    sql(f"PRAGMA journal_mode = WAL; {released(version)}")
    games_file().chmod(0o444)
    home.chmod(0o555)
    script = """
import os
from pathlib import Path
import durak.storage.pages
from durak.storage.games import GameStore
if os.geteuid() == 0:  # root may write anywhere
    os.chroot(".")
    os.setuid(65534)
store = GameStore(Path("games.db"))
print(len(store.latest(True)), store.statistics().games, os.access(".", os.W_OK))
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=home, capture_output=True, text=True)
    home.chmod(0o755)
    assert done.stdout.split() == ["1", "1", "False"], done.stderr


@pytest.mark.parametrize("games_before", [0, 1])
def test_where_the_log_cannot_work_a_journal_is_used(home, games_before):
    store_all(*[finished()] * games_before)
    (home / "games.db-shm").mkdir(parents=True)  # so no shared memory can be had
    store_all(begun())
    assert (stored(), len(stored(finished=True))) == ([begun()], games_before)
    assert pragma("journal_mode") == "delete"


@posix_only
@pytest.mark.parametrize(("kind", "mode"), [("nfs4", "delete"), ("cifs", "delete"), ("xfs", "wal")])
def test_a_network_share_gets_a_journal(tmp_path, home, monkeypatch, kind, mode):
    store_all(begun(1))
    mounts = tmp_path / "mounts"
    mounts.write_text(f"disk / ext4 rw 0 0\nserver:/games {home.resolve()} {kind} rw 0 0\n")
    monkeypatch.setattr(database, "MOUNTS", mounts)
    store_all(begun(2))
    assert (stored(), pragma("journal_mode")) == ([begun(2), begun(1)], mode)
