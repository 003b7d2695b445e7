"""A review in words: the counts of each grade, the marked moves and the turning points."""

from __future__ import annotations

from durak.coach.advice import roughness
from durak.coach.grades import Grade
from durak.coach.review import Review
from durak.play.sitting import Sitting
from durak.text import tr
from durak.tui.reader import Paragraph, ReaderScreen, heading
from durak.tui.review.grades import ONLY_MOVE, SIGNS, notable, signed_comment


class SummaryScreen(ReaderScreen):
    def __init__(self, sitting: Sitting, review: Review, status: str) -> None:
        paragraphs = [Paragraph(), Paragraph(f"{status} {roughness()}"), Paragraph()]
        paragraphs += _counts(review)
        for judgement in notable(review):
            paragraphs += heading(tr("Move {number}", number=judgement.number))
            paragraphs.append(Paragraph(signed_comment(judgement)))
        is_judged = len(review.judgements) == len(review.decisions)
        if is_judged and (turns := review.turning_points()):
            paragraphs += heading(tr("Where the cards or the others turned the game"))
            paragraphs += [Paragraph(turn.comment()) for turn in turns]
        super().__init__(sitting, tr("Summary"), paragraphs)


def _counts(review: Review) -> list[Paragraph]:
    """How many moves earned each grade. It is the key to the chart's signs too."""
    judgements = review.judgements.values()
    counts = {f"{ONLY_MOVE} " + tr("Only move"): sum(each.is_only_move for each in judgements)}
    for grade in Grade:
        label = f"{SIGNS.get(grade, ' ')} {grade.title}"
        counts[label] = sum(each.grade is grade for each in judgements)
    return [Paragraph(str(count), label) for label, count in counts.items() if count]
