"""`master`: samples the hidden cards, plays on with its networks, and solves endings."""

from random import Random

from durak.background import Expired, never
from durak.engine import AnyMove, View
from durak.search.budgets import BUDGETS
from durak.search.ending import full_budget, moves_to_choose_from
from durak.search.heuristics import is_early
from durak.search.monte_carlo import Search

PLAYOUTS = BUDGETS.playouts
PLAYOUTS_IN_ENDINGS = 1 / 8
"""The share of the playouts that choose among moves which the solver left alike."""
PLAYOUTS_EARLY = 2 / 3
"""The share early in a game, where a playout is long and the actor's errors are small."""


class Master:
    usual_seconds = 0.2

    def __init__(self, rng: Random, playouts: int = PLAYOUTS) -> None:
        self._seed = rng.getrandbits(32)
        self._playouts = playouts

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        search = Search(view, self._seed, expired)
        moves = moves_to_choose_from(search, full_budget(view))
        share = PLAYOUTS_EARLY if is_early(view) else 1
        if search.is_open_ending:
            share = PLAYOUTS_IN_ENDINGS
        return search.best(moves, int(self._playouts * share))
