"""Flat Monte Carlo, an opponent to measure against: greedy playouts, and the exact ending."""

from random import Random

from durak.engine import AnyMove, View
from durak.search.deadline import never
from durak.search.encoding import encode
from durak.search.ending import Ending
from durak.search.kernel import Playouts
from durak.search.monte_carlo import Search
from durak.search.sampling import sampler_for
from durak.search.slices import NODES_A_SLICE

PLAYOUTS = 10_000
NODES = 1_500_000
SWAPS_A_DEAL = 30


class Flat:
    def __init__(self, rng: Random) -> None:
        self.seed = rng.getrandbits(32)

    def choose(self, view: View) -> AnyMove:
        moves = list(view.legal_moves)
        if len(moves) == 1:
            return moves[0]
        search = Search(view, self.seed)
        if search.is_open_ending:
            moves = Ending(search, NODES).best_moves(moves)
        sampler = sampler_for(view, search.policy, search.rng, clues=0)
        deals = 1 if search.is_open_ending else max(1, PLAYOUTS // len(moves))
        runner = Playouts(sampler, None, SWAPS_A_DEAL, 0, NODES_A_SLICE)
        scores = runner.run([*map(encode, moves)], deals, never)
        return moves[scores.index(max(scores))]
