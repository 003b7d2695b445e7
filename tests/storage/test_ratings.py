from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from durak.bots import levels
from durak.player.rating import Rating
from durak.player.statistics import outcome_of
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.ratings import current_rating, rating_change, rating_curve
from durak.storage.repair import repair
from durak.storage.reports import reports_on, store_report
from durak.storage.saved_game import SavedGame
from tests.storage.games import REPORT, finished, put, rated, sql


@pytest.fixture
def store():
    with closing(GameStore(games_file())) as store:
        yield store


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
    rng, truth, near = Random(1), Rating(levels.rating(level)), 0
    for _ in range(40):
        rating = Rating()
        for _ in range(100):
            opponent = levels.rating(rating.nearest_level)
            rating = rating.after(opponent, rng.random() < truth.expected_score(opponent))
        near += abs(rating.value - truth.value) <= 100
    assert near >= 36


@pytest.mark.parametrize(("outcome", "score"), [("first", 1), ("draw", 0.5), ("fool", 0)])
def test_a_rated_game_counts_once_and_an_ordinary_one_never(store, outcome, score):
    game = SavedGame(ended(outcome))
    store.save(game)
    store.save(game)
    ordinary = put(store, finished())
    expected = Rating().after(levels.rating("greedy"), score)
    assert read(store, current_rating) == expected
    assert read(store, rating_change, game.save_id) == (Rating(), expected)
    assert read(store, rating_change, ordinary) is None


def test_a_game_counts_when_it_is_given_up_and_not_while_it_waits(store):
    save_id = put(store, rated())
    assert (read(store, current_rating), store.unfinished_rated().save_id) == (Rating(), save_id)
    put(store, rated().given_up(), save_id)
    assert read(store, current_rating) == Rating().after(levels.rating("greedy"), 0)
    assert (store.unfinished_rated(), store.statistics().form) == (None, ["fool"])


def test_a_game_that_is_played_on_from_a_review_is_not_rated():
    series = rated().given_up()
    again = series.played_on_from(series.game)
    assert (again.rated, again.is_over) == (False, False)


def test_the_curve_spans_every_rated_game_in_a_few_points(store):
    assert read(store, rating_curve, 4) == [Rating()]
    for _ in range(9):
        put(store, rated().given_up())
    assert [rating.games for rating in read(store, rating_curve, 4)] == [0, 3, 6, 9]


def test_a_repair_works_the_rating_out_again(store):
    for series in (ended("first"), rated("master").given_up(), finished()):
        put(store, series)
    before = read(store, current_rating)
    repair(store)
    assert (read(store, current_rating), before.games) == (before, 2)


def test_a_damaged_rating_gives_way_to_the_one_before(store):
    put(store, ended("first"))
    sound = read(store, current_rating)
    put(store, ended("fool"))
    sql("UPDATE ratings SET rating = 'x' WHERE number = 2")
    assert read(store, current_rating) == sound


def test_a_new_report_replaces_the_old_with_its_mistakes(store):
    flawless = REPORT._replace(judge=2, accuracy=100.0, key_moment=None, mistakes=())
    for report in (REPORT, flawless):
        with store.writing() as db:
            store_report(db, 7, report)
        assert read(store, reports_on, 7, 7) == {7: report}


@pytest.mark.parametrize(
    "damage", ["reports SET accuracy = 'x'", "reports SET key_cost = 9", "mistakes SET cost = 'x'"]
)
def test_a_damaged_report_is_as_good_as_none(store, damage):
    with store.writing() as db:
        store_report(db, 7, REPORT)
    sql(f"UPDATE {damage}")
    assert read(store, reports_on, 7, 7) == {}
