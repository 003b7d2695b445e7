"""`expert`: plays as `counter` does, and thinks ahead as `master` does once few cards are left."""

from __future__ import annotations

from random import Random

from durak.bots.counter import Counter
from durak.bots.master import Master
from durak.engine import AnyMove, View
from durak.search.deadline import Expired, never
from durak.search.kernel import COMPILED
from durak.search.stages import cards_in_play

THINKS_FROM = 20
"""With this many cards left in play, it starts to search."""
PLAYOUTS = 2_000 if COMPILED else 300


class Expert:
    usual_seconds = 0.05

    def __init__(self, rng: Random) -> None:
        self._counter = Counter(rng)
        self._master = Master(rng, PLAYOUTS)

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        player = self._master if cards_in_play(view) <= THINKS_FROM else self._counter
        return player.choose_before(view, expired)
