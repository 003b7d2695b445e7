"""Try each move on the same sampled deals: a tree plays on a while, and the critic judges."""

from __future__ import annotations

from array import array
from collections.abc import Callable

from durak.search.kernel.bits import as_doubles, as_words, bit, count, kind_of, lowest, nogil, zeros
from durak.search.kernel.constants import COVER, IDLE_LIMIT, NOBODY, NODES_A_CHOICE, UNDECIDED
from durak.search.kernel.networks import Actor, Critic
from durak.search.kernel.position import BitPosition
from durak.search.kernel.sampler import Sampler
from durak.search.kernel.solver import Solver
from durak.search.kernel.tree import Tree


class Playouts:
    def __init__(
        self,
        sampler: Sampler,
        actor: Actor,
        critic: Critic,
        steps: int,
        depth: int,
        slice_nodes: int,
    ) -> None:
        """Each deal is `steps` swaps from the last. A playout stops at the first bout to begin
        after `depth` choices. About `slice_nodes` of work are done between looks at the clock.
        """
        self.sampler = sampler
        self.actor, self.critic = actor, critic
        self.steps, self.depth, self.slice_nodes = steps, depth, slice_nodes
        self.seat = sampler.position.turn
        self.position = BitPosition(sampler.position.pack)
        self.tree = Tree(actor)
        self.scores = zeros(6)
        self.solver: Solver | None = None
        self.nodes = self.nodes_each = 0
        self.work = self.played = self.greedy_seats = self.lapse = self.exploited = 0

    def solve_endings(self, solver: Solver, nodes: int, each: int, depth: int) -> None:
        """Solve a duel once nothing is hidden, with at most `each` of `nodes` for one playout."""
        self.solver, self.nodes, self.nodes_each = solver, nodes, each
        self.position = BitPosition(self.sampler.position.pack, depth)

    def expect_mistakes(self, lapse: int) -> None:
        """Let another seat play as `greedy` does, in deals where it seems to have done so.

        If `lapse` is not 0, all the others also play that way on one move in that many.
        """
        self.exploited, self.lapse = ~(1 << self.seat), lapse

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
                    self.greedy_seats = self.sampler.next_deal(self.steps) & self.exploited
                    self.work += self.steps * NODES_A_CHOICE
                self._begin(moves[index])
                self._finish()
                self.tree.learn(self.scores)
                totals[index] += self.scores[self.seat]
                self.played += 1

    def _begin(self, move: int) -> None:
        self.position.copy(self.sampler.position)
        self.position.play(move)
        while kind_of(move) == COVER and self.position.open:
            move = self.actor.choose_cover(self.position)
            self.position.play(move)

    def _finish(self) -> None:
        """Play on, and give each seat its score."""
        solving = self.solver is not None and not self.greedy_seats and self.nodes > 0
        choices = 0
        while True:
            self.work += NODES_A_CHOICE
            self.actor.choices.settle(self.position)
            if self.position.turn == NOBODY or not self._is_playing():
                break
            if solving and self._is_solvable():
                solving = False
                if self._solve():
                    return
                self.actor.choices.list_for(self.position)  # the solver has overwritten the list
            if choices >= self.depth and not self.position.table:
                break
            self.position.play(self._next_move())
            choices += 1
        self.critic.look(self.position)
        for seat in range(self.position.pack.players):
            self.scores[seat] = self.critic.chance(self.position, seat)

    def _is_playing(self) -> bool:
        return self.position.active & self.position.side(self.seat) != 0

    def _next_move(self) -> int:
        is_greedy = self.greedy_seats >> self.position.turn & 1
        if self.lapse and self.position.turn != self.seat:
            is_greedy |= not self.position.pack.roll(self.lapse)
        if is_greedy:
            return self.position.greedy_move()
        return self.tree.choose(self.position)

    def _is_solvable(self) -> bool:
        is_late = self.position.pack.size - self.position.drawn <= 1
        return is_late and count(self.position.active) == 2

    def _solve(self) -> bool:
        """Give the scores with best play, unless the nodes run out. A long idle run is a draw."""
        if self.solver is None:
            return False
        horizon = (
            min(IDLE_LIMIT, self.position.idle + 4) if self.position.pack.transfer else IDLE_LIMIT
        )
        rival = lowest(self.position.active ^ bit(self.seat))
        self.solver.nodes = granted = min(self.nodes, self.nodes_each)
        self.critic.look(self.position)
        favourite = self.seat if self.critic.chance(self.position, self.seat) > 0.5 else rival
        other = self.seat ^ rival ^ favourite
        score = 0.5
        if self.solver.solve(self.position, favourite, horizon) < UNDECIDED:
            score = 1.0 if favourite == self.seat else 0.0
        elif not self.solver.gave_up:
            if self.solver.solve(self.position, other, horizon) < UNDECIDED:
                score = 1.0 if other == self.seat else 0.0
        self.work += granted - self.solver.nodes
        self.nodes -= granted - self.solver.nodes
        self.scores[self.seat], self.scores[rival] = score, 1 - score
        return not self.solver.gave_up
