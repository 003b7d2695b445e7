"""Quick games under any rules, for the tests and the benchmarks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from durak import Game, Rules, create_bot
from durak.storage.series import Series
from durak.text.house_rules import HOUSE_RULES


def random_rules(rng: Random) -> Rules:
    while True:
        players = rng.randint(2, 6)
        house_rules: dict[str, Any] = {rule.name: rng.choice(rule.values) for rule in HOUSE_RULES}
        with suppress(ValueError):
            return Rules(players, **house_rules)


def positions(rules: Rules, rng: Random, noise: float = 0.3) -> Iterator[Game]:
    """Every position of a game that is mostly greedy and now and then random."""
    game = Game.deal(rules, rng, first_game=rng.random() < 0.7)
    greedy = create_bot("greedy")
    yield game
    while game.to_move is not None:
        view = game.view(game.to_move)
        game = game.play(
            rng.choice(view.legal_moves) if rng.random() < noise else greedy.choose(view)
        )
        yield game


def is_small_ending(game: Game, cards: int) -> bool:
    two_handed = game.result is None and not game.talon and len(game.bout.roles.active) == 2
    return two_handed and sum(map(len, game.hands)) <= cards


def finished_series(
    seed: int = 1, players: int = 2, bots: Sequence[str] = ("greedy",), **rules: Any
) -> Series:
    series, bot = Series.begin(Rules(players, **rules), bots, seed=seed), create_bot("greedy")
    while series.game.to_move is not None:
        series = series.play(bot.choose(series.game.view(series.game.to_move)))
    return series
