import os
import sqlite3
from contextlib import closing, suppress
from dataclasses import replace
from random import Random

import pytest

from durak.engine import Problem
from durak.player.rating import Rating
from durak.storage import games_file, practice
from durak.storage import repair as repairing
from durak.storage.copies import copy_if_due
from durak.storage.database import dated_copies, open_file, scratch_copy
from durak.storage.games import GameStore, RatedState, reports_on
from durak.storage.repair import repair
from tests.storage.games import (
    DUEL,
    PAGE_SIZE,
    begun,
    finished,
    killed_at,
    moved,
    put,
    rated,
    released,
    sql,
    store_all,
    stored,
    zero_page,
)


def rows_in(path):
    with closing(sqlite3.connect(path)) as db:
        query = "SELECT saved, saved_at, record, series, save_id FROM games"
        return {row[0]: row for row in db.execute(query)}


def still_readable(rows):
    """Those that SQLite gives back unchanged, when it is asked for each by its key."""
    query = "SELECT saved, saved_at, record, series, save_id FROM games WHERE saved = ?"
    with scratch_copy(games_file()) as copy, closing(open_file(copy)) as db:
        for key, row in rows.items():
            with suppress(sqlite3.Error, UnicodeError):
                db.execute("PRAGMA writable_schema = ON")
                if db.execute(query, [key]).fetchone() == row:
                    yield key


def spoil(data, rng):
    data, page = bytearray(data), rng.randrange(0, len(data), PAGE_SIZE)
    match rng.randrange(3):
        case 0:
            del data[page + rng.choice((0, 100)) :]
        case 1:
            data[page : page + PAGE_SIZE] = rng.choice((bytes, rng.randbytes))(PAGE_SIZE)
        case 2:
            for _ in range(40):
                data[rng.randrange(PAGE_SIZE, len(data))] = rng.randrange(256)
    return data


def test_random_damage_costs_no_game_that_sqlite_can_still_read(home):
    store_all(*(finished(seed % 4, 2 + seed % 2 * 4) for seed in range(30)), begun())
    rows, whole, rng, losses = rows_in(games_file()), games_file().read_bytes(), Random(1), set()
    for _ in range(20):
        for path in home.iterdir():
            path.unlink()
        games_file().write_bytes(damaged := spoil(whole, rng))
        readable = set(still_readable(rows))
        kept, count = repair(games_file())
        carried = rows_in(games_file())
        assert (kept.read_bytes() if kept else b"", count) == (damaged, len(carried))
        assert all(carried.get(key) == rows[key] for key in readable)
        losses.add(len(rows) - len(readable))
    assert len(losses) > 3


@pytest.mark.parametrize(
    ("bad_indexes", "bad_pages"),
    [(("streaks",), (2, -3)), (("finished", "streaks", "save_ids"), (2,))],
    ids=["between two bad pages", "behind one, with no index"],
)
def test_games_that_a_scan_does_not_reach_are_found(bad_indexes, bad_pages):
    store_all(*[finished()] * 30)
    for index in bad_indexes:
        zero_page(index)
    rows, data = rows_in(games_file()), bytearray(games_file().read_bytes())
    pages = [at for at in range(0, len(data), PAGE_SIZE) if b'"hands"' in data[at : at + PAGE_SIZE]]
    for at in (pages[place] for place in bad_pages):
        data[at : at + PAGE_SIZE] = bytes(PAGE_SIZE)
    games_file().write_bytes(data)
    readable = set(still_readable(rows))
    repair(games_file())
    assert set(rows_in(games_file())) == readable and 20 < len(readable) < 30


def test_what_cannot_be_read_comes_from_the_newest_sound_copy(store):
    store_all(finished(1), begun())
    copy_if_due(games_file())
    (copy,) = dated_copies(games_file())
    copy.with_name("games-copy-99991231.db").write_bytes(b"junk" * 999)
    zero_page("games")
    assert repair(games_file()).games == 2
    assert (stored(finished=True), stored(), store.statistics().games) == (
        [finished(1)],
        [begun()],
        1,
    )


def test_a_game_that_was_played_on_since_the_copy_does_not_come_back(store):
    _, other_line, save_id = store_all(begun(2), begun(), begun())
    copy_if_due(games_file())
    put(store, moved(begun()), save_id)
    store_all(finished())
    repair(games_file())
    assert (stored(), store.statistics().games) == ([moved(begun()), begun(), begun(2)], 1)
    assert store.with_id(other_line)


def test_a_game_whose_other_columns_are_lost_is_counted_from_its_text(store):
    store_all(finished(1), finished(2))
    before = store.statistics()
    sql("UPDATE games SET players = NULL WHERE saved = (SELECT min(saved) FROM games)")
    assert (repair(games_file()).games, store.statistics()) == (2, before)


def test_a_damaged_database_from_a_later_release_is_left_alone(home):
    store_all(*[finished()] * 9)
    sql("PRAGMA user_version = 99")
    games_file().write_bytes(cut := games_file().read_bytes()[:-PAGE_SIZE])
    with pytest.raises(Problem, match="later release"):
        repair(games_file())
    assert [path.read_bytes() for path in home.iterdir()] == [cut]


@pytest.mark.parametrize("version", [5, 6])
def test_games_are_carried_over_when_no_other_table_can_be_read(store, version):
    sql(released(version))
    sql("PRAGMA writable_schema = ON; DELETE FROM sqlite_master WHERE tbl_name != 'games'")
    assert (repair(games_file()).games, RatedState.read(store).ratings[DUEL].games) == (2, 1)


