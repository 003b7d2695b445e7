"""The bots at a table. When one fails, a built-in takes over its seat."""

from __future__ import annotations

from functools import partial

from durak.bots.base import Bot, Thinker
from durak.bots.registry import checked_move, create_bot
from durak.engine import AnyMove
from durak.search.deadline import Expired
from durak.storage.series import Series
from durak.tui.background import think

DEADLINE_SECONDS = 0.85


class Opponents:
    """Lasts for one game, as its bots do."""

    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], Bot] = {}

    async def move(self, series: Series, seat: int) -> tuple[AnyMove, float]:
        """The bot's move, and the time that all its moves must seem to take. Raises `BotError`."""
        name, view, seed = series.bots[seat], series.game.view(seat), series.bot_seed(seat)

        def choose(expired: Expired) -> tuple[AnyMove, float]:
            if (seat, name) not in self._bots:
                self._bots[seat, name] = create_bot(name, seed)
            bot = self._bots[seat, name]
            if isinstance(bot, Thinker):
                timed = partial(bot.choose_before, expired=expired)
                return checked_move(name, timed, view), bot.usual_seconds
            return checked_move(name, bot.choose, view), 0.0

        return await think(choose, DEADLINE_SECONDS)
