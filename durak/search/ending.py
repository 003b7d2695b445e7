"""An open ending: two players, no talon and both hands known, so each move has an exact score."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove
from durak.search.encoding import encode
from durak.search.kernel import COMPILED, Position, Solver
from durak.search.kernel.constants import IDLE_LIMIT, NO_WIN, UNDECIDED
from durak.search.monte_carlo import SOLVER_DEPTH, Search
from durak.search.natural import more_natural
from durak.search.slices import NODES_A_SLICE

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
SMALL_CARDS = 12
SMALL_NODES = 1_500_000 if COMPILED else 75_000
"""An ending with at most `SMALL_CARDS` in hand gets this many nodes, whatever the budget."""
LOOK_AHEADS = (2, 6, IDLE_LIMIT)
"""Transfers can pass cards round for long, so first seek a win within this many idle bouts."""
SHARES = (1 / 256, 1 / 32, 1 / 4, 1)
"""With transfers, the part of the budget that one question gets, in each pass over the moves."""
PATIENCE = 2
"""After this many idle bouts with transfers, the first win found is played, to get on with it."""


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
        self.nodes = max(nodes, SMALL_NODES) if sum(view.hand_sizes) <= SMALL_CARDS else nodes
        """How many are left."""
        self._solver = Solver(search.policy)
        self._position = Position(search.position.pack, SOLVER_DEPTH)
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
                if wins := self._wins(self._seat, move, effort):
                    scores[move] = WIN
                elif loses := self._wins(self._rival, move, effort):
                    scores[move] = LOSS
                elif wins is False and loses is False:
                    scores[move] = DRAW
        return scores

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
        horizons = sorted({min(self._search.position.idle + n, IDLE_LIMIT) for n in LOOK_AHEADS})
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
        floor = max(self.nodes - effort.nodes, 0)
        while self.nodes > floor and not self._search.expired():
            self._solver.nodes = granted = min(self.nodes - floor, NODES_A_SLICE)
            verdict = self._solver.ask(self._position, player, effort.horizon)
            self.nodes -= granted - self._solver.nodes
            if not self._solver.gave_up:
                return verdict
            if self._solver.nodes >= 0:  # too deep, not too wide
                break
        return None
