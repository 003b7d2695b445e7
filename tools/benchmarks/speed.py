"""The engine, the kernel, the bots and the coach: python -m tools.benchmarks.speed [NAME ...]"""

import os
import subprocess
import sys
from random import Random

import durak
from durak.arena.match import Match
from durak.coach.advice import advise
from durak.coach.review import Review
from durak.search.kernel import COMPILED, Pack, Policy, Position, contest
from durak.search.weights import fitted_weights
from tools.benchmarks.measure import report, run_named, seconds


def engine():
    rng, rules = Random(1), durak.Rules()

    def play(games):
        for _ in range(games):
            game, bot = durak.Game.deal(rules, rng), durak.create_bot("greedy", seed=1)
            while game.result is None:
                game = game.play(bot.choose(game.view(game.to_move)))

    report("greedy games", [500 / seconds(play, 500) for _ in range(20)], "a second")


def kernel():
    """Whole two-player games from fresh deals, shuffling included."""
    position = Position(Pack(durak.Rules(), list(range(16, 52)), 51, 1))
    deals, build = (25_000, "compiled") if COMPILED else (100, "plain")
    for name, policy in (("greedy", None), ("fitted", Policy(fitted_weights("duel")))):
        rates = [2 * deals / seconds(contest, position, policy, policy, deals) for _ in range(20)]
        report(f"{build} kernel, {name} playouts", rates, "a second")
    if COMPILED:
        command = [sys.executable, "-m", "tools.benchmarks.speed", "kernel"]
        subprocess.run(command, env=os.environ | {"DURAK_KERNEL": "plain"}, check=True)


def records(bots, deals):
    match = Match(bots, durak.Rules(len(bots)), 2027, keep_records=True)
    return [durak.Record.from_json(match.play_deal(deal).records[0]) for deal in range(deals)]


def choices(record):
    views = (game.view(game.to_move) for game in record.positions() if game.result is None)
    return [view for view in views if len(view.legal_moves) > 1]


def bots():
    """Only positions with a choice are timed."""
    for players, deals in ((2, 20), (6, 5)):
        views = [
            view for record in records(("counter",) * players, deals) for view in choices(record)
        ]
        for name in ("counter", "master"):
            bot = durak.create_bot(name, 1)
            report(
                f"{name}, {players} players",
                [1000 * seconds(bot.choose, v) for v in views],
                "ms",
                1,
            )


def coach():
    games = records(("tactician", "counter"), 12)
    report(
        "a hint",
        [1000 * seconds(advise, view) for game in games[:4] for view in choices(game)],
        "ms",
    )
    report("a review", [seconds(list, Review(game, 0).run()) for game in games], "s", 1)


def memory():
    """The largest resident size of the command or any of its workers. POSIX only."""
    for bots, games in (
        ("greedy,greedy", 10_000),
        ("greedy,greedy", 100_000),
        ("greedy" + ",master" * 5, 6),
    ):
        arguments = ["arena", f"--bots={bots}", f"--games={games}", f"--records={os.devnull}"]
        child = subprocess.Popen(
            [sys.executable, "-m", "durak", *arguments], stdout=subprocess.DEVNULL
        )
        print(f"{bots}, {games} games: {os.wait4(child.pid, 0)[2].ru_maxrss / 1024:.1f} MB")


if __name__ == "__main__":
    run_named(engine, kernel, bots, coach, memory)
