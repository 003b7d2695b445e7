"""Where a take-back leads."""

from __future__ import annotations

from dataclasses import replace

from durak.player.series import Series


def taken_back(series: Series) -> Series | None:
    """The game at the player's last real choice, or None if there is none to go back to.

    A move that was the only legal one is no choice. A result is final.
    """
    if series.game.result:
        return None
    *earlier, _ = series.record.positions()
    for game in reversed(earlier[series.joined_at :]):
        if game.to_move == series.seat and len(game.legal_moves()) > 1:
            return replace(series, game=game, took_back=True)
    return None
