"""The bots at a table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from durak.bots.base import Bot, Thinker
from durak.bots.registry import checked_move, create_bot
from durak.engine import View
from durak.play.way import Reply
from durak.search.deadline import Expired
from durak.storage.series import Series


class Opponents:
    """Each bot is made when it first has to move. All are made anew if the history shrinks."""

    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], Bot] = {}

    def start_afresh(self) -> None:
        self._bots = {}  # a bot that is still thinking keeps the old ones to itself

    def replier(self, series: Series, seat: int) -> Callable[[Expired], Reply]:
        view, name, seed = series.game.view(seat), series.bots[seat], series.bot_seed(seat)
        return partial(_reply, self._bots, name, seed, view)


def _reply(
    bots: dict[tuple[int, str], Bot], name: str, seed: int | None, view: View, expired: Expired
) -> Reply:
    if (view.seat, name) not in bots:
        bots[view.seat, name] = create_bot(name, seed)
    bot = bots[view.seat, name]
    if isinstance(bot, Thinker):
        timed = partial(bot.choose_before, expired=expired)
        return Reply(checked_move(name, timed, view), bot.usual_seconds)
    return Reply(checked_move(name, bot.choose, view))
