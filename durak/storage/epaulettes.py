"""Counting the epaulettes that the player gave and wore in a game."""

import re
import sqlite3

from durak.player.series import Series
from durak.storage.saved_game import EncodedGame

_LOW_CARD_LEFT_OPEN = re.compile(r'(?:attack|transfer)[^"]* ([269][CDHS])(?!.*\1)')


def epaulettes_of(series: Series) -> tuple[int, int]:
    """How many epaulettes the player gave in this game, and how many they wore."""
    epaulettes = series.view.epaulettes
    given = sum(each.giver == series.seat for each in epaulettes)
    return given, sum(each.wearer == series.seat for each in epaulettes)


def count_missing_epaulettes(db: sqlite3.Connection) -> None:
    """Count the epaulettes of games from before they were stored with each game."""
    query = """SELECT save_id, saved_at, record, series FROM games
        WHERE epaulettes_given IS NULL AND outcome IS NOT NULL"""
    counts = []
    for encoded in map(EncodedGame._make, db.execute(query)):
        if _may_have_epaulettes(str(encoded.record)) and (game := encoded.decode()):
            counts.append((*epaulettes_of(game.series), game.save_id))
    db.executemany(
        "UPDATE games SET epaulettes_given = ?, epaulettes_worn = ? WHERE save_id = ?", counts
    )
    db.execute(
        "UPDATE games SET epaulettes_given = 0, epaulettes_worn = 0 WHERE epaulettes_given IS NULL"
    )


def _may_have_epaulettes(record: str) -> bool:
    """Spare most games a replay: the last bout must be taken, with a low card uncovered."""
    *earlier, last = record.rsplit(' take"', 2)[-2:]
    ends_in_a_take = earlier and " cover " not in last
    return bool(ends_in_a_take and _LOW_CARD_LEFT_OPEN.search(earlier[0] + last))
