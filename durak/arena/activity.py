"""What a worker is doing, in memory that its parent can read even while a bot is stuck."""

from __future__ import annotations

import ctypes

NOBODY = -1


class Activity(ctypes.Structure):
    """`bot` is the place in `Match.bots` of the one that is running, if any.

    `game` and `move` count from 1. Both are 0 while a bot loads, and `move` while it is made.
    """

    _fields_ = (("bot", ctypes.c_int), ("game", ctypes.c_int64), ("move", ctypes.c_int))
    bot: int
    game: int
    move: int

    @property
    def now(self) -> tuple[int, int, int]:
        return self.bot, self.game, self.move
