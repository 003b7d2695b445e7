"""Go over a game from one seat, find where it was lost, and make the report that is stored."""

from collections.abc import Container, Iterator, Sequence
from typing import NamedTuple

from durak.background import Expired, never
from durak.coach.advice import advise
from durak.coach.grades import JUDGE_VERSION, Grade, points
from durak.coach.judgement import Judgement, accuracy
from durak.coach.options import even_share
from durak.player.report import GradedMove, Report
from durak.records.record import Record
from durak.text import tr, trn

TURNING_POINTS = 3
SMALLEST_TURN = 0.15
CLEAR_CHANGE = 10
"""The points by which the deal, or what came later, must move the chances to be mentioned."""


class Split(NamedTuple):
    """What led from an even chance to the result, in points. The first four add up to the last."""

    even: int
    deal: int
    errors: int
    rest: int
    """The draws and the others' play."""
    end: int


class Swing(NamedTuple):
    """A change in the player's chances that the cards and the other players made."""

    first: int
    last: int
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    def comment(self) -> str:
        before, after = f"{self.before:.0%}", f"{self.after:.0%}"
        return tr(
            "Moves {first}–{last}: from {before} to {after}.",
            first=self.first,
            last=self.last,
            before=before,
            after=after,
        )


class Review:
    """The judgements of one seat's choices. `run` adds them one at a time, to be shown at once."""

    def __init__(
        self,
        record: Record,
        seat: int,
        *,
        names: Sequence[str] = (),
        only: Container[int] | None = None,
    ) -> None:
        """`only` holds the numbers of the moves that may be judged, if not all may be."""
        self.seat = seat
        self.names = names
        self.moves = record.moves
        self.positions = list(record.positions())
        own = [number for number, played in enumerate(self.moves, 1) if played.seat == seat]
        allowed = [number for number in own if only is None or number in only]
        self.left_out = [number for number in own if number not in allowed]
        self.decisions = [n for n in allowed if self.positions[n - 1].view(seat).has_choice]
        self.judgements: dict[int, Judgement] = {}

    def judge(self, number: int, expired: Expired = never) -> Judgement:
        view, played = self.positions[number - 1].view(self.seat), self.moves[number - 1].move
        advice = advise(view, expired, names=self.names, also=played)
        if advice.loss(played):
            advice.plan(expired)  # now, so that `comment` never searches on the screen's thread
        if advice.grade(played) < Grade.INACCURACY:
            return Judgement(number, played, advice)
        reason = advice.reason(played, expired)
        return Judgement(number, played, advice, reason, advice.principle(played))

    def run(self) -> Iterator[Judgement]:
        for number in self.decisions:
            self.judgements[number] = self.judge(number)
            yield self.judgements[number]

    @property
    def mistakes(self) -> list[Judgement]:
        return [judgement for judgement in self.judgements.values() if judgement.is_mistake]

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.judgements.values())

    @property
    def key_moment(self) -> Judgement | None:
        """The costliest mistake, or else the finest only move, or else the worst inaccuracy."""
        judgements = self.judgements.values()
        inaccuracies = [each for each in judgements if each.grade >= Grade.INACCURACY]
        found = [each for each in judgements if each.is_only_move]
        return max(
            self.mistakes or found or inaccuracies,
            key=lambda each: each.cost + each.margin,
            default=None,
        )

    @property
    def final_score(self) -> float | None:
        end = self.positions[-1]
        if end.result is None:
            return None
        return 0.5 if end.is_drawn_for(self.seat) else float(self.seat not in end.result.fools)

    def swings(self) -> list[Swing]:
        """How the chances moved from each of the player's choices to the next, or to the end.

        A swing is not the player's doing, so one across a move that was left out is not listed.
        """
        judgements = list(self.judgements.values())
        stops = [(judgement.number, judgement.before) for judgement in judgements[1:]]
        if self.final_score is not None and len(judgements) == len(self.decisions):
            stops.append((len(self.moves), self.final_score))
        return [
            Swing(start.number, last, start.after, after)
            for start, (last, after) in zip(judgements, stops, strict=False)
            if not any(start.number < number <= last for number in self.left_out)
        ]

    def turning_points(self) -> list[Swing]:
        """The few largest swings, in the order of the game."""
        largest = sorted(self.swings(), key=lambda swing: -swing.size)[:TURNING_POINTS]
        return sorted(swing for swing in largest if swing.size >= SMALLEST_TURN)

    def split(self) -> Split:
        """Split the result into the deal, errors and the rest. It needs one judgement or more."""
        judgements, start = list(self.judgements.values()), self.positions[0]
        even = points(even_share(start.view(self.seat)))
        deal = points(judgements[0].before) - even
        errors = -sum(points(judgement.cost) for judgement in judgements)
        end = points(judgements[-1].after if self.final_score is None else self.final_score)
        return Split(even, deal, errors, end - even - deal - errors, end)

    def summary(self) -> str:
        if not self.decisions and self.left_out:
            return tr("There is no choice to judge: the record does not name all of your cards.")
        if not self.decisions:
            return tr("You had no choice to make in this game.")
        return f"{self._counts()} {self._split_in_words()}"

    def _counts(self) -> str:
        judgements, mistakes = self.judgements.values(), len(self.mistakes)
        found = sum(judgement.is_only_move for judgement in judgements)
        best = tr(
            "best move in {best} of {total}",
            best=sum(judgement.grade is Grade.BEST for judgement in judgements),
            total=len(judgements),
        )
        parts = [best]
        if found:
            parts.append(trn("{n} only move found", "{n} only moves found", found))
        parts.append(
            trn("{n} mistake", "{n} mistakes", mistakes) if mistakes else tr("no mistakes")
        )
        return tr(
            "Accuracy {figure}: {parts}.", figure=round(self.accuracy or 0), parts=", ".join(parts)
        )

    def _split_in_words(self) -> str:
        """What the deal, the player's errors and the rest did to the chances, in words."""
        split = self.split()
        if split.deal >= CLEAR_CHANGE:
            deal = tr("You had a good deal")
        elif split.deal <= -CLEAR_CHANGE:
            deal = tr("You had a poor deal")
        else:
            deal = tr("You had an even deal")
        if -split.errors >= Grade.BLUNDER:
            errors = tr("your errors cost a lot")
        elif -split.errors >= Grade.MISTAKE:
            errors = tr("your errors cost a little")
        else:
            errors = tr("you gave almost nothing away")
        if split.rest >= CLEAR_CHANGE:
            rest = tr("Later, the cards and the others' play went your way.")
        elif split.rest <= -CLEAR_CHANGE:
            rest = tr("Later, the cards and the others' play went against you.")
        else:
            rest = ""
        return (tr("{earlier}, and {last}", earlier=deal, last=errors) + f". {rest}").strip()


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
