"""Turn a playout score into the chance of not being the fool.

Playouts are between equals, and real tables are not. The stated chance assumes that the player
goes on like `tactician`, a sound casual player, and that each opponent plays at its own level.
The constants are fitted by tests/benchmarks/coach.py.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import exp, log
from operator import mul
from statistics import fmean

from durak.engine import View

STRENGTH = {"random": -3.0, "greedy": -0.35, "tactician": 0.0, "counter": 0.9, "master": 2.0}
"""The log odds of each bot beating `tactician`, one against one."""
WEIGHTS = (0.62, 0.93, 0.0)
"""For the lead in the playouts, the edge in skill, and that edge with a lead at stake."""


def edge(view: View, players: Sequence[str]) -> float:
    """How much stronger this seat is than its opponents. `players` names the bot in each seat."""
    levels = [STRENGTH.get(name.partition(":")[0], 0.0) for name in players] or [0.0] * 6
    sides = [view.rules.same_side(view.seat, seat) for seat in range(view.rules.players)]
    ours = [level for level, same in zip(levels, sides, strict=False) if same]
    theirs = [level for level, same in zip(levels, sides, strict=False) if not same]
    return fmean(ours) - fmean(theirs)


def features(view: View, score: float, edge: float) -> tuple[float, ...]:
    """The log odds of an even game among those still in, then the terms that `WEIGHTS` weigh."""
    even = 0.0 if view.rules.teams else log(len(view.active) - 1)
    score = min(max(score, 0.005), 0.995)
    lead = log(score / (1 - score)) - even
    return even, lead, edge, edge * abs(lead)


def chance(view: View, score: float, edge: float) -> float:
    even, *terms = features(view, score, edge)
    return 1 / (1 + exp(-even - sum(map(mul, WEIGHTS, terms))))
