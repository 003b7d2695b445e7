import pytest

from durak.coach.options import calibrated
from tests.helpers import dealt, ending


@pytest.mark.parametrize(("players", "even"), [(2, 0.5), (4, 0.75)])
def test_an_even_deal_stays_even(players, even):
    assert calibrated(dealt(*[""] * players).view(0), even) == pytest.approx(even)


@pytest.mark.parametrize("game", [dealt("", ""), ending("6C", "7C"), ending("6C", "7C", "8C")])
def test_a_higher_score_is_a_higher_chance_at_any_stage(game):
    chances = [calibrated(game.view(0), score / 10) for score in range(11)]
    assert chances == sorted(set(chances)) and chances[0] > 0 and chances[-1] < 1
