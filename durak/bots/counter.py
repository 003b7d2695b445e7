"""`counter`: remembers every card, weighs its own against what is left, and solves endings."""

from __future__ import annotations

from random import Random

from durak.engine import AnyMove, View
from durak.search.deadline import Expired, never
from durak.search.ending import Ending
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search

NODES = 200_000 if COMPILED else 2_000
PLAYOUTS_WHEN_LOST = 300 if COMPILED else 30


class Counter:
    usual_seconds = 0.01

    def __init__(self, rng: Random) -> None:
        self._seed = rng.getrandbits(32)

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        search = Search(view, self._seed, expired)
        if not search.is_open_ending:
            return search.habit
        moves = search.candidates()
        if len(moves) > 1:
            moves = Ending(search, NODES).best_moves(moves)
        return search.best(moves, PLAYOUTS_WHEN_LOST)
