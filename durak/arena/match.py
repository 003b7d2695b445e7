"""A tournament between bots, a deal at a time. A deal depends only on the seed and its number."""

import ctypes
from dataclasses import dataclass
from random import Random

from durak.bots.failures import BotError, FailureSite
from durak.bots.registry import canonical_name, checked_move, create_bot, find_bot
from durak.engine import Game, Problem, Rules
from durak.records.record import MAX_NAME, Record

NOBODY = -1


class Activity(ctypes.Structure):
    """What a worker is doing, in memory that its parent can read even while a bot is stuck.

    `bot` is the place in `Tournament.bots` of the one that is running, if any.
    `game` and `move` count from 1. Both are 0 while a bot loads, and `move` while it is made.
    """

    _fields_ = (("bot", ctypes.c_int), ("game", ctypes.c_int64), ("move", ctypes.c_int))
    bot: int
    game: int
    move: int

    @property
    def now(self) -> tuple[int, int, int]:
        return self.bot, self.game, self.move


@dataclass(frozen=True)
class Outcome:
    """One deal, played once in every rotation. The tuples follow the bots as they were named."""

    scores: tuple[float, ...]
    """Each bot's mean score."""
    fools: tuple[int, ...]
    draws: int
    records: tuple[str, ...]


@dataclass(frozen=True)
class Tournament:
    bots: tuple[str, ...]
    rules: Rules
    seed: int
    keep_records: bool = False

    @property
    def teams(self) -> tuple[tuple[str, ...], ...]:
        """The names on each team, which take turns in `bots`. Empty in a game without teams."""
        return (self.bots[::2], self.bots[1::2]) if self.rules.teams else ()

    def is_measured(self, name: str) -> bool:
        """False for a bot with as many seats on one team as on the other, among other bots.

        It wins in half of its seats whatever happens, so its score says nothing.
        """
        bots, bot = list(map(canonical_name, self.bots)), canonical_name(name)
        is_on_both = self.rules.teams and bots[::2].count(bot) == bots[1::2].count(bot)
        return not is_on_both or len(set(bots)) == 1

    def load_bots(self, activity: Activity) -> None:
        activity.game = activity.move = 0
        for entrant, name in enumerate(self.bots):
            activity.bot = entrant
            find_bot(name)

    def play_deal(self, number: int, activity: Activity | None = None) -> Outcome:
        """`activity` is kept up to date, for another process to watch."""
        activity = activity or Activity()
        rng = Random(f"{self.seed}/{number}")
        players = self.rules.players
        seating = self._shuffled_seating(rng)
        start = Game.deal(self.rules, rng)
        scores, fools, draws, records = [0.0] * players, [0] * players, 0, []
        for turn in range(players):
            entrants = seating[turn:] + seating[:turn]
            activity.game, activity.move = number * players + turn + 1, 0
            game = self._play_game(start, entrants, rng, activity)
            assert game.result is not None
            draws += not game.result.fools
            for seat, entrant in enumerate(entrants):
                scores[entrant] += score(game, seat) / players
                fools[entrant] += seat in game.result.fools
            if self.keep_records:
                records.append(self._record(game, entrants))
        return Outcome(tuple(scores), tuple(fools), draws, tuple(records))

    def _play_game(self, game: Game, entrants: list[int], rng: Random, activity: Activity) -> Game:
        names = [self.bots[entrant] for entrant in entrants]
        seeds = [rng.getrandbits(64) for _ in entrants]
        bots = []
        try:
            for seat, entrant in enumerate(entrants):
                activity.bot = entrant
                bots.append(create_bot(names[seat], seeds[seat]))
            while game.result is None:
                seat = game.bout.to_move
                activity.bot, activity.move = entrants[seat], activity.move + 1
                game = game.play(checked_move(names[seat], bots[seat].choose, game.view(seat)))
        except BotError as cause:
            failure = BotError.of(in_game(cause, activity.game, activity.move))
            failure.site = FailureSite(self.seed, seeds[seat], seat, self._record(game, entrants))
            raise failure from None
        activity.bot = NOBODY
        return game

    def _record(self, game: Game, entrants: list[int]) -> str:
        names = [self.bots[entrant][-MAX_NAME:] for entrant in entrants]
        return Record.from_game(game, names).to_json()

    def _shuffled_seating(self, rng: Random) -> list[int]:
        seating = list(range(self.rules.players))
        sides = 2 if self.rules.teams else 1
        for side in range(sides):
            members = seating[side::sides]
            seating[side::sides] = rng.sample(members, len(members))
        return seating


def score(game: Game, seat: int) -> float:
    """A fool scores 0 and the others 1. In a draw those who began the last bout share the loss."""
    assert game.result is not None
    if game.is_drawn_for(seat):
        return 1 - 1 / (2 if game.rules.teams else len(game.bout.roles.active))
    return float(seat not in game.result.fools)


def in_game(cause: Problem, game: int, move: int) -> Problem:
    """Put "game 3: move 7: " before the cause, leaving out a number that is 0."""
    if move:
        cause = Problem("move {number}: {cause}", number=move, cause=cause)
    return Problem("game {number}: {cause}", number=game, cause=cause) if game else cause
