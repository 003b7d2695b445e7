"""The rating after each rated game, kept as games end."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

from durak.bots import levels
from durak.player.rating import Rating
from durak.storage.saved_game import SavedGame

if TYPE_CHECKING:
    from durak.storage.games import GameStore

SCORES = {"first": 1.0, "draw": 0.5, "fool": 0.0}
_SOUND = """SELECT rating, deviation, number FROM ratings
    WHERE rating BETWEEN -9999 AND 9999 AND deviation BETWEEN 1 AND 9999"""
"""A damaged row may hold anything, and is passed over."""


def level_of(bot: str) -> str | None:
    """The level that a rated game's bot is. It goes by its title if a plug-in has its name."""
    level = bot if bot in levels.LEVELS else levels.titled(bot)
    return level if level in levels.LEVELS else None


def count_rated_game(db: sqlite3.Connection, game: int, bot: str, outcome: str) -> None:
    if (level := level_of(bot)) and outcome in SCORES:
        rating = current_rating(db).after(levels.rating(level), SCORES[outcome])
        db.execute(
            "INSERT INTO ratings (game, rating, deviation) VALUES (?, ?, ?)",
            (game, rating.value, rating.deviation),
        )


def current_rating(db: sqlite3.Connection) -> Rating:
    return Rating(*db.execute(f"{_SOUND} ORDER BY number DESC LIMIT 1").fetchone() or ())


def standing(store: GameStore) -> tuple[Rating, SavedGame | None]:
    """The player's rating, and the rated game that waits to be finished, if there is one."""
    unfinished = store.unfinished_rated()
    with store.reading() as db:
        return current_rating(db), unfinished


def rating_change(db: sqlite3.Connection, save_id: int) -> tuple[Rating, Rating] | None:
    """The rating before a game and after it, if it was rated."""
    number = "SELECT number FROM ratings JOIN games ON game = saved WHERE save_id = ?"
    query = f"{_SOUND} AND number <= ({number}) ORDER BY number DESC LIMIT 2"
    rows = db.execute(query, [save_id]).fetchall()
    if not rows:
        return None
    after, before, *_ = (*(Rating(*row) for row in rows), Rating())
    return before, after


def rating_curve(db: sqlite3.Connection, points: int) -> list[Rating]:
    """Ratings at even steps from before the first rated game to now, however many there are."""
    games = current_rating(db).games
    numbers = sorted({games * point // (points - 1) for point in range(points)})
    query = f"{_SOUND} AND number IN ({', '.join('?' * len(numbers))}) ORDER BY number"
    return [Rating(), *(Rating(*row) for row in db.execute(query, numbers))]
