"""Rate the moves of one view: by playouts over sampled deals."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import sqrt
from operator import sub
from random import Random
from statistics import fmean

from durak.engine import AnyMove, View
from durak.search.deadline import Expired, never
from durak.search.encoding import decode, encode
from durak.search.heuristics import is_open_ending, sensible_moves, surely_gets_out
from durak.search.kernel import COMPILED, Playouts, Policy, Solver
from durak.search.natural import are_interchangeable, is_odd_beside, more_natural, tidied
from durak.search.sampling import sampler_for
from durak.search.slices import NODES_A_SLICE
from durak.search.weights import fitted_weights, kind_of_game

CLUES = 40 if COMPILED else 8
"""How many of the others' latest moves weigh on the sampled deals."""
SWAPS_A_DEAL = 6 if COMPILED else 3
MOST_WARM_UP_SWAPS = 3_000
SWAPS_A_SLICE = 500 if COMPILED else 10
SOLVED_FROM_TALON = 4
"""With a talon this short there are so few endings that playouts can solve them."""
NODES_A_PLAYOUT = 60 if COMPILED else 5
SOLVER_DEPTH = 1_000 if COMPILED else 100
"""The longest line followed. Only cards sent round and round by transfers make a longer one."""
LAPSE_IN_ENDINGS = 4
"""Where nothing is hidden, playouts differ only by lapses. They show where a rival may slip."""
ROUNDS = 32
ROUNDS_BEFORE_DROPPING = 6
ERRORS_TO_DROP = 3.0
ERRORS_TO_BREAK_HABIT = 0.5
ERRORS_TO_LOOK_ODD = 1.0
"""A move with no visible reason must be this many standard errors ahead of the natural one."""
TIE = 0.002
"""Scores this close are the same, however many playouts tell them apart."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A move's mean score, and the standard error of its difference from the best move's."""

    move: AnyMove
    score: float
    error: float


class Search:
    def __init__(self, view: View, seed: int, expired: Expired = never) -> None:
        self.view = view
        self.expired = expired
        self.policy = Policy(fitted_weights(kind_of_game(view.rules)))
        self.rng = Random(seed * 100_003 + len(view.history))
        self.is_open_ending = is_open_ending(view)
        self.position = sampler_for(view, self.policy, self.rng).position
        self._sensible = sensible_moves(view)
        self.escape = next((move for move in self._sensible if surely_gets_out(view, move)), None)
        usual = decode(self.policy.choose(self.position))
        self.habit = self.escape or tidied(view, usual, self._sensible)
        """The move to make without a search: one that is sure to get out, or the policy's."""

    def candidates(self) -> list[AnyMove]:
        return list(dict.fromkeys([self.habit, *self._sensible]))

    def rate(self, moves: Sequence[AnyMove], playouts: int) -> list[Estimate]:
        """The moves, best first. They race over the same deals, and clear losers drop out."""
        runner = self._runner(playouts)
        deals = min(max(playouts // (ROUNDS * len(moves)), 1), 200)
        rounds: dict[AnyMove, list[float]] = {move: [] for move in moves}
        racing = list(moves)
        while True:
            scores = runner.run([*map(encode, racing)], deals, self.expired)
            # A round that time cut short counts only if there is no other.
            if runner.played == deals * len(racing) or not rounds[racing[0]]:
                for move, score in zip(racing, scores, strict=False):
                    rounds[move].append(score)
            playouts -= deals * len(racing)
            leader = max(racing, key=lambda move: sum(rounds[move]))
            settled = False
            if len(rounds[leader]) >= ROUNDS_BEFORE_DROPPING:
                gaps = {move: _gap(rounds[move], rounds[leader], deals) for move in racing}
                racing = [m for m, (gap, error) in gaps.items() if -gap <= ERRORS_TO_DROP * error]
                settled = len(racing) == 1
            if settled or playouts <= 0 or self.expired():
                break
        estimates = []
        for move in moves:
            gap, error = _gap(rounds[move], rounds[leader], deals)
            estimates.append(Estimate(move, fmean(rounds[leader]) + min(gap, 0), error))
        return _best_first(self._shared(_best_first(estimates)))

    def _shared(self, estimates: list[Estimate]) -> Iterator[Estimate]:
        """Interchangeable moves all get the estimate of the first of them."""
        for own in estimates:
            alike = (e for e in estimates if are_interchangeable(self.view, own.move, e.move))
            yield replace(next(alike, own), move=own.move)

    def _runner(self, playouts: int) -> Playouts:
        sampler = sampler_for(self.view, self.policy, self.rng, CLUES)
        swaps = min(playouts // 8, MOST_WARM_UP_SWAPS)
        while swaps > 0 and not self.expired():
            sampler.walk(min(swaps, SWAPS_A_SLICE))
            swaps -= SWAPS_A_SLICE
        lapse = LAPSE_IN_ENDINGS if self.is_open_ending else 0
        runner = Playouts(sampler, self.policy, SWAPS_A_DEAL, lapse, NODES_A_SLICE)
        near_the_end = self.view.talon_size <= SOLVED_FROM_TALON and len(self.view.active) == 2
        if near_the_end and not self.is_open_ending:
            runner.solve_endings(Solver(self.policy), playouts * NODES_A_PLAYOUT, SOLVER_DEPTH)
        return runner

    def best(self, moves: Sequence[AnyMove], playouts: int) -> AnyMove:
        """The move that rates best, unless the habit or a more natural one is too near to tell."""
        if self.escape or len(moves) == 1:
            return self.escape or moves[0]
        return self.pick(self.rate(moves, playouts))

    def pick(self, estimates: Sequence[Estimate]) -> AnyMove:
        """The move to make, given the estimates, best first."""
        rated = {estimate.move: estimate for estimate in estimates}
        chosen = best = estimates[0]
        habit = rated.get(self.habit)
        if habit and best.score - habit.score <= ERRORS_TO_BREAK_HABIT * habit.error:
            chosen = habit
        for move in more_natural(self.view, chosen.move, rated):
            natural = rated[move]
            if natural.score >= chosen.score - TIE:
                return move
            is_near = best.score - natural.score <= ERRORS_TO_LOOK_ODD * natural.error
            if is_near and is_odd_beside(self.view, chosen.move, move):
                return move
        return chosen.move


def _best_first(estimates: Iterable[Estimate]) -> list[Estimate]:
    return sorted(estimates, key=lambda estimate: -estimate.score)


def _gap(scores: list[float], others: list[float], deals: int) -> tuple[float, float]:
    """The mean difference over the rounds that both ran, and its standard error."""
    differences = list(map(sub, scores, others))
    rounds = len(differences)
    if not rounds:  # time ran out before the move was tried, so it ranks last
        return -fmean(others), 1.0
    mean = sum(differences) / rounds
    variance = sum([(difference - mean) ** 2 for difference in differences]) / max(rounds - 1, 1)
    return mean, sqrt(variance / rounds + (1 / (rounds * deals)) ** 2)
