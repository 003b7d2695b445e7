"""Prove every puzzle again, and see how bots fare by grade: python -m tools.benchmarks.puzzles"""

import argparse
from collections import defaultdict
from statistics import fmean

from durak import create_bot
from durak.bots.registry import checked_move
from durak.puzzles.collection import puzzles_of
from durak.puzzles.proof import best_move, is_decided, winning_moves
from durak.puzzles.puzzle import SEAT, Puzzle
from tools.exhaustive import is_borne_out


def plays_through(name: str, puzzle: Puzzle) -> bool:
    """Whether the bot keeps the win to the end, against the best defence."""
    game, bot = puzzle.game, create_bot(name, seed=1)
    while not is_decided(game):
        if game.to_move != SEAT:
            game = game.play(best_move(game))
            continue
        move = checked_move(name, bot.choose, game.view(SEAT))
        if move not in winning_moves(game):
            return False
        game = game.play(move)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take one puzzle in so many")
    parser.add_argument("--theme", default="", help="the puzzles for two by default")
    about = "also prove each on the engine, trying up to N positions for a move"
    parser.add_argument("--engine", type=int, metavar="N", help=about)
    options = parser.parse_args()
    puzzles, greedy = puzzles_of(options.theme)[:: options.every], create_bot("greedy")
    proved = obvious = 0
    wins: dict[str, list[bool]] = defaultdict(list)
    for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.rating):
        proved += winning_moves(puzzle.game) == [puzzle.solution]
        obvious += greedy.choose(puzzle.game.view(SEAT)) == puzzle.solution
        wins[puzzle.grade].append(plays_through("tactician", puzzle))
    print(f"{proved} of {len(puzzles)} proved; greedy's move solves {obvious}")
    for grade, results in wins.items():
        print(f"{grade}: {len(results)} puzzles, of which tactician wins {fmean(results):.0%}")
    if options.engine:
        unproved = [puzzle.number for puzzle in puzzles if not is_borne_out(puzzle, options.engine)]
        print(f"{len(puzzles) - len(unproved)} proved on the engine; not proved: {unproved}")


if __name__ == "__main__":
    main()
