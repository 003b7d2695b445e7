import sqlite3
from contextlib import closing

import pytest

from durak.storage.pages import read_image, table_rows


@pytest.mark.parametrize("page_size", [1024, 4096])
def test_the_page_reader_finds_just_what_sqlite_does(tmp_path, page_size):
    path = tmp_path / "any.db"
    rows = [(2**40 + n, n**9 % 2**50 - 5, bytes([65 + n % 26]) * n * 53) for n in range(200)]
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.executescript(f"""PRAGMA page_size = {page_size}; PRAGMA journal_mode = WAL;
            PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF;
            CREATE TABLE things (key INTEGER PRIMARY KEY, number, data)""")
        db.executemany("INSERT INTO things VALUES (?, ?, ?)", rows)
        db.execute("PRAGMA wal_checkpoint")
        db.execute("DELETE FROM things WHERE key % 7 < 3")  # this is still only in the log
        expected = {key: [None, *values] for key, *values in db.execute("SELECT * FROM things")}
        assert dict(table_rows(read_image(path))) == expected