def test_a_damaged_game_is_left_behind():
    _, spoilt = store_all(finished(1), finished(2))
    sql(f"UPDATE games SET record = replace(record, 'attack', 'attach') WHERE save_id = {spoilt}")
    assert repair(games_file()).games == 1


def test_deleting_the_database_with_its_copies_is_a_fresh_start(home):
    store_all(finished())
    copy_if_due(games_file())
    for path in home.glob("games*.db"):
        path.unlink()
    store_all(begun())
    assert (stored(), stored(finished=True)) == ([begun()], [])


def test_a_line_of_play_that_damage_took_is_not_mistaken_for_one_played_on(store):
    lost, played_on = store_all(moved(begun(), 1), begun())
    copy_if_due(games_file())
    put(store, moved(begun()), played_on)
    sql(f"DELETE FROM games WHERE save_id = {lost}")
    repair(games_file())
    assert moved(begun(), 1) in stored() and moved(begun()) in stored()


def test_the_kept_file_is_on_the_disk_before_the_database_is_emptied(home, monkeypatch):
    store_all(finished())
    zero_page("totals")
    damaged, synced = games_file().read_bytes(), set()

    def fsync(descriptor):
        if games_file().read_bytes() == damaged:
            synced.add(os.fstat(descriptor).st_ino)

    monkeypatch.setattr("os.fsync", fsync)
    kept = repair(games_file()).kept
    assert {path.stat().st_ino for path in (kept, *dated_copies(games_file()))} <= synced


def test_a_torn_frame_of_an_old_log_costs_only_what_came_after_it(store):
    sql(f"PRAGMA journal_mode = WAL; {released(1)}")
    zero_page("totals")
    log = games_file().with_name("games.db-wal")
    again = (
        "INSERT INTO games SELECT max(saved) + 1, saved_at, record, series, NULL, NULL FROM games"
    )
    with closing(sqlite3.connect(games_file(), isolation_level=None)) as db:
        db.executescript(f"{again}; {again}")
        before, torn = games_file().read_bytes(), log.read_bytes()[:-9] + b"torn here"
    games_file().write_bytes(before)
    log.write_bytes(torn)
    kept, count = repair(games_file())
    assert (count, len(stored()), store.statistics().games) == (3, 2, 1)
    assert kept.with_name(f"{kept.name}-wal").read_bytes() == torn


def test_ratings_reports_and_tries_are_carried_over_as_they_were(store, monkeypatch):
    def everything():
        with store.reading() as db:
            reports = reports_on(db, [order for (order,) in db.execute("SELECT game FROM reports")])
        log = practice.read_puzzle_log(store)
        return (
            RatedState.read(store),
            store.statistics(),
            reports,
            vars(log),
            practice.count_blunders(store),
        )

    sql(released(5))
    put(store, rated("master", 7).given_up())
    before = everything()
    monkeypatch.setattr("durak.bots.levels.rating", lambda level, kind: 3000)
    repair(games_file())
    assert everything() == before


def test_a_blunder_that_was_mended_since_the_copy_stays_mended(store):
    sql(released(5) + "UPDATE blunder_tries SET mended = 0")
    assert practice.count_blunders(store) == 1
    copy_if_due(games_file())
    sql("UPDATE blunder_tries SET mended = 1")
    repair(games_file())
    assert practice.count_blunders(store) == 0


def test_a_rated_game_from_the_copy_cannot_count_again(store):
    store_all(rated(), begun())
    copy_if_due(games_file())
    put(store, rated().given_up())
    repair(games_file())
    assert stored() == [begun(), replace(rated(), rated=False)]


def test_old_games_that_lost_their_ratings_are_rated_by_the_levels_of_their_day(store, monkeypatch):
    monkeypatch.setattr("durak.bots.levels.rating", lambda level, kind: 3000)
    sql(released(4))
    zero_page("ratings")
    repair(games_file())
    assert RatedState.read(store).ratings[DUEL] == Rating().after(1250, 0)


@pytest.mark.parametrize("moment", ["PRAGMA integrity_check", "SELECT count(*) FROM games"])
def test_a_kill_in_the_middle_of_a_repair_loses_nothing(moment):
    store_all(finished(), begun())
    zero_page("totals")
    killed_at(moment, "repair.repair(store.path)")
    assert repair(games_file()).games == 2


def test_a_repair_that_stops_once_the_file_is_emptied_is_finished_by_the_next(monkeypatch):
    store_all(finished(), begun())

    def failing_on_the_database(path):
        return open_file(path.parent if path == games_file() else path)

    with monkeypatch.context() as broken, pytest.raises(Problem):
        broken.setattr(repairing, "open_file", failing_on_the_database)
        repair(games_file())
    assert (games_file().read_bytes(), repair(games_file()).games) == (b"", 2)


def test_a_repair_gives_way_to_a_save_that_is_made_meanwhile(home, monkeypatch):
    store_all(finished())
    monkeypatch.setattr(repairing, "keep_copy", lambda db, path: store_all(*[finished()] * 9))
    with pytest.raises(Problem):
        repair(games_file())
    assert (GameStore(games_file()).statistics().games, list(home.iterdir())) == (
        10,
        [games_file()],
    )
