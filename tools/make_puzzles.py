"""Make the puzzles that ship, from games between bots: python -m tools.make_puzzles [KIND ...]

It makes the kinds that are named, keeps the others, and gives every puzzle its themes anew. It
needs the compiled kernel. To make `two` again changes the daily puzzles.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, count, islice, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from durak import Game, Record, Rules
from durak.bots.greedy import Greedy
from durak.engine import HAND_SIZE, AnyMove, write_cards
from durak.puzzles.collection import FILE, all_puzzles
from durak.puzzles.proof import best_move, has_two_sides, is_decided, surprise, winning_moves
from durak.puzzles.puzzle import GRADES, SEAT, Puzzle, set_out
from durak.search.budgets import BUDGETS
from durak.search.encoding import NUMBER, card_set, decode, encode
from durak.search.fitted.networks import networks_for
from durak.search.kernel import Actor, BitPosition, Pack, Solver
from durak.search.kernel.constants import IDLE_LIMIT, NOBODY, UNDECIDED
from durak.search.monte_carlo import Search
from tools.exhaustive import can_force, is_lost
from tools.puzzle_themes import themes_of


class Kind(NamedTuple):
    rules: Rules
    is_from_strong_play: bool
    """Its games are played by the network behind `expert` and `master`, and not by `greedy`."""
    puzzles: int
    most_cards: int


KINDS = {
    "two": Kind(Rules(), False, 2100, 12),
    "three": Kind(Rules(3), True, 320, 13),
    "teams": Kind(Rules(4, teams=True), True, 320, 12),
}
FEWEST_MOVES = 3
MOST_NODES = 20_000
"""A proof this short is quick at the table, even with no compiled kernel."""
MOST_POSITIONS = 1_500
"""For a proof on the engine, which is slow."""
LONGEST_LINE = 60
"""Best play is longer than so many moves only where the cards go round and round."""
GREEDY_SHARE = 0.12
"""Now and then the obvious move is right, or a solver could rule it out unseen."""
LOWEST_RATING, HIGHEST_RATING = 300, 2800
POINTS_A_CARD, POINTS_A_BIT = 45, 130

GREEDY = Greedy(Random(0))


def ending_of(kind: Kind, seed: int, choose: Callable[[BitPosition], int]) -> list[Game]:
    """A game's positions, from the first bout that is small enough until someone is out.

    It is played in the kernel, for speed, since few games have such a bout.
    """
    game, players = Game.deal(kind.rules, Random(seed)), kind.rules.players
    order, trump = [NUMBER[card] for card in chain(*game.hands, game.talon)], game.trump_card
    position = BitPosition(Pack(kind.rules, order, NUMBER[trump], seed, 0))
    position.set_up([HAND_SIZE] * players, game.bout.to_move, card_set([trump]), 0)
    ending: list[Game] = []
    while position.turn != NOBODY and position.active.bit_count() == players:
        if not (ending or position.table or position.drawn < len(order)):
            held = position.hands[:players]
            if sum(map(int.bit_count, held)) <= kind.most_cards:
                hands = [write_cards(c for c in NUMBER if hand >> NUMBER[c] & 1) for hand in held]
                ending.append(set_out(hands, position.turn, str(trump.suit)))
        position.play(move := choose(position))
        if ending:
            ending.append(ending[-1].play(decode(move)))
    return ending


def last_move(game: Game) -> AnyMove:
    return Record.from_game(game).moves[-1].move


def turned(opening: Game, seat: int) -> Game:
    """The start of a bout as a game of its own, with the seats turned so that `seat` is `SEAT`."""
    hands = [write_cards(hand) for hand in opening.hands[seat:] + opening.hands[:seat]]
    leader = (opening.bout.to_move - seat) % len(hands)
    return set_out(hands, leader, str(opening.trump_card.suit))


def only_wins(ending: list[Game]) -> Iterator[tuple[Game, AnyMove]]:
    """The positions in which one move alone wins. One solver serves them all, for speed."""
    search = Search(ending[0].view(ending[0].bout.to_move), 0)
    solver, position = Solver(search.actor), search.position
    solver.assume(partners=(1 << len(ending[0].hands)) - 1, unseen=0)
    trial = BitPosition(position.pack, BUDGETS.solver_depth)

    def wins(seat: int, move: AnyMove) -> bool:
        trial.copy(position)
        trial.play(encode(move))
        return solver.ask(trial, seat, IDLE_LIMIT) < UNDECIDED

    for game, after in pairwise(ending):
        seat, moves, solver.nodes = game.bout.to_move, game.legal_moves(), MOST_NODES
        if len(moves) >= FEWEST_MOVES:
            found = list(islice((move for move in moves if wins(seat, move)), 2))
            if len(found) == 1 and solver.nodes >= 0:
                yield game, found[0]
        position.play(encode(last_move(after)))


def set_up(game: Game, ending: list[Game]) -> Game:
    """The position as a game that starts with its bout, and has the mover in `SEAT`."""
    opening, *rest = (
        each for each in ending[: ending.index(game) + 1] if each.bout.number == game.bout.number
    )
    start = turned(opening, game.bout.to_move)
    for each in rest:
        start = start.play(last_move(each))
    return start


def best_play(game: Game) -> list[Game]:
    """Each position from this one on, until the puzzle is decided or the line is too long."""
    line = [game]
    while not is_decided(line[-1]) and len(line) <= LONGEST_LINE:
        line.append(line[-1].play(best_move(line[-1])))
    return line


def is_clear_cut(game: Game, solution: AnyMove) -> bool:
    """The win is short, and after any other move the others can soon make the solver the fool.

    With three sides the kernel cannot tell that from a draw, so the engine is asked.
    """
    wrong = [game.play(move) for move in game.legal_moves() if move != solution]
    return (
        is_decided(best_play(game)[-1])
        and all(is_lost(best_play(each)[-1]) for each in wrong)
        and (has_two_sides(game) or all(can_force(each, is_lost, MOST_POSITIONS) for each in wrong))
    )


def rating_of(game: Game) -> int:
    """It rises with the cards to keep in mind, and with each hard choice on the way to the win."""
    turns = (each for each in best_play(game)[:-1] if each.to_move == SEAT)
    bits = sum(surprise(each) for each in turns if len(each.legal_moves()) > 1)
    rating = LOWEST_RATING + POINTS_A_CARD * sum(map(len, game.hands)) + POINTS_A_BIT * bits
    return min(int(round(rating, -1)), HIGHEST_RATING)


def puzzles(kind: Kind) -> Iterator[Puzzle]:
    """At most one for each seat of a game, since a later one would be part of the first."""
    made, obvious = set[str](), 0
    actor = Actor(networks_for(kind.rules).actor)
    choose = actor.choose if kind.is_from_strong_play else BitPosition.greedy_move
    for ending in filter(None, (ending_of(kind, seed, choose) for seed in count())):
        seats = set()
        for found, solution in only_wins(ending):
            is_obvious = GREEDY.choose(found.view(found.bout.to_move)) == solution
            if found.to_move in seats or (is_obvious and obvious >= GREEDY_SHARE * len(made)):
                continue
            game = set_up(found, ending)
            if kind.rules.players > 2 and not is_clear_cut(game, solution):
                continue
            assert winning_moves(game) == [solution]
            puzzle = Puzzle.of(game, solution, rating_of(game))
            if puzzle.setting not in made:
                made.add(puzzle.setting)
                seats.add(found.to_move)
                obvious += is_obvious
                yield puzzle


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", metavar="KIND", help=", ".join(KINDS))
    parser.add_argument("--file", type=Path, default=FILE)
    options = parser.parse_args()
    if unknown := set(options.kinds) - set(KINDS):
        parser.error(f"there is no kind called {min(unknown)}")
    made: list[Puzzle] = []
    for name, kind in KINDS.items():
        if name in options.kinds:
            made += islice(puzzles(kind), kind.puzzles)
        else:
            made += (puzzle for puzzle in all_puzzles() if puzzle.players == kind.rules.players)
    made = [puzzle._replace(themes=themes_of(puzzle)) for puzzle in made]
    lines = "".join(f"{puzzle.to_line()}\n" for puzzle in made)
    options.file.write_text(lines, encoding="ascii", newline="\n")
    grades = Counter(puzzle.grade for puzzle in made)
    print(f"{len(lines):,} bytes;", ", ".join(f"{grades[name]} {name}" for _, name in GRADES))
    for theme, number in Counter(theme for each in made for theme in each.themes).most_common():
        print(f"{number:5} {theme}")


if __name__ == "__main__":
    main()
