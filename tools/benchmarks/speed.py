"""The engine, the bots and the coach: python -m tools.benchmarks.speed [NAME ...]

Each benchmark is run several times, and each figure is the median of those runs.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from statistics import fmean, median

import durak
from durak.arena.match import Match
from durak.coach.advice import advise
from durak.coach.review import Review
from tools.benchmarks.measure import seconds

Figures = Iterator[tuple[str, float]]
"""What one run measured: a title and a number for each figure."""


def engine() -> Figures:
    rng, rules, games = Random(1), durak.Rules(), 3000

    def play() -> None:
        for _ in range(games):
            game, bot = durak.Game.deal(rules, rng), durak.create_bot("greedy", seed=1)
            while game.to_move is not None:
                game = game.play(bot.choose(game.view(game.to_move)))

    yield f"greedy games a second, over {games:,}", games / seconds(play)


@cache
def records(bots: tuple[str, ...], deals: int) -> list[durak.Record]:
    match = Match(bots, durak.Rules(len(bots)), 2027, keep_records=True)
    return [durak.Record.from_json(match.play_deal(deal).records[0]) for deal in range(deals)]


def choices(games: list[durak.Record]) -> list[durak.View]:
    """Only positions with a choice are timed."""
    positions = (position for game in games for position in game.positions())
    views = (game.view(game.to_move) for game in positions if game.to_move is not None)
    return [view for view in views if len(view.legal_moves) > 1]


def mean_and_longest(title: str, times: list[float]) -> Figures:
    yield f"{title}, mean of {len(times)} in ms", 1000 * fmean(times)
    yield f"{title}, longest in ms", 1000 * max(times)


def bots() -> Figures:
    for players, deals in ((2, 8), (6, 3)):
        views = choices(records(("counter",) * players, deals))
        for name in ("counter", "master"):
            bot = durak.create_bot(name, 1)
            times = [seconds(bot.choose, view) for view in views]
            yield from mean_and_longest(f"{name}, {players} players", times)


def coach() -> Figures:
    games = records(("tactician", "counter"), 8)
    yield from mean_and_longest("a hint", [seconds(advise, view) for view in choices(games[:3])])
    yield from mean_and_longest("a review", [seconds(list, Review(g, 0).run()) for g in games])


def memory() -> Figures:
    """The largest resident size of the command or any of its workers. Linux only."""
    for names, games in (
        ("greedy,greedy", 3_000),
        ("greedy,greedy", 30_000),
        ("greedy" + ",master" * 5, 6),
    ):
        arguments = ["arena", f"--bots={names}", f"--games={games}", f"--records={os.devnull}"]
        child = subprocess.Popen(
            [sys.executable, "-m", "durak", *arguments], stdout=subprocess.DEVNULL
        )
        yield f"{names}, {games:,} games, in MB", os.wait4(child.pid, 0)[2].ru_maxrss / 1024


BENCHMARKS = {each.__name__: each for each in (engine, bots, coach, memory)}


def report(benchmark: Callable[[], Figures], runs: int) -> None:
    samples = defaultdict(list)
    for _ in range(runs):
        for title, figure in benchmark():
            samples[title].append(figure)
    for title, figures in samples.items():
        spread = f"median of {runs} runs, from {min(figures):,.1f} to {max(figures):,.1f}"
        print(f"{title}: {median(figures):,.1f} ({spread})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BENCHMARKS)}")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark called {unknown[0]}")
    for name in options.names or BENCHMARKS:
        report(BENCHMARKS[name], options.runs)


if __name__ == "__main__":
    main()
