"""An open ending: two players and no hidden card, so each move has an exact score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove, Played, View
from durak.search.budgets import BUDGETS
from durak.search.encoding import decode, encode
from durak.search.kernel import Position, Solver
from durak.search.kernel.constants import IDLE_LIMIT, NO_WIN, NOBODY, UNDECIDED
from durak.search.monte_carlo import Search
from durak.search.natural import more_natural

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
SMALL_CARDS = 13
"""An ending with at most this many cards in hand is small."""
LOOK_AHEADS = (2, 6, IDLE_LIMIT)
"""Transfers can pass cards round for long, so first seek a win within this many idle bouts."""
SHARES = (1 / 256, 1 / 32, 1 / 4, 1)
"""With transfers, the part of the budget that one question gets, in each pass over the moves."""
PATIENCE = 2
"""After this many idle bouts with transfers, the first win found is played, to get on with it."""


def full_budget(view: View) -> int:
    """The nodes for `master` and the coach."""
    is_small = sum(view.hand_sizes) <= SMALL_CARDS and not view.rules.transfer
    return BUDGETS.exact_nodes if is_small else BUDGETS.nodes


class Effort(NamedTuple):
    """How hard the solver tries at one question."""

    horizon: int
    nodes: int


class Ending:
    """What can be proved about the moves of an open ending, within a budget of nodes."""

    def __init__(self, search: Search, nodes: int) -> None:
        view = search.view
        self._search = search
        self._seat = view.seat
        (self._rival,) = (seat for seat in view.active if seat != view.seat)
        is_small = sum(view.hand_sizes) <= SMALL_CARDS
        self.nodes = max(nodes, BUDGETS.small_nodes) if is_small else nodes
        """How many are left."""
        self._solver = Solver(search.policy, search.actor)
        self._position = Position(search.position.pack, BUDGETS.solver_depth)
        self._proved: dict[tuple[AnyMove, int], bool] = {}
        """Whether a player can force a win after a move, where that is known."""

    def best_moves(self, moves: Sequence[AnyMove]) -> list[AnyMove]:
        """The most natural win, or else the moves that are not known to do worse than others."""
        for effort in self._efforts():
            for move in moves:
                if self._wins(self._seat, move, effort):
                    return [self._natural_win(move, moves, effort)]
            for move in moves:
                self._wins(self._rival, move, effort)
        loses = {move: self._proved.get((move, self._rival)) for move in moves}
        safe = [move for move in moves if loses[move] is False]
        return safe or [move for move in moves if loses[move] is None] or list(moves)

    def scores(self, moves: Sequence[AnyMove]) -> dict[AnyMove, float]:
        """The exact score of each move for which one was proved."""
        scores = {}
        for effort in self._efforts():
            for move in moves:
                if (score := self._score(move, effort)) is not None:
                    scores[move] = score
        return scores

    def line(self, move: AnyMove) -> tuple[Played, ...]:
        """Best play to the end of the game, from this move on. Nothing, if that is not proved.

        A player who is lost goes on as the actor would.
        """
        score = self.scores([move]).get(move)
        if score is None:
            return ()
        line, position = [Played(self._seat, move)], self._position
        position.copy(self._search.position)
        position.play(encode(move))
        while (mover := position.turn) != NOBODY:
            outlook = score if mover == self._seat else 1 - score
            if outlook == LOSS:
                code: int | None = self._search.actor.choose(position)
            else:
                code = self._best_move(
                    mover if outlook == WIN else self._seat + self._rival - mover
                )
            if code is None:
                return ()
            line.append(Played(mover, decode(code)))
            position.play(code)
        return tuple(line)

    def _best_move(self, player: int) -> int | None:
        """The mover's way to make the player win, or to stop that if the mover is the other."""
        is_for_player = self._position.turn == player
        for effort in self._efforts():
            if is_for_player or effort.horizon == IDLE_LIMIT:
                verdict = self._ask(player, effort)
                if verdict is not None and (verdict < UNDECIDED) == is_for_player:
                    # The proof is in the table, so few nodes are used.
                    self._solver.nodes = BUDGETS.small_nodes
                    move = self._solver.best_move(self._position, player, effort.horizon)
                    return None if self._solver.gave_up else move
        return None

    def _score(self, move: AnyMove, effort: Effort) -> float | None:
        """To ask first about the likely winner usually spares the second question."""
        if self._search.guess(move) < DRAW:
            self._wins(self._rival, move, effort)
        if wins := self._wins(self._seat, move, effort):
            return WIN
        if loses := self._wins(self._rival, move, effort):
            return LOSS
        return DRAW if wins is False and loses is False else None

    def _natural_win(self, win: AnyMove, moves: Sequence[AnyMove], effort: Effort) -> AnyMove:
        view = self._search.view
        if view.rules.transfer and self._search.position.idle > PATIENCE:
            return win
        others = more_natural(view, win, moves)
        return next((move for move in others if self._wins(self._seat, move, effort)), win)

    def _efforts(self) -> list[Effort]:
        """Every move gets one effort before any gets the next, so a hard one starves no other."""
        if not self._search.view.rules.transfer:
            return [Effort(IDLE_LIMIT, self.nodes)]
        idle = self._search.position.idle
        horizons = sorted({min(idle + ahead, IDLE_LIMIT) for ahead in LOOK_AHEADS})
        return [
            Effort(horizon, int(self.nodes * share)) for share in SHARES for horizon in horizons
        ]

    def _wins(self, player: int, move: AnyMove, effort: Effort) -> bool | None:
        """Whether the player can force a win after the move. None if that is not proved."""
        if (move, player) not in self._proved:
            verdict = self._verdict(player, move, effort)
            if verdict is not None and verdict < UNDECIDED:
                self._proved[move, self._seat] = player == self._seat
                self._proved[move, self._rival] = player == self._rival
            elif verdict == NO_WIN or (verdict == UNDECIDED and effort.horizon == IDLE_LIMIT):
                self._proved[move, player] = False
        return self._proved.get((move, player))

    def _verdict(self, player: int, move: AnyMove, effort: Effort) -> int | None:
        self._position.copy(self._search.position)
        self._position.play(encode(move))
        return self._ask(player, effort)

    def _ask(self, player: int, effort: Effort) -> int | None:
        floor = max(self.nodes - effort.nodes, 0)
        while self.nodes > floor and not self._search.expired():
            self._solver.nodes = granted = min(self.nodes - floor, BUDGETS.nodes_a_slice)
            verdict = self._solver.ask(self._position, player, effort.horizon)
            self.nodes -= granted - self._solver.nodes
            if not self._solver.gave_up:
                return verdict
            if self._solver.nodes >= 0:  # too deep, not too wide
                break
        return None
