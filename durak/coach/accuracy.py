"""One figure, from 0 to 100, for how well a game's decisions were made."""

from __future__ import annotations

from collections.abc import Collection
from math import exp
from statistics import fmean

from durak.coach.advice import Advice
from durak.coach.grades import Grade, points
from durak.coach.judgement import Judgement
from durak.engine import AnyMove

WORST_LOSS, WORST_PROVED_LOSS = 0.12, 0.30
"""No move counts for more, or one blunder in an ending would outweigh the rest of the game."""
ALLOWANCE = 0.2
"""Added to what was there to lose, so that one blunder in a game of few choices is no disaster."""
LEAST_STAKE = 2
"""A choice counts only if its worst move loses this many points."""


def accuracy(judgements: Collection[Judgement]) -> float | None:
    """A figure from 0 to 100 that compares what the moves lost with what blind picks would.

    So a sharp game, in which there was more to get wrong, reads no worse than a quiet one.
    None if there was no choice at all.
    """
    if not judgements:
        return None
    counted = [judgement for judgement in judgements if not is_trivial(judgement)]
    lost = sum(_loss(judgement.advice, judgement.played) for judgement in counted)
    lost_blindly = sum(_blind_loss(judgement.advice) for judgement in counted)
    return 100 * exp(-lost / (lost_blindly + ALLOWANCE))


def _loss(advice: Advice, move: AnyMove) -> float:
    return min(advice.loss(move), WORST_PROVED_LOSS if advice.is_solved else WORST_LOSS)


def _blind_loss(advice: Advice) -> float:
    return fmean(_loss(advice, option.move) for option in advice.options)


def is_trivial(judgement: Judgement) -> bool:
    """Nothing was at stake, or the obvious move was played and nothing else came near it."""
    stake = judgement.before - judgement.advice.options[-1].chance
    is_plain = judgement.is_obvious and points(judgement.margin) >= Grade.INACCURACY
    return points(stake) < LEAST_STAKE or (is_plain and not judgement.is_only_move)
