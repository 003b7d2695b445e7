"""Fit durak/search/fitted/weights.json by self-play: python -m tools.fit_policy [KIND ...]

Each step nudges the weights at random, lets the nudge play its opposite, and moves toward the
winner (an evolution strategy). The seeds are fixed, so a run repeats exactly.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from durak import Rules
from durak.search.fitted.weights import WEIGHTS_FILE, read_weights, write_weights
from durak.search.kernel import Pack, Policy, Position, contest
from durak.search.kernel.constants import (
    ACTIONS,
    FEATURE_SIZES,
    GRADE,
    LOADING,
    ROW,
    STAGES,
    TAKING,
    THROWING,
)

Weights = NDArray[np.float64]

NUDGE = 22.0
DEALS = 400

CROWDS = [(3, False), (4, False), (4, True), (5, False), (6, True)]
TABLES = {
    "duel": [Rules(2)],
    "crowd": [Rules(players, anyone_may_throw_in=anyone) for players, anyone in CROWDS],
    "teams": [Rules(players, teams=True) for players in (4, 4, 6)],
}
KINDS = [table + transfer for table in TABLES for transfer in ("", "+transfer")]


def cheapest_card_weights() -> Weights:
    """A start that plays much as greedy does."""
    weights = np.zeros((STAGES, ACTIONS, ROW))
    grades = FEATURE_SIZES["grade"]
    by_grade = weights[:, :, GRADE : GRADE + grades]  # plain cards, then as many trumps
    by_grade[:] = 250 - 25 * np.arange(grades)
    by_grade[:, [THROWING, LOADING], grades // 2 :] -= 100
    by_grade[:, TAKING] = -200
    return weights


def position_for(rules: Rules, rng: np.random.Generator) -> Position:
    cards = list(range(52 - rules.deck, 52))
    trump_card = cards.pop(rng.integers(len(cards)))
    return Position(Pack(rules, [*cards, trump_card], trump_card, int(rng.integers(2**63))))


def policy(weights: Weights) -> Policy:
    return Policy(np.rint(weights).astype(int).ravel().tolist())


def nudge(rng: np.random.Generator) -> Weights:
    """Part of it is shared by all stages, and part by neighbours, so they learn from each other."""
    own = rng.standard_normal((STAGES + 1, ACTIONS, ROW))
    return (own[1:] + own[:-1]) * 0.6 + rng.standard_normal((ACTIONS, ROW)) * 0.5


def fit(kind: str, steps: int) -> list[list[int]]:
    table, _, transfer = kind.partition("+")
    mixes = [replace(rules, transfer=bool(transfer)) for rules in TABLES[table]]
    rng = np.random.default_rng(KINDS.index(kind))
    weights = cheapest_card_weights()
    mean = weights.copy()
    for step in range(steps):
        position = position_for(mixes[step % len(mixes)], rng)
        change = nudge(rng) * NUDGE
        score = contest(position, policy(weights + change), policy(weights - change), DEALS)
        players = position.pack.players
        lead = (score - 0.5) if table == "teams" else (score - 1 + 1 / players) * players / 2
        weights += change * lead * (1.05 - step / steps)
        mean += (weights - mean) * min(1, 20 / steps)
        if (step + 1) % (steps // 10) == 0:
            rival = [
                contest(position_for(mixes[0], rng), policy(mean), None, 100) for _ in range(200)
            ]
            print(f"{kind}: step {step + 1}, {np.mean(rival):.1%} against greedy", flush=True)
    rows: list[list[int]] = np.rint(mean).astype(int).reshape(-1, ROW).tolist()
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=KINDS)
    parser.add_argument("--steps", type=int, default=30_000)
    options = parser.parse_args()
    # Kinds that are not fitted now keep their weights, which must then have today's layout.
    sets = {} if set(options.kinds) == set(KINDS) else read_weights(WEIGHTS_FILE)
    with ProcessPoolExecutor() as pool:
        fitted = pool.map(fit, options.kinds, [options.steps] * len(options.kinds))
        sets.update(zip(options.kinds, fitted, strict=True))
    write_weights(WEIGHTS_FILE, sets)


if __name__ == "__main__":
    main()
