"""One figure, from 0 to 100, for how well a game's decisions were made."""

from __future__ import annotations

from collections.abc import Collection
from math import exp

from durak.coach.grades import Grade, points
from durak.coach.judgement import Judgement

FALL = 0.03
"""The figure falls e times for each such step in the mean loss of a choice."""
WORST_LOSS = 0.08
"""No move counts for more. What a slip in an ending costs is mostly the luck of where it fell."""
EXTRA_CHOICES = 10
"""Added to their number, so that the same slips score alike in a long game and a short one."""
LEAST_STAKE = 2
"""A choice counts only if its worst move loses this many points."""


def accuracy(judgements: Collection[Judgement]) -> float | None:
    """None if there was no choice at all."""
    if not judgements:
        return None
    costs = [judgement.cost for judgement in judgements if not is_trivial(judgement)]
    mean_loss = sum(min(cost, WORST_LOSS) for cost in costs) / (len(costs) + EXTRA_CHOICES)
    return 100 * exp(-mean_loss / FALL)


def is_trivial(judgement: Judgement) -> bool:
    """Nothing was at stake, or the obvious move was played and nothing else came near it."""
    stake = judgement.before - judgement.advice.options[-1].chance
    is_plain = judgement.is_obvious and points(judgement.margin) >= Grade.INACCURACY
    return points(stake) < LEAST_STAKE or (is_plain and not judgement.is_only_move)
