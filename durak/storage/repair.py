"""Carry every readable game from a damaged database into a new one."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from durak.player.statistics import OUTCOMES, Total, opponent_of, outcome_of
from durak.storage.database import in_memory
from durak.storage.files import write_whole
from durak.storage.games import GameStore, insert
from durak.storage.pages import Value, read_image, table_rows
from durak.storage.saved_game import Row, SavedGame, looks_whole, read_details


class Repair(NamedTuple):
    kept: Path
    """A copy of the damaged file."""
    games: int


def repair(store: GameStore) -> Repair:
    """The new file takes the old one's place in one step, so a kill loses nothing."""
    path = store.path
    kept = path.with_name(f"games-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.db")
    store.close()
    with store.errors(), closing(in_memory()) as db:
        image = read_image(path)
        games = {order: (row, total) for order, row, total in _readable_games(image)}
        save_ids = set()
        for order, (row, total) in sorted(games.items()):
            if row.save_id not in save_ids:
                save_ids.add(row.save_id)
                insert(db, order, row, total)
        _carry_practice_over(image, db)
        write_whole(kept, image)
        try:
            for suffix in ("-wal", "-shm", "-journal"):
                Path(f"{path}{suffix}").unlink(missing_ok=True)
            write_whole(path, db.serialize())
        except OSError:
            if read_image(path) == image:  # or each new try would leave another copy
                kept.unlink()
            raise
    return Repair(kept, len(save_ids))


def _carry_practice_over(image: bytes, db: sqlite3.Connection) -> None:
    """These tables do not follow from the games. Each is copied as far as SQLite can read it."""
    for table in ("puzzle_tries", "daily_puzzles", "blunder_tries"):
        with suppress(sqlite3.Error, ValueError), closing(in_memory(image)) as damaged:
            for row in damaged.execute(f"SELECT * FROM {table}"):
                db.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _readable_games(image: bytes) -> Iterator[tuple[int, Row, Total | None]]:
    for order, values in table_rows(image):
        _, saved_at, record, text, outcome, _, save_id = [*map(_as_text, values), *[None] * 7][:7]
        details = read_details(text) if isinstance(text, str) else None
        if details is None or not looks_whole(record) or not 0 < order < 2**62:
            continue
        row = Row(save_id if type(save_id) is int else order, str(saved_at), str(record), str(text))
        if outcome not in OUTCOMES:  # unfinished, or damaged: the moves tell which
            game = SavedGame.from_row(row)
            if game is None:
                continue
            outcome = outcome_of(game.series)
        bots, marks = details["bots"], (details["hinted"], details["replayed"])
        total = Total(len(bots), opponent_of(bots), str(outcome), *marks, 1, details["took_back"])
        yield order, row, total if outcome else None


def _as_text(value: Value) -> int | str | None:
    return value.decode(errors="replace") if isinstance(value, bytes) else value
