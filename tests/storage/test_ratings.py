import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from durak import Rules
from durak.bots import levels
from durak.player.rating import Rating, as_one_opponent
from durak.player.series import Kind, Series
from durak.player.statistics import outcome_of
from durak.storage import games_file
from durak.storage.games import reports_on, store_report
from durak.storage.ratings import SCORES, current_rating, rating_change, rating_curve
from durak.storage.repair import repair
from durak.storage.saved_game import SavedGame
from durak.storage.schema import migrate
from tests.storage.games import DUEL, REPORT, finished, moved, put, rated, released, sql, stored
from tools.sample_games import finished_series


def read(store, query, *arguments):
    with store.reading() as db:
        return query(db, *arguments)


def ended(outcome):
    games = (finished(seed) for seed in range(99))
    return replace(next(game for game in games if outcome_of(game) == outcome), rated=True)


def test_an_upset_moves_a_rating_more_than_what_was_expected():
    start = Rating(1000, 60)
    assert start.after(1300, 1).value > start.after(700, 1).value > 1000
    assert start.after(1000, 0.5).value == 1000


def test_the_margin_is_shown_only_while_a_rating_is_new():
    rating, shown = Rating(), []
    for _ in range(30):
        shown.append(str(rating))
        rating = rating.after(1000, 0.5)
    assert (shown[0], shown[10], shown[-1]) == ("1000 ± 500", "1000 ± 200", "1000")


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_hundred_games_find_a_players_strength(level):
    rng, truth, near = Random(1), Rating(levels.rating(level, DUEL)), 0
    for _ in range(40):
        rating = Rating()
        for _ in range(100):
            opponent = levels.rating(rating.nearest_level(DUEL), DUEL)
            rating = rating.after(opponent, rng.random() < truth.expected_score(opponent))
        near += abs(rating.value - truth.value) <= 100
    assert near >= 36


@pytest.mark.parametrize(("outcome", "score"), [("first", 1), ("draw", 0.5), ("fool", 0)])
def test_a_rated_game_counts_once_and_an_ordinary_one_never(store, outcome, score):
    game = SavedGame(ended(outcome))
    store.save(game)
    store.save(game)
    ordinary = put(store, finished())
    expected = Rating().after(levels.rating("greedy", DUEL), score)
    assert read(store, current_rating, DUEL) == expected
    assert read(store, rating_change, game.save_id) == (Rating(), expected)
    assert read(store, rating_change, ordinary) is None


def test_a_game_counts_when_it_is_given_up_and_not_while_it_waits(store):
    save_id = put(store, rated())
    assert (read(store, current_rating, DUEL), store.unfinished_rated().save_id) == (
        Rating(),
        save_id,
    )
    put(store, rated().given_up(), save_id)
    assert read(store, current_rating, DUEL) == Rating().after(levels.rating("greedy", DUEL), 0)
    assert (store.unfinished_rated(), store.statistics().form) == (None, ["fool"])


def test_a_game_that_is_played_on_from_a_review_is_not_rated():
    series = rated().given_up()
    again = series.played_on_from(series.game)
    assert (again.rated, again.is_over) == (False, False)


def test_the_curve_spans_every_rated_game_in_a_few_points(store):
    assert read(store, rating_curve, 4, DUEL) == [Rating()]
    for seed in range(9):
        put(store, rated(seed=seed).given_up())
    assert [rating.games for rating in read(store, rating_curve, 4, DUEL)] == [0, 3, 6, 9]


def lost_at(rules):
    return replace(Series.begin(rules, ["counter"]), rated=True).given_up()


def test_each_kind_of_game_has_a_rating_of_its_own(store):
    for rules in (Rules(3), Rules(transfer=True), Rules(), Rules(6, anyone_may_throw_in=True)):
        put(store, lost_at(rules))
    assert [read(store, current_rating, kind).games for kind in Kind] == [1, 1, 2, 0]
    transfer = Rating().after(levels.rating("counter", Kind.TRANSFER), 0)
    assert read(store, current_rating, Kind.TRANSFER) == transfer


@pytest.mark.parametrize(
    ("rules", "even"),
    [(Rules(), 1 / 2), (Rules(3), 2 / 3), (Rules(6), 5 / 6), (Rules(6, teams=True), 1 / 2)],
)
def test_among_equals_each_side_is_the_fool_as_often(rules, even):
    table = as_one_opponent(1200, Kind.of(rules), rules.players)
    assert Rating(1200).expected_score(table) == pytest.approx(even)


@pytest.mark.parametrize("outcome", ["first", "safe", "fool"])
def test_at_a_table_of_four_getting_out_gains_a_third_of_what_the_fool_loses(store, outcome):
    games = (finished_series(seed, 4) for seed in range(99))
    series = next(game for game in games if outcome_of(game) == outcome)
    put(store, replace(series, rated=True, bots=("", "greedy", "greedy", "greedy")))
    rating = read(store, current_rating, Kind.FULL_TABLE)
    assert (rating.games, round(rating.value)) == (1, 806 if outcome == "fool" else 1065)


