"""An open ending: two players, no talon and both hands known, so each move has an exact score."""

from __future__ import annotations

from collections.abc import Sequence

from durak.engine import AnyMove
from durak.engine.rules import IDLE_BOUTS_TO_DRAW
from durak.search.encoding import encode
from durak.search.kernel import COMPILED, Position, Solver
from durak.search.monte_carlo import Search

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
SURE_CARDS, SURE_NODES = 12, 20_000_000
"""An ending with this many cards in hand gets this many nodes, whatever the budget."""
DEPTH = 250 if COMPILED else 150
"""The longest line followed. Only cards sent round and round by transfers make a longer one."""
NODES_A_SLICE = 200_000 if COMPILED else 1_000
"""How often the solver stops to look at the clock."""


class Ending:
    """The exact score of each move in a two-handed ending, as far as a budget of nodes reaches."""

    def __init__(self, search: Search, nodes: int) -> None:
        self._search = search
        small = sum(search.view.hand_sizes) <= SURE_CARDS
        self._nodes = max(nodes, SURE_NODES) if small else nodes
        self._solver = Solver(search.policy, search.view.seat, 18)
        self._position = Position(search.position.pack, DEPTH)

    def best_moves(self, moves: Sequence[AnyMove]) -> list[AnyMove]:
        """The first move that wins, or else those that are not known to do worse than others."""
        for move in moves:
            if self._secures(move, WIN):
                return [move]
        holds = {move: self._secures(move, DRAW) for move in moves}
        drawing = [move for move in moves if holds[move]]
        return drawing or [move for move in moves if holds[move] is None] or list(moves)

    def score(self, move: AnyMove) -> float | None:
        for goal in (WIN, DRAW):
            secured = self._secures(move, goal)
            if secured is not False:
                return goal if secured else None
        return LOSS

    def _secures(self, move: AnyMove, goal: float) -> bool | None:
        """Transfers can pass cards round for long, so look for a quick decision first."""
        idle, slow = self._search.position.idle, self._search.view.rules.transfer
        for horizon in (idle + 2, idle + 6) if slow and idle + 6 < IDLE_BOUTS_TO_DRAW else ():
            if self._ask(move, WIN, horizon):
                return True
            if self._ask(move, DRAW, horizon) is False:
                return False
        return self._ask(move, goal, IDLE_BOUTS_TO_DRAW)

    def _ask(self, move: AnyMove, goal: float, horizon: int) -> bool | None:
        while self._nodes > 0 and not self._search.expired():
            self._position.copy(self._search.position)
            self._position.play(encode(move))
            self._solver.nodes = granted = min(self._nodes, NODES_A_SLICE)
            answer = self._solver.ask(self._position, goal, horizon)
            self._nodes -= granted - self._solver.nodes
            if not self._solver.gave_up:
                return answer
            if self._solver.nodes >= 0:  # too deep, not too wide
                break
        return None
