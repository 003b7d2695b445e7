"""Quick games under any rules, for the tests and the benchmarks."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Any

from durak import Game, Record, Rules, Suit, create_bot
from durak.bots.registry import checked_move
from durak.player.series import Series
from durak.text.house_rules import HOUSE_RULES


def random_rules(rng: Random) -> Rules:
    while True:
        players = rng.randint(2, 6)
        house_rules: dict[str, Any] = {rule.name: rng.choice(rule.values) for rule in HOUSE_RULES}
        with suppress(ValueError):
            return Rules(players, **house_rules)


def random_position(rules: Rules, rng: Random) -> Game:
    """A game set up with a talon or without, with any share of its cards known or seen to go."""
    while True:
        cards = rng.sample(rules.cards, rules.deck)
        has_talon = rng.random() < 0.5
        choices = (6, 6, 6, 6, 6, 7, 10) if has_talon else (0, 1, 2, 3, 4, 6, 9)
        sizes = [rng.choice(choices) for _ in range(rules.players)]
        if sum(sizes) > rules.deck:
            continue
        hands = [[cards.pop() for _ in range(size)] for size in sizes]
        talon_size = rng.choice((1, 2, rng.randint(0, len(cards)), len(cards))) if has_talon else 0
        talon, gone = cards[:talon_size], cards[talon_size:]
        share_known, share_seen = rng.choice((0, 0.3, 1)), rng.choice((0, 0.8, 1, 1))
        with suppress(ValueError):  # the leader is out, or the game is over
            return Game.from_position(
                rules,
                hands,
                leader=rng.randrange(rules.players),
                talon=talon,
                trumps=None if talon else rng.choice(list(Suit)),
                known=[card for hand in hands for card in hand if rng.random() < share_known],
                discarded=[card for card in gone if rng.random() < share_seen],
            )


def with_unknown_cards(game: Game, rng: Random) -> str:
    """The record of a game from a position, with a `?` for some of the cards that may have one."""
    data = json.loads(Record.from_game(game).to_json())
    position = data["position"]
    shown = {*position["known"].split(), *position["talon"].split()[-1:]}

    def blurred(cards: str) -> str:
        share = rng.choice((0, 0.5, 1))
        hidden = {card for card in cards.split() if rng.random() < share} - shown
        return " ".join("?" if card in hidden else card for card in cards.split())

    position["hands"] = [blurred(hand) for hand in position["hands"]]
    position["talon"] = blurred(position["talon"])
    return json.dumps(data)


def positions(rules: Rules, rng: Random, noise: float = 0.3) -> Iterator[Game]:
    """Every position of a game from a new deal."""
    return played_out(Game.deal(rules, rng, first_game=rng.random() < 0.7), rng, noise)


def played_out(game: Game, rng: Random, noise: float = 0.3) -> Iterator[Game]:
    """This position and every later one, with play that is mostly greedy and at times random."""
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
        view = series.game.view(series.game.to_move)
        series = series.play(checked_move("greedy", bot.choose, view))
    return series
