import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace

import pytest

from durak import Record, Rules
from durak.player.series import Kind, Series
from durak.player.statistics import outcome_of
from durak.storage import games_file
from durak.storage.database import open_file
from durak.storage.games import GameStore, RatedState
from durak.storage.saved_game import SavedGame
from durak.storage.schema import migrate
from tests.helpers import ending, play
from tests.play.judged import thrown_away
from tests.storage.games import DUEL, begun, finished, moved, put, rated, sql, store_all, stored


def test_reading_creates_nothing(store, home):
    assert (stored(), store.statistics().games, home.exists()) == ([], 0, False)


def test_a_game_comes_back_with_its_opponents_tally_and_marks(store):
    series = replace(finished(players=3).next_game(), hinted=True, took_back=True, joined_at=1)
    put(store, moved(series), put(store, series))
    assert stored() == [moved(series)]
    assert sum(series.earlier_fools) == 1


def test_a_new_game_keeps_the_unfinished_one(store):
    first, _ = store_all(begun(1), begun(2))
    assert stored() == [begun(2), begun(1)]
    store.discard((first,))
    assert stored() == [begun(2)]


def test_two_copies_that_resume_one_game_each_keep_their_own(store):
    save_id = put(store, begun())
    with closing(GameStore(games_file())) as other:
        put(store, moved(begun(), 0), save_id)
        put(other, moved(begun(), 1), save_id)
    assert stored() == [moved(begun(), 1), moved(begun(), 0)]


def test_a_finished_game_is_never_replaced_or_discarded(store):
    save_id = put(store, finished())
    put(store, begun(), save_id)
    store.discard((save_id,))
    assert stored(finished=True) == [finished()]


def test_a_spent_id_never_names_another_game(store):
    save_id = put(store, begun(1))
    store.discard((save_id,))
    put(store, begun(2))
    put(store, begun(3), save_id)
    assert stored() == [begun(3), begun(2)]


def test_a_save_that_is_written_twice_counts_once(store):
    game = SavedGame(finished())
    store.save(game)
    store.save(game)
    assert (stored(finished=True), store.statistics().games) == ([finished()], 1)


def test_copies_can_start_and_save_at_the_same_moment(monkeypatch):
    monkeypatch.setattr("durak.storage.database.LOCK_SECONDS", 60)

    def play(seed):
        with closing(GameStore(games_file())) as own:
            series, save_id = begun(seed), 0
            for _ in range(15):
                series = moved(series)
                save_id = put(own, series, save_id)
            return series

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(play, range(3))) == set(stored())


def test_games_are_listed_a_page_at_a_time(store):
    games = [finished(seed) for seed in range(5)]
    store_all(*games)
    first = store.latest(True, 3)
    rest = store.latest(True, 3, before=first[-1].order)
    assert [saved.series for saved in first + rest] == games[::-1]
    ((order, encoded),) = store.finished_after(rest[-1].order, 1).items()
    assert (order, encoded.record) == (rest[0].order, games[1].record.to_json())


def test_statistics_add_up(store):
    games = [finished(seed) for seed in range(30)]
    won, lost = (
        next(g for g in games if outcome_of(g) == outcome) for outcome in ("first", "fool")
    )
    helped = replace(won, hinted=True, bots=("", "master"))
    store_all(won, won, helped, lost, replace(lost, took_back=True), won, lost)
    statistics = store.statistics()
    assert (statistics.streak, statistics.best_streak, statistics.worst_streak) == (-1, 3, 2)
    assert statistics.form == ["first"] * 3 + ["fool", "fool", "first", "fool"]
    assert statistics.by_table_size()[1:] == [["2", "7", "57%", "43%"]]
    assert statistics.by_opponent()[1:] == [
        ["Easy", "6", "50%", "50%"],
        ["Master", "1", "100%", "0%"],
    ]
    assert "With hints: 1. With take-backs: 1. Replayed: 0." in statistics.summary()


def as_schema_2():
    """Put the stored games into the tables of that version."""
    rows = "SELECT saved, saved_at, record, series, outcome, streak, save_id FROM today.games"
    today = games_file().rename(games_file().with_name("today.db"))
    with closing(sqlite3.connect(games_file(), isolation_level=None)) as db:
        migrate(db, 0, 2)
        db.execute("ATTACH ? AS today", [str(today)])
        db.execute(f"INSERT INTO games {rows}")
        db.execute("""INSERT INTO totals
            SELECT players, opponent, outcome, hinted, replayed, sum(games), sum(took_back)
            FROM today.totals GROUP BY 1, 2, 3, 4, 5""")


