"""Try each move on the same sampled deals, and play the games out."""

from __future__ import annotations

from array import array

from durak.search.kernel.bits import as_doubles, as_words, nogil
from durak.search.kernel.constants import NOBODY
from durak.search.kernel.policy import Policy
from durak.search.kernel.position import Position
from durak.search.kernel.sampler import Sampler
from durak.search.kernel.solver import Solver


class Playouts:
    """With no policy everyone plays greedily. With a solver, endings are solved while it lasts."""

    def __init__(
        self, sampler: Sampler, policy: Policy | None, solver: Solver | None, steps: int, lapse: int
    ) -> None:
        """Each deal is `steps` swaps from the last. One move in `lapse` is made without thought."""
        self.sampler = sampler
        self.policy = policy
        self.solver = solver
        self.steps = steps
        self.lapse = lapse
        self.seat = sampler.position.turn
        self.position = Position(sampler.position.pack, 0 if solver is None else 150)

    def run(self, moves: list[int], deals: int) -> list[float]:
        """Each move's mean score."""
        codes, totals = bytearray(array("Q", moves)), bytearray(8 * len(moves))
        self._run(as_words(codes), as_doubles(totals), len(moves), deals)
        return [total / deals for total in array("d", totals)]

    def _run(
        self, moves: memoryview[int], totals: memoryview[float], length: int, deals: int
    ) -> None:
        with nogil:
            for _ in range(deals):
                simple = self.sampler.next_deal(self.steps) & ~(1 << self.seat)
                for index in range(length):
                    self.position.copy(self.sampler.position)
                    self.position.play(moves[index])
                    totals[index] += self._finish(simple)

    def _finish(self, simple: int) -> float:
        if self.policy is None:
            self.position.finish_greedily()
            return self.position.score(self.seat)
        solving = self.solver is not None and not simple
        while self.position.turn != NOBODY:
            if solving and self.position.is_two_handed_ending():
                solving = False
                score = self._solve()
                if score >= 0:
                    return score
            elif simple >> self.position.turn & 1:
                self.position.play(self.position.greedy_move())
            elif self.lapse and not self.position.pack.roll(self.lapse):
                self.position.play(self.position.greedy_move())
            else:
                self.position.play(self.policy.choose(self.position))
        return self.position.score(self.seat)

    def _solve(self) -> float:
        """The exact score, or -1 if the solver has no nodes left."""
        if self.solver is None or self.solver.nodes <= 0:
            return -1.0
        horizon = min(50, self.position.idle + 4) if self.position.pack.transfer else 50
        score = 1.0
        if not self.solver.can_force(self.position, 1.0, horizon):
            score = 0.5 if self.solver.can_force(self.position, 0.5, horizon) else 0.0
        return -1.0 if self.solver.gave_up else score
