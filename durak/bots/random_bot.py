"""`random`: any legal move."""

from random import Random

from durak.engine import AnyMove, View


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def choose(self, view: View) -> AnyMove:
        return self._rng.choice(view.legal_moves)
