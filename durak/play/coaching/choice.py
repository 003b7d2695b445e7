"""A choice that the player has, or had, and what the coach can tell of it."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Future, wait
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from durak.background import in_background
from durak.bots.registry import create_bot
from durak.engine import AnyMove, Game, Pass, View
from durak.search.deadline import Expired
from durak.search.knowledge import is_open_ending
from durak.text.names import Name

if TYPE_CHECKING:
    from durak.coach.advice import Advice
    from durak.coach.grades import Grade


DEADLINE_SECONDS = 0.85
"""At the table, a built-in bot or the coach answers with what it has by then."""


def deadline(seconds: float = DEADLINE_SECONDS) -> Expired:
    end = monotonic() + seconds
    return lambda: monotonic() > end


class Answer(NamedTuple):
    """The coach's answer to "Why not this?"."""

    grade: Grade
    words: str
    has_line: bool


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
        has_line = advice.option(move).certain and is_open_ending(self.view)
        return Answer(advice.grade(move), advice.why_not(move, expired), has_line)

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

    def line(self, move: AnyMove, expired: Expired) -> list[View]:
        """The view now, and after each move of best play that begins with this one."""
        games = [self._game]
        for played in self.advice_on(move, expired).line(move, expired):
            games.append(games[-1].play(played.move))
        return [game.view(self.view.seat) for game in games]

    def likely_line(self, move: AnyMove, expired: Expired) -> list[View]:
        """The view now, and after each move until the next bout has ended, with the cards as they
        lie. After this move, `master` plays every seat from that seat's own view."""
        game, bot = self._game.play(move), create_bot("master", seed=0)
        views = [self.view, game.view(self.view.seat)]
        while not (game.result or game.bout.number > self.view.bout.number + 1 or expired()):
            game = game.play(bot.choose(game.view(game.bout.to_move)))
            views.append(game.view(self.view.seat))
        return views

    def _advise(self, expired: Expired, also: AnyMove | None = None) -> Advice:
        from durak.coach.advice import advise  # slow to import, and seldom needed

        return advise(self.view, expired, names=self.names, also=also, every=also is None)
