"""The bots at a table."""

from collections.abc import Callable
from functools import partial
from random import Random, SystemRandom
from typing import NamedTuple

from durak.background import Expired
from durak.bots.base import Bot, Thinker
from durak.bots.failures import BotError, FailureSite
from durak.bots.registry import character_bot, checked_move, create_bot
from durak.engine import AnyMove, Game, View
from durak.player.series import Series
from durak.text.characters import Character

SLOW_BOT_SECONDS = 4.0
"""After this long the player is offered a built-in bot in a plug-in's place."""


class Reply(NamedTuple):
    """An automatic move: a bot's, a script's, or a pass that is the player's only move."""

    move: AnyMove | None
    """None if the mode has only graded the player's last move."""
    least_seconds: float = 0.0
    """How long it must seem to take, so that a quick answer gives no hand away."""
    beats: float = 1.0
    """How long a person needs to follow it."""


class Opponents:
    """The bots at a table. Each is made at its first move, and anew after a take-back or a deal."""

    def __init__(self) -> None:
        self._bots: dict[tuple[int, str], _SeatedBot] = {}
        self._last_asked: Game | None = None

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        """A function that asks the bot whose turn it is. That may raise `BotError`."""
        game, last = series.game, self._last_asked
        if last and not _continues(game, last):
            self._bots = {}
        self._last_asked, seat = game, game.bout.to_move
        name = series.bots[seat]
        if (seat, name) not in self._bots:
            self._bots[seat, name] = _SeatedBot(
                name, series.character_at(seat), series.bot_seed(seat)
            )
        bot = self._bots[seat, name]

        def reply(expired: Expired) -> Reply:
            try:
                return bot.reply(series.game.view(seat), expired)
            except BotError as error:
                error.site = FailureSite(series.seed, bot.seed, seat, series.record.to_json())
                raise

        return reply


def _continues(game: Game, earlier: Game) -> bool:
    """Whether `game` is `earlier` with more moves played."""
    seen = len(earlier.history)
    is_later = game.start is earlier.start and len(game.history) > seen
    return is_later and game.history[:seen] == earlier.history


class _SeatedBot:
    def __init__(self, name: str, character: Character | None, seed: int | None) -> None:
        self.seed = SystemRandom().getrandbits(32) if seed is None else seed
        """Always known, so that a failure can be repeated."""
        self._name = name
        self._character = character
        self._bot: Bot | None = None

    def reply(self, view: View, expired: Expired) -> Reply:
        if self._bot is None:  # not before now, as loading a plug-in may be slow or fail
            self._bot = self._create()
        if isinstance(self._bot, Thinker):
            timed = partial(self._bot.choose_before, expired=expired)
            return Reply(checked_move(self._name, timed, view), self._bot.usual_seconds)
        return Reply(checked_move(self._name, self._bot.choose, view))

    def _create(self) -> Bot:
        if self._character:  # not by name, which a plug-in may have taken
            return character_bot(self._character)(Random(self.seed))
        return create_bot(self._name, self.seed)
