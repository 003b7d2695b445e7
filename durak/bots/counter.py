"""`counter`: remembers every card, weighs its own against what is left, and solves endings."""

from __future__ import annotations

from random import Random

from durak.engine import AnyMove, View
from durak.search.budgets import BUDGETS
from durak.search.deadline import Expired, never
from durak.search.encoding import decode
from durak.search.ending import Ending
from durak.search.monte_carlo import Search
from durak.search.natural import tidied


class Counter:
    usual_seconds = 0.01

    def __init__(self, rng: Random) -> None:
        self._seed = rng.getrandbits(32)

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        search = Search(view, self._seed, expired)
        if search.escape or len(search.sensible) == 1:
            return search.escape or search.sensible[0]
        habit = tidied(view, decode(search.policy.choose(search.position)), search.sensible)
        if not (view.is_two_handed_ending and search.is_open_ending):
            return habit
        moves = list(dict.fromkeys([habit, *search.sensible]))
        moves = Ending(search, BUDGETS.counter_nodes).best_moves(moves)
        playouts = BUDGETS.playouts_when_lost
        return search.best(moves, playouts) if playouts else moves[0]
