"""The short report on a game that is stored with it, for Progress and the result screen."""

from __future__ import annotations

from durak.coach.grades import JUDGE_VERSION, Grade
from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.player.report import GradedMove, Report
from durak.records.record import Record


def report_on(record: Record, seat: int, joined_at: int) -> Report:
    """The first `joined_at` moves were made before the player sat down, and are not judged."""
    review = Review(record, seat, only=range(joined_at + 1, len(record.moves) + 1))
    for _ in review.run():
        pass
    key_moment = _graded(review.key_moment) if review.key_moment else None
    accuracy = None if review.accuracy is None else float(review.accuracy)
    inaccuracies = [each for each in review.judgements.values() if each.grade >= Grade.INACCURACY]
    return Report(JUDGE_VERSION, accuracy, key_moment, tuple(map(_graded, inaccuracies)))


def _graded(judgement: Judgement) -> GradedMove:
    return GradedMove(
        judgement.number,
        judgement.grade.name.lower(),
        judgement.principle.name if judgement.principle else "",
        max(0.0, float(judgement.cost)),
        str(judgement.advice.best.move),
    )
