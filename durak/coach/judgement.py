"""The coach's judgement of a move that was played, and the accuracy of a game's judgements."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from math import exp
from statistics import fmean

from durak.coach.advice import Advice
from durak.coach.grades import Grade, points
from durak.coach.plans import plan_name
from durak.coach.principles import Principle
from durak.engine import AnyMove
from durak.search.natural import natural_order
from durak.text import tr
from durak.text.words import move_name

WORST_LOSS, WORST_PROVED_LOSS = 0.12, 0.30
"""No move counts for more, or one blunder in an ending would outweigh the rest of the game."""
ALLOWANCE = 0.2
"""Added to what was there to lose, so that one blunder in a game of few choices is no disaster."""
LEAST_STAKE = 2
"""A choice counts only if its worst move loses this many points."""


@dataclass(frozen=True)
class Judgement:
    """A move that was played, with its grade. `before` and `after` are the player's chances."""

    number: int
    """The move's place in the record, from 1."""
    played: AnyMove
    advice: Advice
    reason: str = ""
    """What was wrong with the move, if it is worth a word."""
    principle: Principle | None = None
    """What the reason rests on."""

    @property
    def before(self) -> float:
        return self.advice.best.chance

    @property
    def after(self) -> float:
        return self.advice.option(self.played).chance

    @property
    def cost(self) -> float:
        return self.advice.loss(self.played)

    @cached_property
    def grade(self) -> Grade:
        return self.advice.grade(self.played)

    @property
    def is_mistake(self) -> bool:
        return self.grade >= Grade.MISTAKE

    @cached_property
    def is_obvious(self) -> bool:
        """Whether the move played is the first in the natural order."""
        moves = [option.move for option in self.advice.options]
        return natural_order(self.advice.view, moves)[0] == self.played

    @cached_property
    def margin(self) -> float:
        """How much better the move was than every other. 0 unless it was the best."""
        others = (option.chance for option in self.advice.options if option.move != self.played)
        return round(max(self.after - max(others, default=self.after), 0.0), 2)

    @property
    def is_only_move(self) -> bool:
        """Whether every other move was a mistake, and this one was not easy to find."""
        is_hard = not self.is_obvious or (self.advice.is_solved and len(self.advice.options) > 2)
        return is_hard and 100 * self.margin >= Grade.MISTAKE

    def comment(self) -> str:
        """The grade, and for a move that was not the best, the better plan and its reason."""
        advice, view = self.advice, self.advice.view
        played, outlook = move_name(self.played, view), advice.outlook(self.played)
        if self.is_only_move:
            return tr(
                "The only move, and you found it: {played} ({outlook}). The next best: {other}.",
                played=played,
                outlook=outlook,
                other=advice.outlook(advice.options[1].move),
            )
        verdict = f"{self.grade.title}: {played} ({outlook})."
        if self.grade is Grade.BEST:
            return verdict
        fields = {
            "better": plan_name(advice.plan(), view),
            "best": advice.outlook(advice.best.move),
        }
        if not self.reason:
            return f"{verdict} " + tr("A little better: {better} ({best}).", **fields)
        return f"{verdict} " + tr(
            "Better: {better} ({best}): {reason}.", reason=self.reason, **fields
        )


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