@pytest.mark.parametrize(("deck", "low"), [(36, 6), (24, 9), (52, 2)])
def test_epaulettes_are_counted_for_giver_and_wearer_also_in_older_games(store, deck, low):
    start = ending(f"{low}C", "JD QD", f"{low}D", deck=deck)
    game = play(start, f"attack {low}C", "take", f"attack {low}D")
    store_all(*(Series.from_record(Record.from_game(game), seat, ["greedy"]) for seat in (0, 1, 1)))
    assert "Epaulettes given: 1, worn: 4." in store.statistics().summary()
    as_schema_2()
    assert store.statistics().epaulettes == (1, 4)


def test_an_upgrade_fills_the_columns_just_as_a_save_does(store):
    def rows():
        with store.reading() as db:
            return db.execute("SELECT * FROM games").fetchall()

    marked = replace(finished(1, 4, teams=True), hinted=True, replayed=True)
    store_all(
        finished(), finished(1, transfer=True), replace(begun(), took_back=True), marked, rated()
    )
    saved = rows()
    assert [row[7] for row in saved] == [*Kind, Kind.ONE_AGAINST_ONE]
    as_schema_2()
    assert rows() == saved


def test_an_upgrade_keeps_a_damaged_row_and_is_not_stopped_by_it(store):
    store_all(finished(1), finished(2))
    as_schema_2()
    sql(
        "UPDATE games SET record = '{', series = x'ff' WHERE saved = (SELECT min(saved) FROM games)"
    )
    assert ([saved.series for saved in store.latest(True, 9)], store.statistics().games) == (
        [finished(2)],
        2,
    )
    assert len(store.passed_over) == 1


def test_no_query_reads_all_the_games(store, monkeypatch):
    put(store, finished())
    queries = []

    def traced(path):
        db = open_file(path)
        db.set_trace_callback(queries.append)
        return db

    with monkeypatch.context() as tracing:
        tracing.setattr("durak.storage.database.open_file", traced)
        put(store, rated().given_up(), put(store, rated()))
        store.statistics(), store.latest(True), store.latest(False), RatedState.read(store)
    reads = [
        query
        for query in queries
        if "FROM games" in query and "SELECT 1 FROM games LIMIT" not in query
    ]
    with store.reading() as db:
        plans = [row[3] for query in reads for row in db.execute(f"EXPLAIN QUERY PLAN {query}")]
    small = re.compile(r"SCAN games USING (COVERING )?INDEX ((un)?finished|epaulettes|match_ends)")
    assert len(reads) > 9
    assert [p for p in plans if ("SCAN games" in p and not small.match(p)) or "TEMP B" in p] == []


@pytest.mark.parametrize(
    "damage",
    [
        "record = '{'",
        "record = CAST(replace(CAST(record AS BLOB), 'You', x'59ff75') AS TEXT)",
        "record = x'00ff'",
        "record = replace(record, 'attack', 'attach')",
        "series = CAST(x'ff' AS TEXT) || series",
        "series = replace(series, '\"seat\": 0', '\"seat\": 1')",
        'series = replace(series, \'"number": 1\', \'"number": "1"\')',
        "series = replace(series, '\"greedy\"', '7')",
        "series = replace(series, 'hinted', 'minted')",
        "saved_at = CAST(x'ff' AS TEXT)",
        "saved_at = 5",
    ],
)
def test_a_damaged_row_alone_is_passed_over(store, damage):
    _, spoilt, _ = store_all(*map(finished, (1, 2, 3)))
    sql(f"UPDATE games SET {damage} WHERE save_id = {spoilt}")
    assert [saved.series for saved in store.latest(True, 9)] == [finished(3), finished(1)]
    assert len(store.passed_over) == 1
    if damage.startswith("record"):
        assert len(store.finished_after(0, 9)) == 2


def test_junk_in_the_statistics_costs_only_itself(store):
    store_all(finished(1), finished(1, players=3))
    sql("""UPDATE totals SET outcome = CAST(x'ff' AS TEXT) WHERE players = 3;
        UPDATE games SET outcome = CAST(x'ff' AS TEXT), streak = 'x'
        WHERE saved = (SELECT max(saved) FROM games)""")
    statistics = store.statistics()
    assert (statistics.games, len(statistics.form), statistics.streak) == (1, 1, 0)
    put(store, finished(2))
    assert len(stored(finished=True)) == 3


def test_each_kind_has_its_own_statistics_also_after_an_upgrade(store):
    lost, won = (
        replace(thrown_away(), seat=0),
        replace(thrown_away(), seat=1, bots=("greedy", "")),
    )
    other = replace(Series.begin(Rules(3), ["greedy"]), rated=True).given_up()
    for series in (won, won, other, won, lost, other, lost):
        put(store, series)
    duels, tables = store.statistics(DUEL), store.statistics(Kind.FULL_TABLE)
    assert (duels.games, duels.streak, duels.best_streak, duels.worst_streak) == (5, -2, 3, 2)
    assert (tables.games, tables.streak, store.statistics().streak) == (2, -2, -3)
    as_schema_2()
    assert (store.statistics(DUEL), store.statistics(Kind.FULL_TABLE)) == (duels, tables)
