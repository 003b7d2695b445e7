"""Each level's accuracy against `tactician`: python -m tools.benchmarks.accuracy [--games N]"""

import argparse
from random import Random
from statistics import fmean, stdev

from durak import Game, Record, Rules, create_bot
from durak.arena.standings import Z
from durak.bots.levels import DEFAULT_BOT, LEVELS
from durak.coach.review import Review

SEED = 2027


def accuracy_in_game(level: str, number: int) -> float | None:
    rng = Random(f"{SEED}/{level}/{number}")
    game = Game.deal(Rules(), rng)
    bots = [create_bot(name, rng.getrandbits(64)) for name in (level, DEFAULT_BOT)]
    while game.to_move is not None:
        game = game.play(bots[game.to_move].choose(game.view(game.to_move)))
    review = Review(Record.from_game(game), 0)
    list(review.run())
    return review.accuracy


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each level")
    games = parser.parse_args().games
    for level in LEVELS:
        figures = [accuracy_in_game(level, number) for number in range(games)]
        judged = [figure for figure in figures if figure is not None]
        spread = stdev(judged)
        mean = f"{fmean(judged):.1f} ± {Z * spread / len(judged) ** 0.5:.1f}"
        print(f"{level}: {mean}; one game's deviation {spread:.1f}", flush=True)


if __name__ == "__main__":
    main()
