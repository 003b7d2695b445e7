"""What the front ends ask of the coach: a hint, a grade, the better line, and a review."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future, wait
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from durak.background import Expired, in_background, never
from durak.engine import AnyMove, Game, Pass, View
from durak.player.series import Series
from durak.text.names import Name
from durak.text.words import move_name

if TYPE_CHECKING:
    from durak.coach.advice import Advice
    from durak.coach.grades import Grade
    from durak.coach.review import Review


class Hint(NamedTuple):
    """The coach's advice on one position, in the words that the table shows."""

    headline: str
    move: AnyMove | None = None
    rankings: tuple[str, ...] = ()
    """The top three moves in a sentence, then the top two, then one. A small window shows one."""
    scale: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """Each move with its outlook, best first. `scale` says what an outlook means."""
    warning: str = ""
    advice: Advice | None = None
    plan: tuple[AnyMove, ...] = ()
    """The move, and the rest of the defence if it is a cover."""


def hint_for(view: View, names: Sequence[str], expired: Expired) -> Hint:
    """Search the position, and return the hint with its reason."""
    from durak.coach.advice import advise  # slow to import, and seldom needed

    return hint_from_advice(advise(view, expired, names=names), expired)


def hint_from_advice(advice: Advice, expired: Expired = never) -> Hint:
    """The whole hint for this advice. Finding its reason takes a short search."""
    return hint_without_reason(advice)._replace(
        headline=advice.headline(expired), plan=advice.plan(expired)
    )


def hint_without_reason(advice: Advice) -> Hint:
    """The moves and their chances, with no reason. This is quick."""
    from durak.coach.advice import roughness

    view, rankings = advice.view, tuple(map(advice.ranking, (3, 2, 1)))
    scale = advice.scale()
    options = tuple((move_name(o.move, view), advice.outlook(o.move)) for o in advice.options)
    return Hint("", advice.best.move, rankings, scale, options, roughness(), advice)


DEADLINE_SECONDS = 0.85
"""At the table, a built-in bot or the coach answers with what it has by then."""


def deadline(seconds: float = DEADLINE_SECONDS) -> Expired:
    end = monotonic() + seconds
    return lambda: monotonic() > end


class Answer(NamedTuple):
    """The coach's answer to "Why not this?"."""

    grade: Grade
    words: str


class Demonstration(NamedTuple):
    """The better line, played as far as its point."""

    views: list[View]
    """The mover's view now, and after each step. A pass takes no step."""
    point: str
    """What to say at the last step."""


class Choice:
    """A position to ask the coach about. It never exposes hidden cards.

    The methods that take `expired` are slow, and are run off the screen's thread.
    """

    def __init__(self, game: Game, names: Sequence[Name], advice: Advice | None = None) -> None:
        """`advice` is what the player has been shown already. Its figures are never revised."""
        self.view = game.view(game.bout.to_move)
        self.names = names
        self._game = game
        self._advices = [advice] if advice else []
        self._study: Future[None] | None = None
        self._study_ends = 0.0

    def study(self) -> None:
        """Begin to rate every legal move in the background, unless that has been begun."""

        def rate() -> None:
            self._advices.append(self._advise(lambda: monotonic() > self._study_ends))

        if self._study is None:
            self._study_ends = monotonic() + DEADLINE_SECONDS
            self._study = in_background(rate)

    def stop_studying(self) -> None:
        self._study_ends = 0.0

    def ready_advice_on(self, move: AnyMove) -> Advice | None:
        """Advice that rates the move, if there is any yet."""
        rating = (a for a in self._advices if any(option.move == move for option in a.options))
        return next(rating, None)

    def advice_on(self, move: AnyMove, expired: Expired) -> Advice:
        """It waits for the study if that is under way, but not beyond `expired`."""
        while self._study and not (self._study.done() or self.ready_advice_on(move) or expired()):
            wait([self._study], timeout=0.02)
        return self.ready_advice_on(move) or self._advise(expired, move)

    def why_not(self, move: AnyMove, expired: Expired) -> Answer:
        advice = self.advice_on(move, expired)
        return Answer(advice.grade(move), advice.why_not(move, expired))

    def show(self, instead_of: AnyMove | None, expired: Expired) -> Demonstration:
        """Play out the best plan, until it shows why it beats that move or the most tempting one.

        The cards that the player has not seen are dealt as in one of the coach's own lines.
        """
        if instead_of:
            advice = self.advice_on(instead_of, expired)
        else:
            advice = self._advices[0] if self._advices else self._advise(expired)
        line, point = advice.example(instead_of, expired)
        progress = self._game.progress._replace(talon=line.talon)
        game, views = self._game._replace(hands=line.hands, progress=progress), [self.view]
        for played in (played for bout in line.bouts for played in bout.moves):
            game = game.play(played.move)
            if played.move != Pass():
                views.append(game.view(self.view.seat))
        if game.result or len(views) == 1:  # the last passes bring the point about
            views[max(len(views) - 1, 1) :] = [game.view(self.view.seat)]
        return Demonstration(views, point)

    def _advise(self, expired: Expired, also: AnyMove | None = None) -> Advice:
        from durak.coach.advice import advise  # slow to import, and seldom needed

        return advise(self.view, expired, names=self.names, also=also, every=also is None)


def review_of(series: Series) -> Review:
    """A review of the player's moves since they sat down, which the stored report judges too.

    If the player made none, the game is somebody else's, and all of that seat's are judged.
    """
    from durak.coach.review import Review  # slow to import

    record, names = series.record, series.names_in_review
    after_sitting_down = range(series.joined_at + 1, len(record.moves) + 1)
    return Review(record, series.seat, names=names, only=after_sitting_down or None)
