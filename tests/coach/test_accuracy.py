"""Accuracy, from figures that are made up and worked through by hand."""

from math import exp

import pytest

from durak.coach.advice import Advice
from durak.coach.judgement import Judgement, accuracy
from durak.coach.options import Option
from tests.helpers import dealt

VIEW = dealt("6C 7D 8S 9C 10D JS", "").view(0)


def choice(chances, played):
    """The chances are those of the lowest leads, so the first is of the obvious one."""
    options = [Option(*pair, False) for pair in zip(VIEW.legal_moves, chances, strict=False)]
    ranked = tuple(sorted(options, key=lambda option: -option.chance))
    return Judgement(1, options[played].move, Advice(VIEW, ranked))


SLIP = choice([0.5, 0.6, 0.55], played=2)


def test_the_loss_is_weighed_against_that_of_a_blind_pick():
    assert accuracy([SLIP]) == pytest.approx(100 * exp(-5 / ((10 + 0 + 5) / 3 + 20)))


def test_one_move_counts_for_twelve_points_at_most():
    assert accuracy([choice([0.1, 0.9], played=0)]) == pytest.approx(100 * exp(-12 / (6 + 20)))


def test_a_choice_with_nothing_at_stake_or_nothing_to_find_does_not_count():
    idle, plain = choice([0.5, 0.51], played=0), choice([0.6, 0.5], played=0)
    assert accuracy([SLIP, idle, plain]) == accuracy([SLIP])
    assert accuracy([SLIP, choice([0.5, 0.6], played=1)]) > accuracy([SLIP])
    assert accuracy([]) is None
