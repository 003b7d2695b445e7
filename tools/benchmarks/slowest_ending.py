"""The slowest hint in random endings: python -m tools.benchmarks.slowest_ending [--endings N]

Each ending is where the talon ran out in a two-player game of greedy and random moves. A hint
has `master`'s budget of nodes and more playouts, so it bounds the bots too. There is no deadline,
and the times are CPU time.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import islice
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

from durak import Rules, View
from durak.coach.advice import advise
from durak.search.ending import SMALL_CARDS
from tools.sample_games import positions

SEED = 2027


class Timing(NamedTuple):
    seconds: float
    cards: int
    is_solved: bool


def random_endings(rules: Rules) -> Iterator[View]:
    rng = Random(SEED)
    while True:
        game = next(game for game in positions(rules, rng) if game.result or not game.talon)
        if game.to_move is not None:
            yield game.view(game.to_move)


def time_hint(view: View) -> Timing:
    started = process_time()
    advice = advise(view)
    return Timing(process_time() - started, sum(view.hand_sizes), advice.is_solved)


def report(title: str, timings: list[Timing]) -> None:
    slowest, mean = max(timings), fmean(timing.seconds for timing in timings)
    print(f"{title}: {len(timings):,} endings of up to {max(t.cards for t in timings)} cards")
    print(f"  mean {mean:.3f} s, slowest {slowest.seconds:.3f} s with {slowest.cards} cards")
    small = [timing for timing in timings if timing.cards <= SMALL_CARDS]
    for name, group in (("of any size", timings), (f"of up to {SMALL_CARDS} cards", small)):
        solved = sum(timing.is_solved for timing in group)
        print(f"  solved {solved:,} of {len(group):,} {name}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=10_000)
    count = parser.parse_args().endings
    for title, rules in (("Without transfer", Rules()), ("With transfer", Rules(transfer=True))):
        with ProcessPoolExecutor() as pool:
            timings = pool.map(time_hint, islice(random_endings(rules), count), chunksize=20)
            report(title, list(timings))


if __name__ == "__main__":
    main()
