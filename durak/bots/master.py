"""`master`: samples the hidden cards, plays them out, and solves endings."""

from __future__ import annotations

from random import Random

from durak.engine import AnyMove, View
from durak.search.deadline import Expired, never
from durak.search.ending import Ending
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search

PLAYOUTS = 16_000 if COMPILED else 300
NODES = 1_500_000 if COMPILED else 20_000


class Master:
    usual_seconds = 0.2

    def __init__(self, rng: Random, playouts: int = PLAYOUTS) -> None:
        self._seed = rng.getrandbits(32)
        self._playouts = playouts

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        search = Search(view, self._seed, expired)
        moves = search.candidates()
        if search.is_open_ending and len(moves) > 1:
            moves = Ending(search, NODES).best_moves(moves)
        return search.best(moves, self._playouts // 8 if search.is_open_ending else self._playouts)
