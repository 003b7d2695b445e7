"""Tries at puzzles and at the player's own blunders. No game's statistics count them."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from durak.player.rating import Rating
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame

REST_SECONDS = 3600
"""A blunder that was tried waits this long, so that its answer is found and not just recalled."""
_OPEN_BLUNDERS = """FROM mistakes LEFT JOIN blunder_tries USING (game, number)
    WHERE grade = 'blunder' AND NOT coalesce(mended, 0)"""


class PuzzleTry(NamedTuple):
    puzzle: str
    """Its position, which stays the same if the collection changes."""
    rating: int
    """The puzzle's."""
    solved: bool


class PuzzleLog:
    """The player's puzzle rating, results and daily streak. Only a first try is rated."""

    def __init__(self, tries: Iterable[PuzzleTry] = ()) -> None:
        self.rating = Rating()
        self.tried: list[str] = []
        """The puzzle of each try, in order."""
        self.ratings = [self.rating.value]
        """At the start, and after each try."""
        self.first_tries: dict[str, bool] = {}
        """Whether each puzzle was solved when it was first tried."""
        self.failed: dict[str, None] = {}
        """The puzzles whose latest try failed, the longest ago first."""
        self.days: set[date] = set()
        """The days whose daily puzzle was played to a win."""
        for attempt in tries:
            self.add(attempt)

    @property
    def solved(self) -> int:
        return sum(self.first_tries.values())

    def add(self, attempt: PuzzleTry) -> None:
        if attempt.puzzle not in self.first_tries:
            self.rating = self.rating.after(attempt.rating, attempt.solved)
            self.first_tries[attempt.puzzle] = attempt.solved
        self.tried.append(attempt.puzzle)
        self.ratings.append(self.rating.value)
        self.failed.pop(attempt.puzzle, None)
        if not attempt.solved:
            self.failed[attempt.puzzle] = None

    def streak(self, today: date) -> int:
        """Days in a row, up to today. A streak lasts until a whole day has been missed."""
        last, length = today if today in self.days else today - timedelta(1), 0
        while last - timedelta(length) in self.days:
            length += 1
        return length


class Blunder(NamedTuple):
    saved: SavedGame
    number: int
    """The move's place in the record, from 1."""


def read_puzzle_log(store: GameStore) -> PuzzleLog:
    """The log of every try so far. Damaged rows are passed over."""
    query = """SELECT puzzle, rating, solved FROM puzzle_tries
        WHERE rating BETWEEN 0 AND 9999 AND solved IN (0, 1) ORDER BY number"""
    with store.reading() as db:
        log = PuzzleLog(map(PuzzleTry._make, db.execute(query)))
        for (day,) in db.execute("SELECT day FROM daily_puzzles"):
            with suppress(TypeError, ValueError):
                log.days.add(date.fromisoformat(day))
    return log


def note_try(attempt: PuzzleTry, store: GameStore) -> None:
    with store.writing() as db:
        db.execute("INSERT INTO puzzle_tries (puzzle, rating, solved) VALUES (?, ?, ?)", attempt)


def note_day(day: date, store: GameStore) -> None:
    with store.writing() as db:
        db.execute("INSERT OR IGNORE INTO daily_puzzles VALUES (?)", [day.isoformat()])


def count_blunders(store: GameStore) -> int:
    """How many blunders the player has not yet put right in practice."""
    with store.reading() as db:
        return int(db.execute(f"SELECT count(*) {_OPEN_BLUNDERS}").fetchone()[0])


def next_blunder(now: float, store: GameStore) -> Blunder | None:
    """The blunder to practise: one that is due again, or else the newest untried one."""
    query = f"""SELECT game, number {_OPEN_BLUNDERS} AND coalesce(tried, 0) <= ?
        ORDER BY tried IS NULL, tried, game DESC, number LIMIT 50"""
    with store.reading() as db:
        places = db.execute(query, [now - REST_SECONDS]).fetchall()
    for game, number in places:
        if saved := store.at(game):
            moves = enumerate(saved.series.record.moves, 1)
            if number in (place for place, played in moves if played.seat == saved.series.seat):
                return Blunder(saved, number)
    return None


def note_blunder(blunder: Blunder, mended: bool, now: float, store: GameStore) -> None:
    row = blunder.saved.order, blunder.number, int(now), mended
    with store.writing() as db:
        db.execute("INSERT OR REPLACE INTO blunder_tries VALUES (?, ?, ?, ?)", row)
