"""Opening the database: upgrades, dumps, locks, read-only folders and old write-ahead logs."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from durak.engine import Problem
from durak.storage import database, games_file
from durak.storage.schema import VERSION, Damaged
from tests.storage.games import begun, finished, killed_at, released, sql, store_all, stored


def pragma(name):
    with closing(sqlite3.connect(games_file())) as db:
        return db.execute(f"PRAGMA {name}").fetchone()[0]


def leave_in_a_log(script):
    """As a kill left version 1.0.0's files: all is in the write-ahead log, and none in the file."""
    games_file().parent.mkdir()
    with closing(sqlite3.connect(games_file())) as db:
        db.executescript(f"PRAGMA journal_mode = WAL; {script}")
        files = {path: path.read_bytes() for path in map(beside, ("", "-wal"))}
    for path, data in files.items():
        path.write_bytes(data)


def beside(suffix):
    return games_file().with_name(f"games.db{suffix}")


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_dump_without_its_version_number_opens(version):
    sql(released(version).replace(f"PRAGMA user_version = {version};", ""))
    assert pragma("user_version") == 0
    store_all(begun())
    assert (len(stored()), len(stored(finished=True)), pragma("user_version")) == (2, 1, VERSION)


@pytest.mark.parametrize(
    "change", ["PRAGMA user_version = 99", "CREATE TABLE puzzles (a); PRAGMA user_version = 0"]
)
def test_a_database_from_a_later_release_is_left_untouched(home, change):
    store_all(begun())
    sql(f"{change}; PRAGMA journal_mode = WAL")
    before = {path: path.read_bytes() for path in home.iterdir()}
    with pytest.raises(ValueError, match="later release"):
        store_all(begun(2))
    assert {path: path.read_bytes() for path in home.iterdir()} == before


def test_an_sqlite_that_is_too_old_is_named(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 23, 1))
    with pytest.raises(Problem, match=r"SQLite 3\.25 or later is needed"):
        store_all(begun())


def test_a_mistake_in_a_query_is_not_taken_for_damage(store):
    with pytest.raises(Problem, match="no such column") as raised, store.writing() as db:
        db.execute("SELECT nothing_like_it FROM games")
    assert not isinstance(raised.value, Damaged)


@pytest.mark.parametrize("statement", ["ALTER TABLE totals", "DROP TABLE ratings", "COMMIT"])
def test_a_kill_in_the_middle_of_a_migration_loses_nothing(statement):
    sql(released(1))
    killed_at(statement, "store.latest(True)")
    assert pragma("user_version") == 1
    assert (len(stored()), len(stored(finished=True)), pragma("user_version")) == (1, 1, VERSION)


def test_a_kill_in_the_middle_of_a_save_leaves_the_save_before():
    store_all(begun())
    killed_at(
        "INSERT INTO games", "(g,) = store.latest(False); store.save(Saved(g.series, (g.save_id,)))"
    )
    assert stored() == [begun()]


@pytest.mark.parametrize("shared_memory", [True, False])
def test_an_old_log_is_merged_and_no_longer_used(shared_memory):
    leave_in_a_log(released(5))
    if not shared_memory:  # as on a network share
        beside("-shm").mkdir()
    store_all(begun())
    assert (len(stored()), len(stored(finished=True))) == (2, 1)
    assert (pragma("journal_mode"), beside("-wal").exists()) == ("delete", False)


@pytest.mark.parametrize(
    ("version", "journal", "lock"),
    [(1, "WAL", "IMMEDIATE"), (5, "DELETE", "IMMEDIATE"), (VERSION, "DELETE", "EXCLUSIVE")],
)
def test_games_can_be_read_under_a_lock(store, monkeypatch, version, journal, lock):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0)
    sql(f"PRAGMA journal_mode = {journal}")
    with closing(sqlite3.connect(games_file(), isolation_level=None)) as other:
        other.executescript(released(version))
        other.execute(f"BEGIN {lock}")
        assert (len(store.latest(False, 9)), len(store.latest(True, 9))) == (1, 1)
    store_all(finished())
    assert len(store.latest(True, 9)) == 2
    with closing(sqlite3.connect(games_file(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert len(store.latest(True, 9)) == 2  # not from the copy that the first lock called for


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize(("version", "log"), [(1, "merged"), (5, "live"), (VERSION, "none")])
def test_history_can_be_read_from_a_read_only_folder(tmp_path, home, version, log):
    if log == "live":
        leave_in_a_log(released(version))
    else:
        sql(f"PRAGMA journal_mode = {'WAL' if log == 'merged' else 'DELETE'}; {released(version)}")
    (tmp_path / "tmp").mkdir()
    for path, mode in ((tmp_path, 0o755), (tmp_path / "tmp", 0o777), (home, 0o555)):
        path.chmod(mode)
    for path in home.iterdir():
        path.chmod(0o444)
    script = """
import os, shutil, tempfile
from pathlib import Path
from durak.storage.games import GameStore
if os.geteuid() == 0:  # root may write anywhere
    os.chroot(".")
    os.setuid(65534)
store = GameStore(Path("home/games.db"))
print(len(store.latest(True)), store.statistics().games, os.access("home", os.W_OK))
"""
    command = [sys.executable, "-c", script]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    home.chmod(0o755)
    assert done.stdout.split() == ["1", "1", "False"], done.stderr
