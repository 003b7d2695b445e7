"""Are the coach's chances honest? python -m tools.benchmarks.coach [--tables 2 ...] [--games 1000]

`master` plays itself, at each of the tables in turn. For each band of ten points, this prints the
chance that the coach stated beside what happened. Proved moves are left out.
`--fit` plays other seeds, and writes durak/coach/calibration.json.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from durak import Game, create_bot
from durak.arena.match import score
from durak.bots.master import PLAYOUTS
from durak.coach.advice import advise
from durak.coach.options import NO_CHANGE, WEIGHTS_FILE, calibration_terms
from durak.search.fitted import kind_of_table
from durak.search.knowledge import is_open_ending
from tools.benchmarks.tables import TABLES


class Choice(NamedTuple):
    game: int
    stated: float
    terms: tuple[float, ...]
    happened: float
    is_anyone_out: bool


def choices_in(
    tables: list[str], playouts: int, share: float, seed: int, number: int
) -> list[Choice]:
    rng = Random(f"{seed}/{number}")
    game, stated = Game.deal(TABLES[tables[number % len(tables)]], rng), []
    bot = create_bot(f"master:{playouts}", rng.getrandbits(64))
    while game.to_move is not None:
        view = game.view(game.to_move)
        if view.has_choice and not is_open_ending(view) and rng.random() < share:
            best = advise(view).best
            stated += [] if best.certain else [(view, best.chance)]
        game = game.play(bot.choose(view))
    return [
        Choice(
            number,
            chance,
            calibration_terms(view, chance),
            score(game, view.seat),
            len(view.active) < view.rules.players,
        )
        for view, chance in stated
    ]


def margin(choices: list[Choice]) -> float:
    """The 95% margin of what happened, taken over games, whose choices share a result."""
    mean = fmean(choice.happened for choice in choices)
    by_game: dict[int, float] = defaultdict(float)
    for choice in choices:
        by_game[choice.game] += choice.happened - mean
    return 1.96 * sqrt(sum(gap**2 for gap in by_game.values())) / len(choices)


def fitted(choices: list[Choice]) -> list[float]:
    """A logistic regression, by Newton's method."""
    import numpy as np

    terms = np.array([choice.terms for choice in choices])
    even, weighed = terms[:, 0], terms[:, 1:]
    happened, weights = np.array([choice.happened for choice in choices]), np.zeros(3)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-even - weighed @ weights))
        curvature = (weighed.T * chances * (1 - chances)) @ weighed
        weights += np.linalg.solve(curvature, weighed.T @ (happened - chances))
    return [round(float(weight), 3) for weight in weights]


def store(kind: str, weights: list[float]) -> None:
    stored = json.loads(WEIGHTS_FILE.read_bytes()) | {kind: weights}
    WEIGHTS_FILE.write_text(json.dumps(stored) + "\n", encoding="utf-8", newline="\n")


def print_bands(title: str, choices: list[Choice]) -> None:
    print(f"{title}\n   band  choices  stated  happened")
    for band in range(10):
        if group := [choice for choice in choices if min(int(choice.stated * 10), 9) == band]:
            stated, happened = fmean(c.stated for c in group), fmean(c.happened for c in group)
            figures = f"{stated:>7.1%} {happened:>8.1%} ± {margin(group):.1%}"
            print(f"{10 * band:>3}–{10 * band + 9:<3} {len(group):>8} {figures}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=["2"])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--playouts", type=int, default=PLAYOUTS, help="for the bot")
    parser.add_argument("--share", type=float, default=1, help="of the choices that are rated")
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    kind, seed = kind_of_table(TABLES[options.tables[0]]), 1 if options.fit else 2027
    if options.fit:
        store(kind, NO_CHANGE)
    play = partial(choices_in, options.tables, options.playouts, options.share, seed)
    with ProcessPoolExecutor() as pool:
        choices = [choice for game in pool.map(play, range(options.games)) for choice in game]
    if options.fit:
        store(kind, fitted(choices))
        print("These are the chances before the fit.")
    print_bands("All choices", choices)
    if later := [choice for choice in choices if choice.is_anyone_out]:
        print_bands("After someone has gone out", later)


if __name__ == "__main__":
    main()
