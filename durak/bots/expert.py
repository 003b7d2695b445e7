"""`expert`: plays by the actor's hunches with no search, and solves endings."""

from __future__ import annotations

from random import Random

from durak.engine import AnyMove, View
from durak.search.budgets import BUDGETS
from durak.search.deadline import Expired, never
from durak.search.ending import Ending
from durak.search.monte_carlo import Search


class Expert:
    usual_seconds = 0.05

    def __init__(self, rng: Random) -> None:
        self._seed = rng.getrandbits(32)

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        search = Search(view, self._seed, expired)
        moves = search.candidates()
        if search.is_open_ending and len(moves) > 1:
            moves = Ending(search, BUDGETS.counter_nodes).best_moves(moves)
        return search.best(moves, playouts=0)
