"""How a review shows the coach's verdicts. The chart and the words use the same signs."""

from __future__ import annotations

from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.tui.canvas.look import Look, Pen

SIGNS = {Grade.INACCURACY: "~", Grade.MISTAKE: "?", Grade.BLUNDER: "×"}
ONLY_MOVE = "!"


def sign_of(judgement: Judgement) -> str:
    """Nothing for a move that is simply sound."""
    return ONLY_MOVE if judgement.is_only_move else SIGNS.get(judgement.grade, "")


def pen_of(judgement: Judgement, look: Look) -> Pen:
    if judgement.is_mistake:
        return look.bad.bold
    if judgement.grade is Grade.INACCURACY:
        return look.text.bold
    return look.good.bold if judgement.is_only_move else look.good


def signed_comment(judgement: Judgement) -> str:
    return f"{sign_of(judgement)} {judgement.comment()}".lstrip()


def notable(review: Review) -> list[Judgement]:
    """The moves that have a sign, in the order of the game."""
    return [judgement for judgement in review.judgements.values() if sign_of(judgement)]


def chances_by_step(review: Review) -> dict[int, float]:
    """The two figures of each verdict: at the choice, and on the step that follows it."""
    judgements = review.judgements.values()
    chances = {each.number: each.after for each in judgements}
    chances |= {each.number - 1: each.before for each in judgements}
    if len(judgements) == len(review.decisions) and review.final_score is not None:
        chances[len(review.moves)] = review.final_score
    return chances
