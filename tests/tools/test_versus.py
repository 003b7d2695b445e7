from random import Random

import pytest

from durak.arena.standings import Mean
from tools.benchmarks.versus import verdict


def decide(chance, rng):
    scores = Mean()
    while (answer := verdict(scores, gain=0.1)) is None:
        scores.add(rng.random() < chance)
    return answer


@pytest.mark.parametrize(("chance", "is_better"), [(0.5, False), (0.6, True)])
def test_the_sequential_test_is_seldom_wrong(chance, is_better):
    rng = Random(1)
    assert 180 <= sum(decide(chance, rng) == is_better for _ in range(200)) < 200
