"""Share a budget of playouts among moves: all get the same deals, and clear losers drop out."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import sqrt
from operator import sub
from statistics import fmean

from durak.background import Expired
from durak.engine import AnyMove
from durak.search.encoding import encode
from durak.search.kernel import Playouts

ROUNDS = 32
MOST_DEALS_A_ROUND = 200
ROUNDS_BEFORE_DROPPING = 6
ERRORS_TO_DROP = 3.0


@dataclass(frozen=True, slots=True)
class Estimate:
    """A move's mean score, and the standard error of its difference from the best move's."""

    move: AnyMove
    score: float
    error: float


def best_first(estimates: Iterable[Estimate]) -> list[Estimate]:
    return sorted(estimates, key=lambda estimate: -estimate.score)


def race(
    runner: Playouts,
    moves: Sequence[AnyMove],
    playouts: int,
    expired: Expired,
    least_deals: int = 0,
) -> list[Estimate]:
    """Each move's estimate, best first. The last move left is played to `least_deals` deals."""
    deals = min(max(playouts // (ROUNDS * len(moves)), 1), MOST_DEALS_A_ROUND)
    rounds: dict[AnyMove, list[float]] = {move: [] for move in moves}
    racing = list(moves)
    while True:
        scores = runner.run([*map(encode, racing)], deals, expired)
        # A round that time cut short counts only if there is no other.
        if runner.played == deals * len(racing) or not rounds[racing[0]]:
            for move, score in zip(racing, scores, strict=False):
                rounds[move].append(score)
        playouts -= deals * len(racing)
        leader = max(racing, key=lambda move: sum(rounds[move]) if rounds[move] else -1)
        settled = False
        if len(rounds[leader]) >= ROUNDS_BEFORE_DROPPING:
            gaps = {move: _gap(rounds[move], rounds[leader], deals) for move in racing}
            racing = [m for m, (gap, error) in gaps.items() if -gap <= ERRORS_TO_DROP * error]
            settled = len(racing) == 1 and len(rounds[leader]) * deals >= least_deals
        if settled or playouts <= 0 or expired():
            break
    estimates = []
    for move in sorted(moves, key=lambda move: move != leader):
        gap, error = _gap(rounds[move], rounds[leader], deals)
        score = max(fmean(rounds[leader]) + min(gap, 0), 0.0)
        estimates.append(Estimate(move, score, 0.0 if move == leader else error))
    return best_first(estimates)


def _gap(scores: list[float], others: list[float], deals: int) -> tuple[float, float]:
    """The mean difference over the rounds that both ran, and its standard error."""
    differences = list(map(sub, scores, others))
    rounds = len(differences)
    if not rounds:  # time ran out before the move was tried
        return -fmean(others), 1.0
    mean = sum(differences) / rounds
    variance = sum([(difference - mean) ** 2 for difference in differences]) / max(rounds - 1, 1)
    # A few playouts that happen to agree prove little, which the second term allows for.
    return mean, sqrt(variance / rounds + (0.5 / (rounds * deals)) ** 2)
