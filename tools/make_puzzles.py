"""Make the puzzles that ship, from games between bots: python -m tools.make_puzzles

It needs the compiled kernel. A new file changes the daily puzzles and the puzzles' numbers.
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random

from durak import Game, Record, Rules
from durak.bots.greedy import Greedy
from durak.engine import AnyMove
from durak.puzzles.collection import FILE
from durak.puzzles.proof import best_move, surprise, winning_moves
from durak.puzzles.puzzle import GRADES, SEAT, Puzzle
from durak.search.budgets import BUDGETS
from durak.search.encoding import encode
from durak.search.kernel import Position, Solver
from durak.search.kernel.constants import IDLE_LIMIT, UNDECIDED
from durak.search.monte_carlo import Search

PUZZLES = 2100
MOST_CARDS = 12
FEWEST_MOVES = 3
MOST_NODES = 20_000
"""A proof this short is quick at the table, even with no compiled kernel."""
GREEDY_SHARE = 0.12
"""Now and then the obvious move is right, or a solver could rule it out unseen."""
LOWEST_RATING, HIGHEST_RATING = 300, 2800
POINTS_A_CARD, POINTS_A_BIT = 45, 130

GREEDY = Greedy(Random(0))


def ending_of(seed: int) -> list[Game]:
    """A game of `greedy` against itself, from the first bout that is small enough."""
    game, ending = Game.deal(Rules(), Random(seed)), list[Game]()
    while game.to_move is not None:
        is_small = not game.talon and sum(map(len, game.hands)) <= MOST_CARDS
        if ending or (is_small and not game.bout.table):
            ending.append(game)
        game = game.play(GREEDY.choose(game.view(game.to_move)))
    return ending


def only_wins(ending: list[Game]) -> Iterator[tuple[Game, AnyMove]]:
    """The positions in which one move alone wins. One solver serves them all, for speed."""
    search = Search(ending[0].view(ending[0].bout.to_move), 0)
    solver, position = Solver(search.policy, search.actor), search.position
    trial = Position(position.pack, BUDGETS.solver_depth)

    def wins(seat: int, move: AnyMove) -> bool:
        trial.copy(position)
        trial.play(encode(move))
        return solver.ask(trial, seat, IDLE_LIMIT) < UNDECIDED

    for game in ending:
        seat, moves, solver.nodes = game.bout.to_move, game.legal_moves(), MOST_NODES
        if len(moves) >= FEWEST_MOVES:
            found = list(islice((move for move in moves if wins(seat, move)), 2))
            if len(found) == 1 and solver.nodes >= 0:
                yield game, found[0]
        position.play(encode(GREEDY.choose(game.view(seat))))


def set_up(game: Game, ending: list[Game]) -> Game:
    """The position as a game that starts with its bout, and has the mover in `SEAT`."""
    bout = [
        each for each in ending[: ending.index(game) + 1] if each.bout.number == game.bout.number
    ]
    seat, opening = game.bout.to_move, bout[0]
    hands, leads = [opening.hands[seat], opening.hands[1 - seat]], opening.to_move == seat
    trumps = game.trump_card.suit
    start = Game.from_position(Rules(), hands, leader=SEAT if leads else 1 - SEAT, trumps=trumps)
    for played in Record.from_game(game).moves[len(Record.from_game(opening).moves) :]:
        start = start.play(played.move)
    return start


def rating_of(game: Game) -> int:
    """It rises with the cards to keep in mind, and with each hard choice on the way to the win."""
    cards, bits = sum(map(len, game.hands)), 0.0
    while game.to_move is not None:
        if game.to_move == SEAT and len(game.legal_moves()) > 1:
            bits += surprise(game.view(SEAT))
        game = game.play(best_move(game))
    rating = LOWEST_RATING + POINTS_A_CARD * cards + POINTS_A_BIT * bits
    return min(int(round(rating, -1)), HIGHEST_RATING)


def puzzles() -> Iterator[Puzzle]:
    """At most one for each seat of a game, since a later one would be part of the first."""
    made, obvious = set[str](), 0
    for ending in filter(None, map(ending_of, count())):
        seats = set()
        for found, solution in only_wins(ending):
            is_obvious = GREEDY.choose(found.view(found.bout.to_move)) == solution
            if found.to_move in seats or (is_obvious and obvious >= GREEDY_SHARE * len(made)):
                continue
            game = set_up(found, ending)
            assert winning_moves(game.view(SEAT)) == [solution]
            puzzle = Puzzle.of(game, solution, rating_of(game))
            if puzzle.setting not in made:
                made.add(puzzle.setting)
                seats.add(found.to_move)
                obvious += is_obvious
                yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=PUZZLES)
    parser.add_argument("--file", type=Path, default=FILE)
    options = parser.parse_args()
    made = list(islice(puzzles(), options.count))
    lines = "".join(f"{puzzle.to_line()}\n" for puzzle in made)
    options.file.write_text(lines, encoding="ascii", newline="\n")
    grades = Counter(puzzle.grade for puzzle in made)
    print(f"{len(lines):,} bytes;", ", ".join(f"{grades[name]} {name}" for _, name in GRADES))


if __name__ == "__main__":
    main()
