"""One figure, from 0 to 100, for how well a game's decisions were made."""

from __future__ import annotations

from collections.abc import Collection
from math import exp
from statistics import fmean

from durak.coach.grades import Grade, points
from durak.coach.judgement import Judgement

FALL = 0.06
"""A move earns e times less for each such step of chance that it loses."""
LEAST_STAKE = 2
"""A choice counts only if its worst move loses this many points."""


def accuracy(judgements: Collection[Judgement]) -> float | None:
    """None if there was no choice at all."""
    if not judgements:
        return None
    costs = [judgement.cost for judgement in judgements if not is_trivial(judgement)]
    return fmean(100 * exp(-cost / FALL) for cost in costs) if costs else 100.0


def is_trivial(judgement: Judgement) -> bool:
    """Nothing was at stake, or the obvious move was played and nothing else came near it."""
    stake = judgement.before - judgement.advice.options[-1].chance
    is_plain = judgement.is_obvious and points(judgement.margin) >= Grade.INACCURACY
    return points(stake) < LEAST_STAKE or (is_plain and not judgement.is_only_move)
