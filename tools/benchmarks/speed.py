"""The CPU time of the engine, the bots and the coach: python -m tools.benchmarks.speed [NAME ...]

Set DURAK_KERNEL=plain for the plain kernel's.
"""

from collections.abc import Callable
from random import Random
from time import process_time

from durak import Game, Record, Rules, View, create_bot
from durak.coach.advice import advise
from durak.coach.review import Review
from tools.benchmarks.measure import report, run_named


def milliseconds(work: Callable[..., object], *arguments: object) -> float:
    started = process_time()
    work(*arguments)
    return 1000 * (process_time() - started)


def played(name: str, players: int, seed: int) -> Game:
    game, bot = Game.deal(Rules(players), Random(seed)), create_bot(name, seed)
    while game.to_move is not None:
        game = game.play(bot.choose(game.view(game.to_move)))
    return game


def choices(players: int, games: int) -> list[View]:
    """The views in which `counter` had more than one move, in its games against itself."""
    records = (Record.from_game(played("counter", players, seed)) for seed in range(games))
    positions = (game for record in records for game in record.positions())
    views = (game.view(game.to_move) for game in positions if game.to_move is not None)
    return [view for view in views if view.has_choice]


def engine() -> None:
    times = [milliseconds(played, "greedy", 2, seed) for seed in range(3000)]
    report("A duel of greedy bots", times, "ms", 2)


def bots() -> None:
    for players, games in ((2, 8), (6, 3)):
        views = choices(players, games)
        for name in ("tactician", "counter", "expert", "master"):
            times = [milliseconds(create_bot(name, 1).choose, view) for view in views]
            report(f"{name}, {players} players", times, "ms", 2)


def coach() -> None:
    report("A hint", [milliseconds(advise, view) for view in choices(2, 3)], "ms")
    reviews = (Review(Record.from_game(played("tactician", 2, seed)), 0) for seed in range(8))
    report("A review of a duel", [milliseconds(list, review.run()) for review in reviews], "ms")


if __name__ == "__main__":
    run_named(engine, bots, coach)
