"""The same deal again: for the player from its start, and for `master` in their seat."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from durak.background import Expired
from durak.bots.failures import BotError
from durak.engine import Game
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.opponents import Opponents
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.player.statistics import OUTCOMES, outcome_of
from durak.text import tr, trn

FEWEST_PLAYS = 10
"""No figure is given before this many."""
PLAYS = 30
"""With this many, a figure in tenths is within two of the truth, 19 times in 20."""


def from_the_start(series: Series) -> Series:
    """The game with no move made. It is marked as replayed, so it is never rated."""
    return series.played_on_from(Game.from_start(series.game.start))


class MastersPlays(NamedTuple):
    """How `master` has done with the player's cards, against the same opponents."""

    plays: int = 0
    escapes: int = 0
    """The plays in which it was not the fool."""

    def with_one_more(self, series: Series, stopped: Expired) -> MastersPlays:
        """Play the deal once more, unless that is stopped. It is slow, and may raise `BotError`.

        Every bot has a new seed in each play, and sees only its own view.
        """
        bots = tuple(bot or "master" for bot in series.bots)
        series, table = replace(from_the_start(series), bots=bots, seed=self.plays), Opponents()
        while not (result := series.game.result):
            if stopped():
                return self
            move = table.replier(series)(stopped).move
            assert move is not None
            series = series.play(move)
        return MastersPlays(self.plays + 1, self.escapes + (series.seat not in result.fools))

    def verdict(self) -> str:
        """How often in ten Master escapes, in a sentence."""
        if self.plays < FEWEST_PLAYS:
            return tr("Master is playing your cards…")
        tenths = round(10 * self.escapes / self.plays)
        if 0 < self.escapes < self.plays:
            tenths = min(max(tenths, 1), 9)
        return trn(
            "Master escapes with these cards {n} time in 10.",
            "Master escapes with these cards {n} times in 10.",
            tenths,
        )

    def basis(self) -> str:
        """The counts behind the verdict, in a sentence."""
        return tr(
            "Plays against the same opponents: {plays}. Not the fool: {escapes}.",
            plays=self.plays,
            escapes=self.escapes,
        )


class SameDeal(OrdinaryGame):
    """A deal played again. Its result stands beside the first attempt's, and Master's figure."""

    def __init__(self, sitting: Sitting, first_attempt: Series, plays: MastersPlays) -> None:
        """`plays` are those that Master has made of the deal so far."""
        super().__init__(sitting, from_the_start(first_attempt))
        self.plays = plays
        self._first_attempt: Series | None = first_attempt

    def result_notes(self, series: Series) -> tuple[str, ...]:
        first = self._first_attempt and outcome_of(self._first_attempt)
        if not (first and (now := outcome_of(series))):
            return ()
        both = tr(
            "First attempt: {first}. This time: {now}.",
            first=tr(OUTCOMES[first]),
            now=tr(OUTCOMES[now]),
        )
        return both, self.plays.verdict()

    def work_on_notes(self, expired: Expired) -> bool:
        first = self._first_attempt
        if not (first and first.is_over and self.plays.plays < FEWEST_PLAYS):
            return False
        try:
            self.plays = self.plays.with_one_more(first, expired)
        except BotError:
            self._first_attempt = None
        return True

    def go_on(self, series: Series) -> Series | None:
        self._first_attempt = None
        return super().go_on(series)
