"""Prove every puzzle again, and see how bots fare by grade: python -m tools.benchmarks.puzzles"""

from __future__ import annotations

import argparse
from collections import defaultdict
from statistics import fmean

from durak import create_bot
from durak.bots.registry import checked_move
from durak.puzzles.collection import all_puzzles
from durak.puzzles.proof import best_move, winning_moves
from durak.puzzles.puzzle import SEAT, Puzzle


def plays_through(name: str, puzzle: Puzzle) -> bool:
    """Whether the bot keeps the win to the end, against the best defence."""
    game, bot = puzzle.game, create_bot(name, seed=1)
    while game.to_move is not None:
        if game.to_move != SEAT:
            game = game.play(best_move(game))
            continue
        view = game.view(SEAT)
        move = checked_move(name, bot.choose, view)
        if move not in winning_moves(view):
            return False
        game = game.play(move)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="take one puzzle in so many")
    puzzles, greedy = all_puzzles()[:: parser.parse_args().every], create_bot("greedy")
    proved = obvious = 0
    wins: dict[str, list[bool]] = defaultdict(list)
    for puzzle in sorted(puzzles, key=lambda puzzle: puzzle.rating):
        view = puzzle.game.view(SEAT)
        proved += winning_moves(view) == [puzzle.solution]
        obvious += greedy.choose(view) == puzzle.solution
        wins[puzzle.grade].append(plays_through("tactician", puzzle))
    print(f"{proved} of {len(puzzles)} proved; greedy's move solves {obvious}")
    for grade, results in wins.items():
        print(f"{grade}: {len(results)} puzzles, of which tactician wins {fmean(results):.0%}")


if __name__ == "__main__":
    main()
