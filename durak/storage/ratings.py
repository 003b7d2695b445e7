"""The player's rating for each kind of game, which is stored with each rated game as it ends."""

import sqlite3

from durak.bots import levels
from durak.player.rating import Rating, as_one_opponent
from durak.player.series import Kind, Series
from durak.player.statistics import opponent_of

SCORES = {"first": 1.0, "safe": 1.0, "draw": 0.5, "fool": 0.0}
_SOUND = """kind = ? AND rated_games BETWEEN 1 AND ?
    AND rating BETWEEN -9999 AND 9999 AND deviation BETWEEN 1 AND 9999"""
"""Rated games of one kind, up to a count. A damaged row may hold anything, and is left out."""
_RATINGS = f"SELECT rating, deviation, rated_games FROM games WHERE {_SOUND}"
_ALL_GAMES = 2**31


def rated_level(bot: str) -> str | None:
    """The level that a rated game's bot is. Version 1.0.0 stored some by their titles."""
    level = bot if bot in levels.LEVELS else levels.titled(bot)
    return level if level in levels.LEVELS else None


def opponent_rating(series: Series) -> int | None:
    """Today's rating of the level, for a rated game that has just ended."""
    level = rated_level(opponent_of(series.bots)) if series.rated and series.is_over else None
    return levels.rating(level, series.kind) if level else None


def rate(db: sqlite3.Connection, order: int) -> None:
    """Store with a finished game the rating that it leads to, if it was rated."""
    query = """SELECT kind, players, outcome, opponent_rating FROM games
        WHERE saved = ? AND opponent_rating BETWEEN 0 AND 9999 AND players BETWEEN 2 AND 6"""
    for kind, players, outcome, level in db.execute(query, [order]).fetchall():
        if outcome in SCORES and kind in list(Kind):
            opponent = as_one_opponent(level, Kind(kind), players)
            query = f"{_RATINGS} AND +saved < ? ORDER BY rated_games DESC LIMIT 1"
            before = Rating(*db.execute(query, (kind, _ALL_GAMES, order)).fetchone() or ())
            db.execute(
                "UPDATE games SET rating = ?, deviation = ?, rated_games = ? WHERE saved = ?",
                (*before.after(opponent, SCORES[outcome]), order),
            )


def rate_missing(db: sqlite3.Connection) -> None:
    """Work out again the ratings that damage took, from the opponents' ratings at the time."""
    query = "SELECT saved FROM games WHERE opponent_rating AND rating IS NULL ORDER BY saved"
    for (order,) in db.execute(query).fetchall():
        rate(db, order)


def unrate_duplicate_deals(db: sqlite3.Connection, ended: int | None = None) -> None:
    """Unrate games whose deal has already been finished as a rated game, so that it counts once.

    It looks at the unfinished games, and at the game whose order is `ended`.
    """
    db.execute(
        """UPDATE games SET rated = 0, opponent_rating = NULL,
            series = json_set(series, '$.rated', json('false'))
        WHERE saved IN (SELECT saved FROM games WHERE outcome IS NULL UNION ALL SELECT ?)
        AND rated AND json_valid(series) AND EXISTS (
            SELECT 1 FROM games AS first WHERE first.rated AND first.deal = games.deal
            AND first.outcome IS NOT NULL AND first.saved != games.saved
        )""",
        [ended],
    )


def current_rating(db: sqlite3.Connection, kind: Kind) -> Rating:
    query = f"{_RATINGS} ORDER BY rated_games DESC LIMIT 1"
    return Rating(*db.execute(query, (kind, _ALL_GAMES)).fetchone() or ())


def rating_change(db: sqlite3.Connection, save_id: int) -> tuple[Rating, Rating] | None:
    """The rating before a game and after it, if it was rated."""
    place = db.execute("SELECT kind, rated_games FROM games WHERE save_id = ?", [save_id])
    query = f"{_RATINGS} ORDER BY rated_games DESC LIMIT 2"
    rows = db.execute(query, place.fetchone() or (None, None)).fetchall()
    if not rows:
        return None
    after, before, *_ = (*(Rating(*row) for row in rows), Rating())
    return before, after


def rating_curve(db: sqlite3.Connection, points: int, kind: Kind) -> list[Rating]:
    """Ratings at even steps from before the first rated game to now, however many there are."""
    games = current_rating(db, kind).games
    counts = sorted({games * point // (points - 1) for point in range(points)} - {0})
    query = f"{_RATINGS} ORDER BY rated_games DESC LIMIT 1"
    return [Rating(), *(Rating(*row) for n in counts for row in db.execute(query, (kind, n)))]
