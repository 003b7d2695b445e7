"""Does a chance stay put? python -m tools.benchmarks.steadiness [--table NAME] [--defences N]

Where the coach begins a defence of several cards, it is asked again after its first cover.
Nothing new has been seen, so the two figures should agree.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import islice
from random import Random

from durak import Cover, Game, Rules, create_bot
from durak.coach.advice import advise
from durak.search.knowledge import is_open_ending
from tools.benchmarks.tables import TABLES


def jumps(rules: Rules, rng: Random) -> Iterator[int]:
    """In points, for the defences of `tactician`'s games."""
    bot = create_bot("tactician")
    while True:
        game = Game.deal(rules, rng)
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            is_defence = seat == view.defender and len(view.open_cards) > 1 and view.has_choice
            if is_defence and not is_open_ending(view):
                best = advise(view).best
                if isinstance(best.move, Cover):
                    later = advise(game.play(best.move).view(seat)).best
                    yield round(100 * abs(later.chance - best.chance))
            game = game.play(bot.choose(view))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--table", choices=TABLES, default="anyone-4")
    parser.add_argument("--defences", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    gaps = sorted(islice(jumps(TABLES[options.table], Random(options.seed)), options.defences))
    print(
        f"{sum(gap <= 5 for gap in gaps)} of {len(gaps)} within 5 points; "
        f"19 in 20 within {gaps[len(gaps) * 19 // 20 - 1]}"
    )


if __name__ == "__main__":
    main()
