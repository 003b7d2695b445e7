"""The ordinary way to play: against bots, game after game, with every move saved."""

from __future__ import annotations

from collections.abc import Callable

from durak.engine import AnyMove, Attack, Pass, View
from durak.play.mode import Caption, Feature, Reply, Turn
from durak.play.opponents import Opponents
from durak.player.series import Series
from durak.search.deadline import Expired
from durak.text import tr

Save = Callable[[Series, int | None], int]
"""Stores a game in place of the save with the given id, and returns the new save's id."""


class OrdinaryGame:
    features = frozenset(Feature) - {Feature.OPEN_HANDS, Feature.SHARING, Feature.RIDDLE}

    def __init__(self, save: Save, save_id: int | None = None) -> None:
        """`save_id` names the stored game, if it is being resumed."""
        self._save = save
        self._save_id = save_id
        self._opponents = Opponents()
        self._kept: Series | None = None

    def title(self, series: Series) -> str:
        title = tr("Durak · game {number}", number=series.number)
        return title + " (" + tr("replayed") + ")" if series.replayed else title

    def turn(self, series: Series) -> Turn:
        if series.game.result:
            return Turn.OVER
        if series.game.to_move == series.seat and not can_only_pass(series.view):
            return Turn.PLAYER
        return Turn.AUTOMATIC

    def caption(self, series: Series) -> Caption | None:
        return None

    def objection(self, series: Series, move: AnyMove) -> str:
        return ""

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        seat = series.game.bout.to_move
        if seat == series.seat:
            return lambda expired: Reply(Pass())
        return self._opponents.replier(series, seat)

    def keep(self, series: Series) -> None:
        before, self._kept = self._kept, series
        if before and len(series.game.history) < len(before.game.history):
            self._opponents.start_afresh()
        if before is None and series.game.result:  # it is stored already, or is not the player's
            return
        if self._save_id is not None or series.seat in series.view.active:  # not only watched
            self._save_id = self._save(series, self._save_id)

    def go_on(self, series: Series) -> Series | None:
        self._save_id = None
        self._opponents.start_afresh()
        return series.next_game()


def can_only_pass(view: View) -> bool:
    throwing = view.objection(Pass()) is None
    return throwing and all(view.objection(Attack([card])) for card in view.hand)
