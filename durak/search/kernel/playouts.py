"""Try each move on the same sampled deals, and play the games out."""

from __future__ import annotations

from array import array
from collections.abc import Callable

from durak.search.kernel.bits import as_doubles, as_words, bit, lowest, nogil
from durak.search.kernel.constants import IDLE_LIMIT, NOBODY, UNDECIDED
from durak.search.kernel.policy import Policy
from durak.search.kernel.position import Position
from durak.search.kernel.sampler import Sampler
from durak.search.kernel.solver import Solver


class Playouts:
    """With no policy everyone plays greedily. Endings can be solved, while nodes last."""

    def __init__(
        self, sampler: Sampler, policy: Policy | None, steps: int, lapse: int, slice_nodes: int
    ) -> None:
        """Each deal is `steps` swaps from the last. One move in `lapse` is made without thought.

        No ending gets more than `slice_nodes`, and about that much work is done between two
        looks at the clock.
        """
        self.sampler = sampler
        self.policy = policy
        self.steps = steps
        self.lapse = lapse
        self.slice_nodes = slice_nodes
        self.seat = sampler.position.turn
        self.position = Position(sampler.position.pack)
        self.solver: Solver | None = None
        self.nodes = self.work = self.played = self.simple = 0

    def solve_endings(self, solver: Solver, nodes: int, depth: int) -> None:
        self.solver, self.nodes = solver, nodes
        self.position = Position(self.sampler.position.pack, depth)

    def run(self, moves: list[int], deals: int, expired: Callable[[], bool]) -> list[float]:
        """Each move's mean score. If time runs out, the later moves may have none."""
        length = len(moves)
        codes, totals = bytearray(array("Q", moves)), bytearray(8 * length)
        self.played = 0
        while self.played < deals * length and not (self.played and expired()):
            self._run_slice(as_words(codes), as_doubles(totals), length, deals * length)
        counts = [len(range(index, self.played, length)) for index in range(length)]
        pairs = zip(array("d", totals), counts, strict=True)
        return [total / playouts for total, playouts in pairs if playouts]

    def _run_slice(
        self, moves: memoryview[int], totals: memoryview[float], length: int, playouts: int
    ) -> None:
        with nogil:
            self.work = 0
            while self.played < playouts and self.work < self.slice_nodes:
                index = self.played % length
                if index == 0:
                    self.simple = self.sampler.next_deal(self.steps) & ~(1 << self.seat)
                self.position.copy(self.sampler.position)
                self.position.play(moves[index])
                totals[index] += self._finish(self.simple)
                self.played += 1

    def _finish(self, simple: int) -> float:
        if self.policy is None:
            self.position.finish_greedily()
            self.work += 1
            return self.position.score(self.seat)
        solving = self.solver is not None and not simple
        while self.position.turn != NOBODY:
            self.work += 1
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
        """The score with best play, or -1 if the nodes ran out. A long idle run is a draw."""
        if self.solver is None or self.nodes <= 0:
            return -1.0
        horizon = (
            min(IDLE_LIMIT, self.position.idle + 4) if self.position.pack.transfer else IDLE_LIMIT
        )
        rival = lowest(self.position.active ^ bit(self.seat))
        self.solver.nodes = granted = min(self.nodes, self.slice_nodes)
        score = 1.0
        verdict = self.solver.solve(self.position, self.seat, horizon)
        if verdict >= UNDECIDED and not self.solver.gave_up:
            score = 0.5 if self.solver.solve(self.position, rival, horizon) >= UNDECIDED else 0.0
        self.work += granted - self.solver.nodes
        self.nodes -= granted - self.solver.nodes
        return -1.0 if self.solver.gave_up else score
