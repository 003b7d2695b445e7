"""The bots at a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from random import SystemRandom

from durak.bots.base import Bot, Thinker
from durak.bots.failures import BotError, FailureSite
from durak.bots.registry import checked_move, create_bot
from durak.engine import View
from durak.play.mode import Reply
from durak.player.series import Series
from durak.search.deadline import Expired


class Opponents:
    """Each bot is made when it first has to move. All are made anew if the history shrinks."""

    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], _SeatedBot] = {}

    def start_afresh(self) -> None:
        self._bots = {}

    def replier(self, series: Series, seat: int) -> Callable[[Expired], Reply]:
        name = series.bots[seat]
        if (seat, name) not in self._bots:
            self._bots[seat, name] = _SeatedBot(name, series.bot_seed(seat))
        bot = self._bots[seat, name]

        def reply(expired: Expired) -> Reply:
            try:
                return bot.reply(series.game.view(seat), expired)
            except BotError as error:
                error.site = FailureSite(series.seed, bot.seed, seat, series.record.to_json())
                raise

        return reply


class _SeatedBot:
    def __init__(self, name: str, seed: int | None) -> None:
        self.seed = SystemRandom().getrandbits(32) if seed is None else seed
        """Always known, so that a failure can be repeated."""
        self._name = name
        self._bot: Bot | None = None

    def reply(self, view: View, expired: Expired) -> Reply:
        if self._bot is None:  # not before now, as loading a plug-in may be slow or fail
            self._bot = create_bot(self._name, self.seed)
        if isinstance(self._bot, Thinker):
            timed = partial(self._bot.choose_before, expired=expired)
            return Reply(checked_move(self._name, timed, view), self._bot.usual_seconds)
        return Reply(checked_move(self._name, self._bot.choose, view))
