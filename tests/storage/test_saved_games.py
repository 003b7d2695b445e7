import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from durak import Rules
from durak.play.saving import Keeper
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.series import Series
from durak.storage.statistics import outcome_of
from tools.sample_games import finished_series


@pytest.fixture
def store():
    with closing(GameStore(games_file())) as store:
        yield store


def begun(seed=1):
    return Series.begin(Rules(3), ["greedy", "master"], "'); DROP TABLE games; --", seed)


def moved(series, which=0):
    return series.play(series.game.legal_moves()[which])


def unfinished(store):
    return [saved.series for saved in store.latest(finished=False, count=99)]


def test_reading_creates_nothing(store, home):
    assert (unfinished(store), store.statistics().games, home.exists()) == ([], 0, False)


def test_a_game_comes_back_with_its_opponents_and_tally(store):
    series = replace(finished_series(players=3).next_game(), hinted=True)
    store.save(moved(series), store.save(series, None))
    assert unfinished(store) == [moved(series)]
    assert sum(series.earlier_fools) == 1


def test_a_new_game_keeps_the_unfinished_one(store):
    game_ids = [store.save(begun(seed), None) for seed in (1, 2)]
    assert unfinished(store) == [begun(2), begun(1)]
    store.discard(game_ids[0])
    assert unfinished(store) == [begun(2)]


def test_two_copies_that_resume_one_game_each_keep_their_own(store):
    game_id = store.save(begun(), None)
    with closing(GameStore(games_file())) as other:
        store.save(moved(begun(), 0), game_id)
        other.save(moved(begun(), 1), game_id)
    assert unfinished(store) == [moved(begun(), 1), moved(begun(), 0)]


def test_a_spent_game_id_never_names_another_game(store):
    game_id = store.save(begun(1), None)
    store.discard(game_id)
    store.save(begun(2), None)
    store.save(begun(3), game_id)
    assert unfinished(store) == [begun(3), begun(2)]


def test_copies_can_start_and_save_at_the_same_moment(store):
    def play(seed):
        with closing(GameStore(games_file())) as own:
            series, game_id = begun(seed), None
            for _ in range(15):
                series = moved(series)
                game_id = own.save(series, game_id)
            return series

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(play, range(3))) == set(unfinished(store))


def test_statistics_add_up(store):
    games = [finished_series(seed) for seed in range(30)]
    won, lost = (
        next(g for g in games if outcome_of(g) == outcome) for outcome in ("first", "fool")
    )
    helped = replace(won, hinted=True, bots=("", "master"))
    for series in (won, won, helped, lost, lost, won, lost):
        store.save(series, None)
    statistics = store.statistics()
    assert (statistics.streak, statistics.best_streak, statistics.worst_streak) == (-1, 3, 2)
    assert statistics.form == ["first"] * 3 + ["fool", "fool", "first", "fool"]
    assert statistics.by_table_size()[1:] == [["2", "7", "57%", "43%"]]
    assert statistics.by_opponent()[1:] == [
        ["Easy", "6", "50%", "50%"],
        ["Master", "1", "100%", "0%"],
    ]
    assert "Played with hints: 1. Replayed: 0." in statistics.summary()


def test_no_query_reads_all_the_games(store):
    store.save(finished_series(), None)
    queries = []
    store._db.set_trace_callback(queries.append)
    store.save(finished_series(), store.save(begun(), None))
    store.statistics(), store.latest(True), store.latest(False)
    store._db.set_trace_callback(None)
    reads = [query for query in queries if "FROM games" in query]
    plans = [row[3] for query in reads for row in store._db.execute(f"EXPLAIN QUERY PLAN {query}")]
    assert len(reads) > 6
    assert [plan for plan in plans if plan == "SCAN games" or "TEMP B-TREE" in plan] == []


def save_twice(keeper):
    return [keeper.games(lambda store: store.save(begun(), None), None) for _ in range(2)]


def test_a_damaged_file_is_kept_and_a_new_one_begun(home):
    home.mkdir()
    games_file().write_bytes(junk := b"not a database" * 99)
    told = []
    with closing(Keeper(told.append)) as keeper:
        assert None not in save_twice(keeper)
    assert [path.read_bytes() for path in home.glob("games-damaged-*.db")] == [junk]
    assert ["damaged" in notice for notice in told] == [True]


def test_a_database_from_a_later_release_is_left_untouched(store, home):
    store.save(begun(), None)
    store._db.execute("PRAGMA user_version = 99")
    store.close()
    before, told = {path: path.read_bytes() for path in home.iterdir()}, []
    assert save_twice(Keeper(told.append)) == [None, None]
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    assert ["later release" in notice for notice in told] == [True]


def test_a_folder_that_cannot_be_written_is_told_of_once(home):
    home.write_text("a file in the folder's way")
    told = []
    keeper = Keeper(told.append)
    keeper.remember({"theme": "light"})
    assert save_twice(keeper) == [None, None]
    assert len(told) == 1


def test_a_full_disk_is_told_of_once_and_saving_resumes_when_there_is_room():
    told = []
    with closing(Keeper(told.append)) as keeper:
        save_twice(keeper)
        keeper.games(lambda store: store._db.execute("PRAGMA max_page_count = 1"), None)
        assert [save_twice(keeper) for _ in range(10)][-1] == [None, None]
        keeper.games(lambda store: store._db.execute("PRAGMA max_page_count = 9999"), None)
        assert None not in save_twice(keeper)
    assert ["full" in notice for notice in told] == [True]


def test_one_damaged_game_does_not_take_the_others_with_it(store):
    game_ids = [store.save(begun(seed), None) for seed in (1, 2)]
    with closing(sqlite3.connect(games_file())) as db, db:
        db.execute("UPDATE games SET record = '{' WHERE saved = ?", game_ids[1:])
    assert [saved.series for saved in store.latest(finished=False)] == [begun(1)]


def test_a_copy_follows_another_that_set_the_file_aside(store):
    game_id = store.save(begun(1), None)
    with closing(GameStore(games_file())) as other:
        other.set_aside()
        other.save(begun(2), None)
        store.save(moved(begun(1)), game_id)
        assert unfinished(other) == [moved(begun(1)), begun(2)]
