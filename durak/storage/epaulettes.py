"""The count of the epaulettes that the player has given and worn."""

from __future__ import annotations

import json
import sqlite3

from durak.storage.saved_game import Row, SavedGame, looks_whole


def count_epaulettes(db: sqlite3.Connection, row: Row) -> None:
    """Add those of one finished game."""
    saved = SavedGame.from_row(row) if _ends_in_a_take(row.record) else None
    if saved and (epaulettes := saved.series.view.epaulettes):
        given = sum(each.giver == saved.series.seat for each in epaulettes)
        worn = sum(each.wearer == saved.series.seat for each in epaulettes)
        db.execute("UPDATE epaulettes SET given = given + ?, worn = worn + ?", (given, worn))


def count_all_epaulettes(db: sqlite3.Connection) -> None:
    query = "SELECT saved, saved_at, record, series FROM games WHERE outcome IS NOT NULL"
    for row in db.execute(query):
        count_epaulettes(db, Row(*row))


def _ends_in_a_take(record: str) -> bool:
    """A cheap test that spares most games a replay. Only one round can follow a take."""
    moves = json.loads(record).get("moves") if looks_whole(record) else None
    return isinstance(moves, list) and any(str(move).endswith("take") for move in moves[-6:])
