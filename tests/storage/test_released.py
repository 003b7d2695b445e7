"""What users stored with a release opens whole in every later one. Never edit tests/released/."""

import sqlite3
from contextlib import closing

import pytest

from durak import Rules
from durak.player.rating import Rating
from durak.player.series import Match
from durak.storage import games_file
from durak.storage.games import GameStore, reports_on, store_report
from durak.storage.ratings import current_rating
from durak.storage.settings import Settings, load_settings
from durak.storage.side_files import read_side_files
from tests.storage.games import DUEL, RELEASED, REPORT, put, rated, released, sql, stored


def test_games_of_schema_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.executescript((RELEASED / "games-1.sql").read_text(encoding="utf-8"))
    with closing(GameStore(tmp_path / "games.db")) as store:
        (finished,), (saved,) = store.latest(True, 9), store.latest(False, 9)
        assert store.statistics().games == 1
        series = saved.series
        assert (series.game.rules, series.number, series.hinted) == (
            Rules(3, transfer=True),
            2,
            True,
        )
        assert (series.bots, series.earlier_fools) == (
            ("", "greedy", "master"),
            finished.series.tally,
        )
        assert len(series.record.moves) == 1
        put(store, series.play(series.game.legal_moves()[0]), saved.save_id)
        assert len(store.latest(False, 9)) == 1


def test_a_played_on_game_of_schema_1_is_joined_where_it_stands():
    sql(released(1))
    assert stored()[0].joined_at == 0
    sql("""UPDATE games SET series = replace(series, '"replayed": false', '"replayed": true')""")
    assert stored()[0].joined_at == 1


def test_games_of_schema_2():
    sql(released(2))
    (series,), (finished,) = stored(), stored(finished=True)
    assert (series.took_back, series.joined_at, finished.took_back) == (True, 1, True)
    with closing(GameStore(games_file())) as store:
        assert [(total.games, total.took_back) for total in store.statistics().totals] == [(1, 1)]


def test_games_of_schema_3():
    sql(released(3))
    assert (len(stored()), stored(finished=True)[0].game.epaulettes) == (1, 2)
    with closing(GameStore(games_file())) as store:
        assert store.statistics().epaulettes == (2, 0)


def test_games_of_schema_3_take_a_rating_and_reports():
    sql(released(3))
    with closing(GameStore(games_file())) as store:
        (old,) = store.latest(finished=True)
        put(store, rated("counter").given_up())
        with store.writing() as db:
            assert reports_on(db, [old.order]) == {}
            store_report(db, old.order, REPORT)
            assert (reports_on(db, [old.order]), current_rating(db, DUEL).games) == (
                {old.order: REPORT},
                1,
            )
        assert (store.at(old.order), old.series.rated, store.statistics().games) == (old, False, 2)


def test_games_of_schema_4():
    sql(released(4))
    assert [(s.rated, s.gave_up) for s in stored(finished=True)] == [(True, True)]
    with closing(GameStore(games_file())) as store, store.reading() as db:
        assert str(current_rating(db, DUEL)) == "925 ± 420"
        assert list(reports_on(db, store.finished_ids(9, DUEL)).values()) == [REPORT]
        assert store.unfinished_rated().series.opponents == ("master",)


@pytest.mark.parametrize("version", [4, 5, 6, 7])
def test_a_rated_game_has_its_opponents_rating_at_the_time(store, version):
    """Hard was then rated lower than it is now."""
    sql(released(version))
    with store.reading() as db:
        query = "SELECT kind, opponent, opponent_rating FROM games WHERE rated_games"
        assert db.execute(query).fetchall() == [("one against one", "counter", 1150)]
        assert current_rating(db, DUEL) == pytest.approx(Rating().after(1150, 0))


def test_a_side_file():
    (_, (game,), _, is_whole), _ = read_side_files(RELEASED)
    assert (is_whole, game.replaces, len(game.series.record.moves)) == (True, (7,), 1)


def test_a_match_in_schema_7_and_in_a_side_file():
    sql(released(7))
    _, (_, (game,), _, _) = read_side_files(RELEASED)
    for series in (stored()[0], game.series):
        assert (series.match, series.earlier_fools) == (Match(3, 77, True), (1, 0, 2))


@pytest.mark.parametrize("version", range(1, 7))
def test_older_statistics_are_sorted_by_kind(store, version):
    sql(released(version))
    kind = stored(finished=True)[0].kind
    assert store.statistics(kind) == store.statistics() and store.statistics().games == 1


def test_settings_of_release_1():
    expected = Settings(
        "Ася",
        "ru",
        "light",
        True,
        "fast",
        "suit",
        True,
        True,
        True,
        ("master", "greedy"),
        Rules(4, teams=True, deck=52),
    )
    assert load_settings(RELEASED / "settings-1.toml") == (expected, [])


def test_settings_of_release_2():
    rules = Rules(transfer=True, transfer_by_showing=True, redeal_five_of_a_suit=True)
    expected = Settings(
        theme="terminal", remarks=False, memory_beside=False, bots=("novice", "expert"), rules=rules
    )
    assert load_settings(RELEASED / "settings-2.toml") == (expected, [])


def test_settings_of_release_3():
    expected = Settings(tutor=True, lesson_offered=True)
    assert load_settings(RELEASED / "settings-3.toml") == (expected, [])


def test_settings_of_release_4():
    assert load_settings(RELEASED / "settings-4.toml") == (Settings(rated="nearest"), [])


def test_settings_of_release_5():
    expected = Settings(match=5, bots=("Vera", "counter"))
    assert load_settings(RELEASED / "settings-5.toml") == (expected, [])
