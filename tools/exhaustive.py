"""Prove a puzzle by trying every legal move on the engine, with none of the solver's shortcuts."""

from collections.abc import Callable, Hashable
from math import inf

from durak.engine import Game
from durak.puzzles.proof import is_decided
from durak.puzzles.puzzle import SEAT, Puzzle
from durak.search.natural import natural_order

IDLE_BOUTS = (2, 4, 8, 16)
"""Cards can go round and round. A line is given up after so many bouts with no discard: at first
after few, which is quicker."""


def is_won(game: Game) -> bool:
    return not (is_lost(game) or game.is_drawn_for(SEAT))


def is_lost(game: Game) -> bool:
    return game.result is not None and SEAT in game.result.fools


def can_force(game: Game, aim: Callable[[Game], bool], most_positions: float = inf) -> bool:
    """Whether the side of `SEAT` can force `is_won`, or all the others together `is_lost`.

    True is a proof. False may also mean that the search was cut short.
    """
    known: dict[Hashable, bool] = {}

    def search(game: Game, idle_bouts: int) -> bool:
        if is_decided(game):
            return aim(game)
        bout, bouts_left = game.bout, idle_bouts - game.progress.idle_bouts
        if bouts_left <= 0 or len(known) > most_positions:
            return False
        table = frozenset(bout.cards), bout.open_cards, bout.taken
        key = game.hands, bout.roles, bout.limit, bout.waiting, table, bouts_left, idle_bouts
        if key not in known:
            view = game.view(bout.to_move)
            moves = natural_order(view, view.legal_moves)
            outcomes = (search(game.play(move), idle_bouts) for move in moves)
            is_helping = game.rules.same_side(view.seat, SEAT) == (aim is is_won)
            known[key] = any(outcomes) if is_helping else all(outcomes)
        return known[key]

    return any(search(game, idle_bouts) for idle_bouts in IDLE_BOUTS)


def is_borne_out(puzzle: Puzzle, most_positions: float = inf) -> bool:
    """The solution wins by force, and after any other move `SEAT` can be made the fool."""
    game = puzzle.game
    return all(
        can_force(game.play(move), is_won if move == puzzle.solution else is_lost, most_positions)
        for move in game.legal_moves()
    )
