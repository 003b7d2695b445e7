"""Turn a playout score into a chance that comes true as often as it says.

Scores flatter the mover: the best of several estimates is a lucky one, and the others have kept
better cards than their play gives away. `python -m tools.benchmarks.coach --fit` fits the weights.
"""

from __future__ import annotations

import json
from functools import cache
from math import exp, log
from pathlib import Path

from durak.engine import View
from durak.search.fitted.weights import kind_of_table
from durak.search.stages import cards_in_play

WEIGHTS_FILE = Path(__file__).with_name("calibration.json")
NO_CHANGE = [1.0, 0.0, 0.0]


def terms(view: View, score: float) -> tuple[float, ...]:
    """The log odds of an even game, then what the weights weigh: the lead, the game's progress,
    and the two together."""
    even = 0.0 if view.rules.teams else log(len(view.active) - 1)
    score = min(max(score, 0.005), 0.995)
    lead, progress = log(score / (1 - score)) - even, 1 - cards_in_play(view) / view.rules.deck
    return even, lead, progress, lead * progress


def calibrated(view: View, score: float) -> float:
    even, *weighed = terms(view, score)
    weights = _weights()[kind_of_table(view.rules)]
    return 1 / (1 + exp(-even - sum(w * term for w, term in zip(weights, weighed, strict=True))))


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(WEIGHTS_FILE.read_bytes())
    return weights
