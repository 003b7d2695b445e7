"""How much of a chance is luck? python -m tools.benchmarks.steadiness [--table NAME] [--choices N]

It rates each choice twice, on other seeds. Nothing new is seen, so the figures should agree.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from time import process_time

from durak import Game, Rules, View, create_bot
from durak.coach.advice import PLAYOUTS
from durak.coach.calibration import calibrated
from durak.search.knowledge import is_open_ending
from durak.search.monte_carlo import Search
from tools.benchmarks.tables import TABLES

SHARE = 0.05


def choices(rules: Rules, rng: Random) -> Iterator[View]:
    bot = create_bot("tactician")
    for _ in count():
        game = Game.deal(rules, rng)
        while game.to_move is not None:
            view = game.view(game.to_move)
            if view.has_choice and rng.random() < SHARE and not is_open_ending(view):
                yield view
            game = game.play(bot.choose(view))


def chance(view: View, seed: int) -> float:
    search = Search(view, seed)
    return calibrated(view, search.rate(search.candidates(), PLAYOUTS)[0].score)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, default="anyone-4")
    parser.add_argument("--choices", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    views = list(islice(choices(TABLES[options.table], Random(options.seed)), options.choices))
    started = process_time()
    gaps = sorted(abs(chance(view, 1) - chance(view, 2)) for view in views)
    print(
        f"{sum(gap <= 0.05 for gap in gaps)} of {len(gaps)} within 5 points; "
        f"19 in 20 within {100 * gaps[len(gaps) * 19 // 20 - 1]:.1f}; "
        f"{500 * (process_time() - started) / len(gaps):.0f} ms a search"
    )


if __name__ == "__main__":
    main()
