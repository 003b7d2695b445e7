"""Is the coach honest? python -m tools.benchmarks.coach [--games 500] [--fit]

`tactician` plays `master`, and the coach reviews all of both players' choices. Then it
reviews one seat at tables of two and of four `tactician`.
`--fit` uses other seeds, and prints constants for durak/coach/odds.py.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from typing import NamedTuple

from durak import Record, Rules
from durak.arena.match import Match
from durak.arena.match import score as final_score
from durak.coach import odds
from durak.coach.review import Review


class Choice(NamedTuple):
    game: int
    bot: str
    chance: float
    certain: bool
    features: tuple[float, ...]
    flagged: bool
    happened: float


def review_deal(bots: tuple[str, ...], seed: int, deal: int) -> list[Choice]:
    """Among copies of one bot every rotation is the same game, so one seat of one is enough."""
    choices, sides = [], len(set(bots))
    outcome = Match(bots, Rules(len(bots)), seed, keep_records=True).play_deal(deal)
    for turn, record in enumerate(map(Record.from_json, outcome.records[:sides])):
        names = record.names or ()
        for seat, bot in enumerate(names[:sides]):
            review = Review(record, seat, names)
            for judgement in review.run():
                view, option = judgement.advice.view, judgement.advice.option(judgement.played)
                features = odds.features(view, option.score, odds.edge(view, names))
                happened = final_score(record.game(), seat)
                facts = option.chance, option.certain, features, judgement.is_mistake, happened
                choices.append(Choice(2 * deal + turn, bot, *facts))
    return choices


def review_games(bots: tuple[str, ...], seed: int, games: int) -> list[Choice]:
    with ProcessPoolExecutor() as pool:
        batches = pool.map(partial(review_deal, bots, seed), range(games // len(set(bots))))
        return [choice for batch in batches for choice in batch]


def interval(choices: list[Choice], value: Callable[[Choice], float]) -> tuple[float, float]:
    """The mean and its 95% margin, taken over games, as one game's choices share its result."""
    mean = sum(map(value, choices)) / len(choices)
    by_game: dict[int, float] = defaultdict(float)
    for choice in choices:
        by_game[choice.game] += value(choice) - mean
    return mean, 1.96 * sqrt(sum(gap**2 for gap in by_game.values())) / len(choices)


def print_bands(title: str, choices: list[Choice]) -> None:
    print(f"\n{title}\n band  choices  stated  happened")
    for band in range(10):
        if group := [c for c in choices if min(int(c.chance * 10), 9) == band]:
            stated = sum(c.chance for c in group) / len(group)
            happened, margin = interval(group, lambda c: c.happened)
            print(f"{band:>5} {len(group):>8} {stated:>7.1%} {happened:>8.1%} ±{margin:.1%}")


def fit(choices: list[Choice]) -> None:
    import numpy as np

    even = np.array([c.features[0] for c in choices])
    x = np.array([c.features[1:] for c in choices])
    y = np.array([c.happened for c in choices])
    weights = np.zeros(x.shape[1])
    for _ in range(20):
        p = 1 / (1 + np.exp(-even - x @ weights))
        weights += np.linalg.solve((x.T * p * (1 - p)) @ x, x.T @ (y - p))
    print("WEIGHTS =", tuple(weights.round(2).tolist()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--fit", action="store_true")
    options = parser.parse_args()
    seed = 1 if options.fit else 2028
    choices = review_games(("tactician", "master"), seed, options.games)
    estimated = [choice for choice in choices if not choice.certain]
    equals = {
        n: [c for c in review_games(("tactician",) * n, seed, options.games) if not c.certain]
        for n in (2, 4)
    }
    if options.fit:
        fit(estimated + equals[2] + equals[4])
        return
    print_bands("Stated chances, both seats", estimated)
    print_bands("The same with certain endings counted as 0, 50 and 100%", choices)
    for bot in ("tactician", "master"):
        print_bands(f"Stated chances in {bot}'s seat", [c for c in estimated if c.bot == bot])
        own = [choice for choice in choices if choice.bot == bot]
        rate, margin = interval(own, lambda c: c.flagged)
        print(f"flagged: {rate:.2%} ±{margin:.2%} of {len(own)} choices")
    for players, stated in equals.items():
        print_bands(f"Stated chances among {players} tacticians", stated)


if __name__ == "__main__":
    main()
