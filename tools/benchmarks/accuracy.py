"""Does accuracy tell the levels apart? python -m tools.benchmarks.accuracy [--games 100]

Each level plays `tactician`, and its side of each game is reviewed. Sets of 20 games are then
drawn from those, to count how often the stronger of two levels has the higher mean.
"""

from __future__ import annotations

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations
from random import Random
from statistics import fmean, stdev
from time import process_time

from durak import Game, Record, Rules, create_bot
from durak.bots.levels import DEFAULT_BOT, LEVELS, rating
from durak.coach.review import Review
from durak.player.rating import Rating
from durak.player.series import Kind

GAMES_A_SET = 20
DRAWS = 5_000


def reviewed(level: str, seed: int, number: int) -> tuple[float | None, float]:
    """The level's accuracy in one game, and the seconds that the review took."""
    rng = Random(f"{seed}/{level}/{number}")
    game = Game.deal(Rules(), rng)
    bots = [create_bot(name, rng.getrandbits(64)) for name in (level, DEFAULT_BOT)]
    while game.to_move is not None:
        game = game.play(bots[game.to_move].choose(game.view(game.to_move)))
    review, started = Review(Record.from_game(game), 0), process_time()
    list(review.run())
    return review.accuracy, process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each level")
    parser.add_argument("--seed", type=int, default=2027)
    options = parser.parse_args()
    figures, rng = {}, Random(0)
    with ProcessPoolExecutor() as pool:
        for level in LEVELS:
            games = list(pool.map(partial(reviewed, level, options.seed), range(options.games)))
            figures[level] = own = [figure for figure, _ in games if figure is not None]
            spread, seconds = stdev(own), fmean(seconds for _, seconds in games)
            mean = f"{fmean(own):.1f} ± {1.96 * spread / len(own) ** 0.5:.1f}"
            print(f"{level}: {mean}; one game's deviation {spread:.1f}; a review {seconds:.2f} s")
    for weaker, stronger in combinations(LEVELS, 2):
        kind = Kind.ONE_AGAINST_ONE
        apart = Rating(rating(stronger, kind)).expected_score(rating(weaker, kind))
        ahead = fmean(
            fmean(rng.choices(figures[stronger], k=GAMES_A_SET))
            > fmean(rng.choices(figures[weaker], k=GAMES_A_SET))
            for _ in range(DRAWS)
        )
        print(
            f"{stronger} scores {apart:.0%} against {weaker}, and is ahead in {ahead:.1%} of sets"
        )


if __name__ == "__main__":
    main()
