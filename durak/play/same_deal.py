"""The same deal again: for the player from its start, and for `master` in their seat."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from durak.engine import Game
from durak.play.mode import Mode
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.opponents import Opponents
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.search.deadline import Expired
from durak.text import tr, trn

FEWEST_PLAYS = 10
"""No figure is given before this many."""
PLAYS = 30
"""With this many, a figure in tenths is within two of the truth, 19 times in 20."""


def from_the_start(series: Series) -> Series:
    """The game with no move made. It is marked as replayed, so it is never rated."""
    return series.played_on_from(Game.from_start(series.game.start))


def again(sitting: Sitting, series: Series) -> Mode:
    return OrdinaryGame(sitting, from_the_start(series))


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
        return tr(
            "Plays against the same opponents: {plays}. Not the fool: {escapes}.",
            plays=self.plays,
            escapes=self.escapes,
        )
