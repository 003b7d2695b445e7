"""Rated games: one against one with a built-in level, under the plain rules and with no help."""

from __future__ import annotations

from dataclasses import replace

from durak.bots.levels import BUILT_IN, built_in
from durak.engine import Game, Rules
from durak.play.mode import Feature
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.progress.debrief import Debriefer
from durak.player.series import Series
from durak.text import tr


def deal_rated(level: str, own_name: str) -> Series:
    """It takes no seed, as a deal that can be repeated is not a fresh one."""
    bot = level if built_in(level) else BUILT_IN[level].level  # a plug-in may have its name
    return replace(Series.begin(Rules(), [bot], own_name), rated=True)


class RatedGame(OrdinaryGame):
    features = OrdinaryGame.features - {Feature.HINTS, Feature.TAKE_BACKS, Feature.TUTOR}

    def __init__(self, debriefer: Debriefer, save_id: int | None = None) -> None:
        super().__init__(debriefer.save, save_id)
        self._debriefer = debriefer

    def title(self, series: Series) -> str:
        return tr("Durak · rated game {number}", number=series.number)

    def go_on(self, series: Series) -> Series | None:
        """The lowest trump leads in every game, so that no result tilts the next."""
        following = super().go_on(series)
        assert following
        if level := self._level_to_move_to(series):
            return deal_rated(level, series.names[series.seat])
        game = Game.deal(series.game.rules, None, dealer=series.game.next_dealer)
        return replace(following, game=game, rated=True)

    def _level_to_move_to(self, series: Series) -> str | None:
        debrief = self._debriefer.of(series)
        return debrief.new_level if debrief else None
