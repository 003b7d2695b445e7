"""Turn a playout score into the chance of not being the fool.

Playouts are between equals, and real tables are not. The stated chance assumes that the player
goes on like `tactician`, a sound casual player, and that each opponent plays at its own level.
`python -m tools.benchmarks.coach --fit` fits the weights anew.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log, tanh
from operator import mul
from statistics import fmean

from durak.bots.levels import built_in
from durak.engine import View

WEIGHTS = (1.35, 0.89, 0.58, -0.12)
"""For the lead in the playouts, the edge in skill, the lead at an uneven table, and unevenness."""


def edge(view: View, players: Sequence[str]) -> float:
    """How much stronger this seat is than its opponents. `players` names the bot in each seat."""
    levels = [row.strength if row else 0.0 for row in map(built_in, players)] or [0.0] * 6
    sides = [view.rules.same_side(view.seat, seat) for seat in range(view.rules.players)]
    ours = [level for level, same in zip(levels, sides, strict=False) if same]
    theirs = [level for level, same in zip(levels, sides, strict=False) if not same]
    return fmean(ours) - fmean(theirs)


def features(view: View, score: float, edge: float) -> tuple[float, ...]:
    """The log odds of an even game among those still in, then the terms that `WEIGHTS` weigh."""
    even = 0.0 if view.rules.teams else log(len(view.active) - 1)
    score = min(max(score, 0.005), 0.995)
    # The lead levels off: what playouts win every time, a casual player still often spoils.
    lead = tanh((log(score / (1 - score)) - even) / 2)
    return even, lead, edge, lead * abs(edge), abs(edge)


def chance(view: View, score: float, edge: float) -> float:
    even, *terms = features(view, score, edge)
    return 1 / (1 + exp(-even - sum(map(mul, WEIGHTS, terms))))
