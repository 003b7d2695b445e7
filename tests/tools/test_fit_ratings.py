import pytest

from durak import Rules
from durak.bots import levels
from durak.player.rating import why_unrated
from durak.player.series import Kind
from tools.fit_ratings import GAMES_A_ROUND, TABLES, PlayedDeal, expected_score, fitted

SCALE = dict(zip(levels.LEVELS, range(700, 2500, 300), strict=True))


def results_on(scale):
    tables = Rules(3), Rules(6)
    return {
        pair: [PlayedDeal(rules, expected_score(scale, *pair, rules)) for rules in tables]
        for pair in GAMES_A_ROUND
    }


def test_the_fit_finds_the_scale_behind_the_results():
    assert fitted(results_on(SCALE)) == pytest.approx(SCALE, abs=2)


@pytest.mark.parametrize("kind", Kind)
def test_each_scale_is_fitted_at_rated_tables_of_its_kind(kind):
    assert {(Kind.of(rules), why_unrated(rules, [])) for rules in TABLES[kind]} == {(kind, "")}
