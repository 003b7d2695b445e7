import os
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import cache, partial
from random import Random
from time import time

import pytest

from durak.storage import games_file, settings_file
from durak.storage.copies import DAY_SECONDS, KEPT, copy_if_due
from durak.storage.database import dated_copies, rows_in
from durak.storage.games import GameStore
from durak.storage.saved_game import EncodedGame, SavedGame
from durak.storage.saver import Saver
from durak.storage.schema import Damaged
from tests.storage.games import begun, finished, killed_at, moved, sql, store_all, zero_page


def games_in_copies():
    return [GameStore(copy).statistics().games for copy in dated_copies(games_file())]


def let_a_day_pass():
    for copy in dated_copies(games_file()):
        os.utime(copy, (time() - DAY_SECONDS - 1,) * 2)


def test_a_copy_is_made_each_day_and_a_few_are_kept():
    for _ in range(KEPT + 1):
        let_a_day_pass()
        store_all(finished())
        copy_if_due(games_file())
        copy_if_due(games_file())
    assert games_in_copies() == list(range(2, KEPT + 2))


def test_a_database_that_has_grown_is_copied_the_same_day():
    for games in (1, 9):
        store_all(*[finished()] * games)
        copy_if_due(games_file())
    assert games_in_copies() == [1, 10]


def test_a_damaged_database_displaces_no_copy(home):
    store_all(finished())
    copy_if_due(games_file())
    let_a_day_pass()
    zero_page("streaks")
    with pytest.raises(Damaged):
        copy_if_due(games_file())
    assert (games_in_copies(), len(list(home.iterdir()))) == ([1], 2)


def test_a_copy_that_a_kill_cut_short_is_never_used_and_is_cleared_away(home):
    store_all(finished())
    killed_at("PRAGMA integrity_check", "copies.copy_if_due(store.path)")
    assert (games_in_copies(), len(list(home.iterdir()))) == ([], 2)
    copy_if_due(games_file())
    assert (games_in_copies(), len(list(home.iterdir()))) == ([1], 2)


def test_a_save_is_synced_with_the_removal_of_its_journal(store):
    with store.writing() as db:
        assert db.execute("PRAGMA synchronous").fetchone() == (3,)  # EXTRA


class Player:
    """Someone with a real saver, a clock that can be wrong, and bad luck."""

    def __init__(self, monkeypatch):
        self.told, self.ahead, self.number = [], timedelta(), 0
        self.deleted = set()
        player = self

        class Clock(datetime):
            @classmethod
            def now(cls, zone):
                return datetime.now(zone) + player.ahead

        monkeypatch.setattr("durak.storage.copies.datetime", Clock)
        monkeypatch.setattr("durak.storage.saver.RETRY_SECONDS", 600)  # no copy but ours
        monkeypatch.setattr("durak.storage.saver.QUIT_SECONDS", 60)
        monkeypatch.setattr("os.fsync", lambda descriptor: None)

    def use(self, job):
        with closing(Saver(games_file(), settings_file(), self.told.append)) as saver:
            return saver.submit(job).result()

    def games(self, finished):
        return self.use(lambda store: store.latest(finished, 99))

    def save(self, series, *replaces):
        game = SavedGame(series, replaces, when=datetime.now(UTC) + self.ahead)
        self.use(partial(GameStore.save, game=game))

    def finish(self):
        self.number += 1
        self.save(replace(finished(), number=self.number))

    def begin(self):
        self.number += 1
        self.save(replace(begun(self.number), number=self.number))

    def play_on(self):
        for game in self.games(False)[:1]:
            self.save(moved(game.series), game.save_id)

    def delete_a_game(self):
        for game in self.games(False)[:1]:
            self.deleted.add(game.series.number)
            self.use(partial(GameStore.discard, save_ids=(game.save_id,)))

    def copy(self):
        let_a_day_pass()
        self.use(lambda store: store.path.exists() and copy_if_due(store.path))


def held_by(*files):
    """How far each game that these files hold has got, by its number."""
    query, held = "SELECT save_id, saved_at, record, series FROM games", {}
    for row in (row for file in files for row in rows_in(file, query)):
        if game := decoded(row):
            number, moves = game.series.number, len(game.series.record.moves)
            held[number] = max(held.get(number, 0), moves)
    return held


@cache
def decoded(row):
    return EncodedGame(*row).decode()


def spoil_a_game(path, rng):
    for (order,) in sorted(rows_in(path, "SELECT saved FROM games"), key=lambda _: rng.random())[
        :1
    ]:
        with closing(sqlite3.connect(path)) as db, db:
            column = rng.choice(("record", "series", "saved_at"))
            db.execute(f"UPDATE games SET {column} = '?' || {column} WHERE saved = ?", [order])


def spoil_header(path, rng=None):
    if path.exists():
        path.write_bytes(bytes(100) + path.read_bytes()[100:])


ACCIDENTS = [
    spoil_a_game,
    spoil_a_game,
    spoil_header,
    lambda path, rng: path.unlink(missing_ok=True),
    lambda path, rng: path.write_bytes(b""),
]


@pytest.mark.parametrize("seed", range(4))
def test_a_game_that_the_database_or_a_copy_holds_is_never_lost(seed, monkeypatch):
    rng, player, path = Random(seed), Player(monkeypatch), games_file()
    deeds = [player.finish, player.begin, player.play_on, player.delete_a_game]
    player.finish()
    for _ in range(24):
        if rng.random() < 0.3:
            player.ahead = timedelta(days=rng.choice((-365, 0, 365)))
        if rng.random() < 0.3:
            rng.choice(ACCIDENTS)(rng.choice([path, path, *dated_copies(path)[-1:]]), rng)
        held, in_database = held_by(path, *dated_copies(path)), held_by(path)
        player.told.clear()
        rng.choice([*deeds, *[player.copy] * 3])()
        now = held_by(path, *dated_copies(path))
        assert all(now.get(game, -1) >= held[game] for game in held.keys() - player.deleted)
        assert player.told or not held_by(path).keys() & (held.keys() - in_database.keys())
    listed = {game.series.number for game in player.games(True) + player.games(False)}
    assert listed >= now.keys() - player.deleted


def test_a_deleted_database_is_restored_and_the_player_is_told(monkeypatch):
    player = Player(monkeypatch)
    player.finish()
    player.copy()
    games_file().unlink()
    assert len(player.games(True)) == 1
    assert player.told == ["The saved games were missing. Restored from a copy: 1 game."]


@pytest.mark.parametrize("unread_days", [0, KEPT + 1])
def test_a_game_whose_text_is_damaged_comes_back_from_a_copy(unread_days, monkeypatch):
    player = Player(monkeypatch)
    player.finish()
    player.copy()
    sql("UPDATE games SET record = replace(record, 'attack', 'attach')")
    for _ in range(unread_days):
        player.copy()
    assert (len(player.games(True)), len(player.told)) == (1, 1)


def test_a_copy_from_a_clock_that_was_ahead_is_not_taken_for_the_newest(monkeypatch):
    player = Player(monkeypatch)
    for days in (365, 0, 0, 0):
        player.ahead = timedelta(days)
        player.finish()
        player.copy()
    assert games_in_copies() == [2, 3, 4]
    spoil_header(games_file())
    assert len(player.games(True)) == 4
