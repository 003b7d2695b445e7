"""Saved games, finished or not, and the coach's reports on them, in the database."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from durak.player.rating import Rating
from durak.player.report import GradedMove, Report
from durak.player.series import Kind
from durak.player.statistics import (
    OUTCOMES,
    MatchResult,
    Statistics,
    Total,
    opponent_of,
    outcome_of,
)
from durak.storage.database import (
    as_problems,
    connect,
    dated_copies,
    open_file,
    rows_in,
    scratch_copy,
)
from durak.storage.epaulettes import epaulettes_of
from durak.storage.ratings import current_rating, opponent_rating, rate, unrate_duplicate_deals
from durak.storage.saved_game import EncodedGame, SavedGame
from durak.storage.schema import Damaged, upgrade

_LAST_ORDER = 2**63 - 1
_GAMES = "SELECT saved, save_id, saved_at, record, series FROM games"
_HIGHEST_ORDER_EVER = """SELECT max(coalesce(max(saved), 0),
    (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE seq < 1e18)) FROM games"""
"""Deleted games count too, so that an order means the same game in every copy."""


class GameStore:
    """Reads and writes the games in one database file. Every failure is a `Problem`.

    Each read or write opens the file anew, so no lock is held between them. Reading creates no
    file before the first save.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self.passed_over: set[int] = set()
        """The orders of the damaged games that reading has met."""
        self._stand_in: sqlite3.Connection | None = None
        """A temporary copy to read from, while the file itself cannot be opened."""

    def close(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None

    def save(self, game: SavedGame) -> bool:
        """Store a save in place of those that it replaces, and return whether it counts as rated.

        Storing it again changes nothing.
        """
        query = "SELECT rated FROM games WHERE save_id = ?"
        with self.writing() as db:
            _delete(db, game.replaces)
            if not db.execute(query, [game.save_id]).fetchone():
                (last,) = db.execute(_HIGHEST_ORDER_EVER).fetchone()
                order = max(int(game.when.timestamp() * 1e6), last + 1)
                insert_game(db, game, order, opponent_rating(game.series))
                if game.series.rated:
                    unrate_duplicate_deals(db, order)
                    rate(db, order)
            return bool(db.execute(query, [game.save_id]).fetchone() == (1,))

    def discard(self, save_ids: tuple[int, ...]) -> None:
        with self.writing() as db:
            _delete(db, save_ids)

    def latest(self, finished: bool, count: int = 1, before: int | None = None) -> list[SavedGame]:
        """Games, newest first, from just below the `order` given."""
        state = "outcome IS NOT NULL" if finished else "outcome IS NULL"
        return self._games(f"{state} AND saved < ?", before or _LAST_ORDER, count)

    def at(self, order: int) -> SavedGame | None:
        return next(iter(self._games("saved = ?", order)), None)

    def with_id(self, save_id: int) -> SavedGame | None:
        return next(iter(self._games("save_id = ?", save_id)), None)

    def unfinished_rated(self, outdated: Collection[int] = ()) -> SavedGame | None:
        """The newest one whose id is not in `outdated`."""
        games = self._games("outcome IS NULL AND rated = ?", True, len(outdated) + 1)
        return next((game for game in games if game.save_id not in outdated), None)

    def _games(self, condition: str, value: int, count: int = 1) -> list[SavedGame]:
        query = f"{_GAMES} WHERE {condition} ORDER BY saved DESC"
        with self.reading() as db, closing(db.execute(query, [value])) as rows:
            return list(islice(self._decoded(rows), count))

    def _decoded(self, rows: Iterator[Any]) -> Iterator[SavedGame]:
        for order, *row in rows:
            if game := EncodedGame(*row).decode(order):
                yield game
            else:
                self._pass_over(order)

    def _pass_over(self, order: int) -> None:
        """Note a damaged game. If a copy holds it, raise `Damaged` once, to have it restored."""
        if order not in self.passed_over:
            self.passed_over.add(order)
            for copy in dated_copies(self.path):
                for _, *row in rows_in(copy, f"{_GAMES} WHERE saved = ?", order):
                    if EncodedGame(*row).decode():
                        raise Damaged("it is damaged")

    def finished_ids(self, count: int, kind: Kind) -> dict[int, int]:
        """The ids of the latest finished games of a kind by their order, newest first."""
        query = """SELECT saved, save_id FROM games WHERE outcome IS NOT NULL AND kind = ?
            ORDER BY saved DESC LIMIT ?"""
        with self.reading() as db:
            return dict(db.execute(query, [kind, count]).fetchall())

    def games_of_match(self, match_id: int) -> list[int]:
        """The ids of a match's finished games."""
        query = "SELECT save_id FROM games WHERE match_id = ? AND outcome IS NOT NULL"
        with self.reading() as db:
            return [save_id for (save_id,) in db.execute(query, [match_id])]

    def finished_after(self, after: int, count: int) -> dict[int, EncodedGame]:
        """Finished games by their order, oldest first. They are not replayed, so this is quick."""
        query = f"{_GAMES} WHERE outcome IS NOT NULL AND saved > ? ORDER BY saved"
        games: dict[int, EncodedGame] = {}
        with self.reading() as db, closing(db.execute(query, [after])) as rows:
            for order, *row in rows:
                if (encoded := EncodedGame(*row)).is_sound() and order > after:
                    games[order] = encoded
                else:
                    self._pass_over(order)
                if len(games) == count:
                    break
        return games

    def statistics(self, kind: Kind | None = None, recent: int = 40) -> Statistics:
        """What the finished games of one kind add up to, or those of every kind."""
        streak, games = ("kind_streak", "kind = :kind") if kind else ("streak", "true")

        def rows(query: str) -> list[Any]:
            return db.execute(query, {"kind": kind, "recent": recent}).fetchall()

        with self.reading() as db:
            totals = [Total(*row[:-1]) for row in rows(f"SELECT * FROM totals WHERE {games}")]
            last = rows(f"""SELECT outcome, {streak} FROM games
                WHERE outcome IS NOT NULL AND {games} ORDER BY saved DESC LIMIT :recent""")
            [(best,)] = rows(f"SELECT max({streak}) FROM games WHERE {games} AND {streak} < 1e9")
            [(worst,)] = rows(f"SELECT min({streak}) FROM games WHERE {games} AND {streak} < 0")
            [(given, worn)] = rows(f"""SELECT total(epaulettes_given), total(epaulettes_worn)
                FROM games WHERE {games} AND (epaulettes_given OR epaulettes_worn)""")
            # If two copies of the program both finished a match, the first to do so counts.
            matches = rows(f"""SELECT opponent, match_outcome = 'won', match_had_help, min(saved)
                FROM games INDEXED BY match_ends WHERE match_outcome IS NOT NULL AND {games}
                GROUP BY kind, match_id""")
        return Statistics(
            [total for total in totals if total.is_sound],
            [outcome for outcome, _ in reversed(last) if outcome in OUTCOMES],
            _streak(last[0][1] if last else 0),
            max(_streak(best), 0),
            -_streak(worst),
            (int(given), int(worn)),
            [MatchResult(str(bot), bool(won), bool(helped)) for bot, won, helped, _ in matches],
        )

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A connection in one write transaction."""
        with as_problems(self.path), connect(self.path) as db, db:
            db.execute("BEGIN IMMEDIATE")
            self.close()  # any stand-in is about to be out of date
            yield db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """A connection to read from: to a temporary copy, if the file is locked or read-only."""
        with as_problems(self.path), ExitStack() as stack:
            try:
                if not self.path.exists() and not dated_copies(self.path):
                    self.path.stat()  # raises, so that no file is created
                db = stack.enter_context(connect(self.path))
                db.executescript("BEGIN; SELECT 1 FROM games LIMIT 1")  # take the lock now
                self.close()
            except (sqlite3.OperationalError, OSError) as error:
                if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_ERROR:
                    raise
                db = self._stand_in = self._stand_in or _copy_of(self.path)
            yield db


class RatedState(NamedTuple):
    """The player's rating at each kind of game, and the rated game that is still open."""

    ratings: Mapping[Kind, Rating] = dict.fromkeys(Kind, Rating())
    open_game: SavedGame | None = None
    """The unfinished rated game. No other is dealt meanwhile, or a losing one could be left."""

    @classmethod
    def read(cls, store: GameStore, outdated: Collection[int] = ()) -> RatedState:
        """The stored state, less these saves. `Saver.rated_state` adds those that are queued."""
        open_game = store.unfinished_rated(outdated)
        with store.reading() as db:
            return cls({kind: current_rating(db, kind) for kind in Kind}, open_game)


def _copy_of(path: Path) -> sqlite3.Connection:
    """A temporary database with the file's games, or with none if there is no file."""
    copy = open_file("")
    if path.exists():
        with scratch_copy(path) as scratch, connect(scratch) as db:
            db.backup(copy)
    upgrade(copy)
    return copy


def insert_game(
    db: sqlite3.Connection, game: SavedGame, order: int, opponent_rating: int | None = None
) -> None:
    """Add a game's text, and the columns that follow from it. A trigger adds it to the totals."""
    series, outcome = game.series, outcome_of(game.series)
    encoded, (given, worn) = game.encode(), epaulettes_of(series)
    columns = {
        "saved": order,
        "save_id": encoded.save_id,
        "saved_at": encoded.saved_at,
        "record": encoded.record,
        "series": encoded.details,
        "outcome": outcome,
        "streak": _streak_at(db, order, outcome) if outcome else None,
        "kind": series.kind,
        "kind_streak": _streak_at(db, order, outcome, series.kind) if outcome else None,
        "match_id": series.match.id if series.match else None,
        "match_outcome": series.match_outcome,
        "match_had_help": series.match_had_help if series.match else None,
        "players": len(series.bots),
        "opponent": opponent_of(series.bots),
        "hinted": series.hinted,
        "replayed": series.replayed,
        "took_back": series.took_back,
        "rated": series.rated,
        "epaulettes_given": given,
        "epaulettes_worn": worn,
        "opponent_rating": opponent_rating,
    }
    db.execute(
        f"""INSERT INTO games ({", ".join(columns)}, deal) VALUES
        (:{", :".join(columns)}, json_extract(:record, '$.hands', '$.talon', '$.position'))""",
        columns,
    )


def _delete(db: sqlite3.Connection, save_ids: tuple[int, ...]) -> None:
    """Delete these saves, unless they are of finished games."""
    for save_id in save_ids:
        db.execute("DELETE FROM games WHERE save_id = ? AND outcome IS NULL", [save_id])


def _streak_at(db: sqlite3.Connection, order: int, outcome: str, kind: Kind | None = None) -> int:
    """The streak that a game with this outcome leads to, among all games or those of a kind."""
    column, games = ("kind_streak", "kind = :kind") if kind else ("streak", "true")
    query = f"""SELECT {column} FROM games WHERE outcome IS NOT NULL AND {games} AND saved < :order
        ORDER BY saved DESC LIMIT 1"""
    streak = _streak((db.execute(query, {"kind": kind, "order": order}).fetchone() or [0])[0])
    return min(streak, 0) - 1 if outcome == "fool" else max(streak, 0) + 1


def _streak(stored: object) -> int:
    return stored if isinstance(stored, int) else 0


def store_report(db: sqlite3.Connection, game: int, report: Report) -> None:
    """Store a report, in place of any earlier one on the game."""
    key_moment = report.key_moment or [None] * len(GradedMove._fields)
    db.execute(
        "INSERT OR REPLACE INTO reports VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (game, report.judge, report.accuracy, *key_moment),
    )
    db.execute("DELETE FROM mistakes WHERE game = ?", [game])
    rows = [(game, *mistake) for mistake in report.mistakes]
    db.executemany("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?)", rows)


def reports_on(db: sqlite3.Connection, games: Collection[int]) -> dict[int, Report]:
    """The reports by game, oldest first. A damaged one is left out, to be made again."""
    mistakes: dict[int, list[GradedMove]] = {}
    query = "SELECT * FROM {} WHERE game IN (SELECT value FROM json_each(?)) ORDER BY 1, 2"
    orders = [json.dumps(list(games))]
    for game, *row in db.execute(query.format("mistakes"), orders):
        mistakes.setdefault(game, []).append(GradedMove(*row))
    reports = {}
    for game, judge, accuracy, *key in db.execute(query.format("reports"), orders):
        key_moment = None if key[0] is None else GradedMove(*key)
        reports[game] = Report(judge, accuracy, key_moment, tuple(mistakes.get(game, ())))
    return {game: report for game, report in reports.items() if _is_sound(report)}


def _is_sound(report: Report) -> bool:
    judge, accuracy, key_moment, mistakes = report
    in_range = accuracy is None or (isinstance(accuracy, float) and 0 <= accuracy <= 100)
    moments = filter(None, (key_moment, *mistakes))
    return isinstance(judge, int) and in_range and all(moment.is_sound for moment in moments)