def test_a_repair_rates_a_full_table_as_it_was_rated(store):
    put(store, lost_at(Rules(5)))
    before = read(store, current_rating, Kind.FULL_TABLE)
    sql("UPDATE games SET rating = NULL")
    repair(store.path)
    assert (read(store, current_rating, Kind.FULL_TABLE), before.games) == (before, 1)


@pytest.mark.parametrize("kind", Kind)
def test_the_levels_rise_on_every_scale(kind):
    scale = [levels.rating(level, kind) for level in levels.LEVELS]
    assert (scale, scale[1]) == (sorted(set(scale)), 1000)


def test_a_larger_table_always_shows_its_margin():
    shown = [Rating(1100, 50, 200).headline(kind) for kind in Kind]
    assert shown == ["Rating 1100"] * 2 + ["Rating 1100 ± 100"] * 2


def test_a_deal_is_rated_by_the_first_line_of_play_to_end(store):
    first = put(store, rated())
    _, left = (put(store, moved(rated(), which), first) for which in (0, 1))
    other_deal = put(store, rated(seed=2))
    assert store.save(SavedGame(rated().given_up()))
    rating = read(store, current_rating, DUEL)
    assert [series.rated for series in stored()] == [True, False, False]
    assert not store.save(later := SavedGame(moved(moved(rated(), 1)), (left,)))
    assert not store.save(last := SavedGame(later.series.given_up(), (later.save_id,)))
    assert [series.rated for series in stored(finished=True)] == [False, True]
    assert (read(store, current_rating, DUEL), rating.games) == (rating, 1)
    assert (read(store, rating_change, last.save_id), store.unfinished_rated().save_id) == (
        None,
        other_deal,
    )


def test_an_upgrade_keeps_each_rating_and_finds_the_opponents_at_the_time(store):
    games = [(ended("first"), 950), (ended("draw"), 1221), (ended("fool"), 1364)]
    rating = Rating()
    games_file().parent.mkdir()
    with closing(sqlite3.connect(games_file(), isolation_level=None)) as db:
        migrate(db, 0, 5)
        for order, (series, opponent) in enumerate(games, 1):
            save_id, *text = SavedGame(series).encode()
            outcome = outcome_of(series)
            rating = rating.after(opponent, SCORES[outcome])
            db.execute(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, 1, ?)", (order, *text, outcome, save_id)
            )
            db.execute("INSERT INTO ratings VALUES (?, ?, ?, ?)", (order, order, *rating[:2]))
    with store.reading() as db:
        opponents = [each for (each,) in db.execute("SELECT opponent_rating FROM games")]
        assert (opponents, current_rating(db, DUEL)) == ([950, 1221, 1364], rating)


def test_a_repair_works_a_lost_rating_out_from_the_one_before_it(store):
    for seed in range(3):
        put(store, rated(seed=seed).given_up())
    before = read(store, rating_curve, 4, DUEL)
    sql("UPDATE games SET rating = NULL WHERE rated_games = 2")
    repair(store.path)
    assert read(store, rating_curve, 4, DUEL) == before


def test_an_ordinary_game_on_the_same_deal_is_no_rival(store):
    put(store, finished())
    assert store.save(SavedGame(replace(finished(), rated=True)))


def test_an_upgrade_unrates_a_line_of_a_deal_that_was_ended(store):
    sql(
        released(4)
        + """UPDATE games SET (record, series) = (
        SELECT record, replace(series, '"gave_up": true', '"gave_up": false')
        FROM games WHERE outcome IS NOT NULL) WHERE outcome IS NULL"""
    )
    assert ([series.rated for series in stored()], store.unfinished_rated()) == ([False], None)


def test_a_damaged_rating_gives_way_to_the_one_before(store):
    put(store, ended("first"))
    sound = read(store, current_rating, DUEL)
    put(store, ended("fool"))
    sql("UPDATE games SET rating = 'x' WHERE rated_games = 2")
    assert read(store, current_rating, DUEL) == sound


def test_a_new_report_replaces_the_old_with_its_mistakes(store):
    flawless = REPORT._replace(judge=2, accuracy=100.0, key_moment=None, mistakes=())
    for report in (REPORT, flawless):
        with store.writing() as db:
            store_report(db, 7, report)
        assert read(store, reports_on, [7]) == {7: report}


@pytest.mark.parametrize(
    "damage", ["reports SET accuracy = 'x'", "reports SET key_cost = 9", "mistakes SET cost = 'x'"]
)
def test_a_damaged_report_is_as_good_as_none(store, damage):
    with store.writing() as db:
        store_report(db, 7, REPORT)
    sql(f"UPDATE {damage}")
    assert read(store, reports_on, [7]) == {}
