"""Expert, and Hard (`counter`): they play by the actor's scores, and solve open endings."""

from random import Random

from durak.background import Expired, never
from durak.bots.styles import PLAIN, Style
from durak.engine import AnyMove, Rules, View
from durak.search.budgets import BUDGETS
from durak.search.ending import moves_to_choose_from
from durak.search.fitted import kind_of_table
from durak.search.heuristics import sensible_moves
from durak.search.monte_carlo import Search
from durak.search.natural import looks_careless, made_natural

NOISE = {"duel": 0.033, "crowd": 0.045, "teams": 0.05}
"""The standard deviation of `counter`'s error in a move's score. It sets the level's strength."""


class Expert:
    """With `is_noisy` it is `counter`, which misjudges each move by a random amount."""

    usual_seconds = 0.05

    def __init__(self, rng: Random, style: Style = PLAIN, *, is_noisy: bool = False) -> None:
        self._seed = rng.getrandbits(32)
        self._style = style
        self._is_noisy = is_noisy

    def choose(self, view: View) -> AnyMove:
        return self.choose_before(view, never)

    def choose_before(self, view: View, expired: Expired) -> AnyMove:
        if len(moves := sensible_moves(view)) == 1:
            return moves[0]
        search = Search(view, self._seed, expired)
        if search.sure_way_out:
            return search.sure_way_out
        moves = moves_to_choose_from(search, BUDGETS.counter_nodes if search.is_open_ending else 0)
        scores = search.actor_scores(moves)
        scale = _scale(view.rules)
        bonus = {move: scale * self._style.bonus(view, move) for move in moves}
        if not self._is_noisy:
            return search.pick_by({move: scores[move] + bonus[move] for move in moves})
        # Drop careless moves before adding noise, unless the style prefers them.
        careful = [move for move in moves if not looks_careless(view, move, moves)] or moves
        most_liked = max(bonus[move] for move in careful)
        moves = [move for move in moves if move in careful or bonus[move] > most_liked]
        noise = scale * NOISE[kind_of_table(view.rules)] * self._style.weight.noise
        move = max(moves, key=lambda m: scores[m] + bonus[m] + search.rng.gauss(0, noise))
        return made_natural(view, move, [other for other in moves if bonus[other] >= bonus[move]])


def counter(rng: Random, style: Style = PLAIN) -> Expert:
    return Expert(rng, style, is_noisy=True)


def _scale(rules: Rules) -> float:
    """How much a move matters, beside one at a table of four. With more players it matters less."""
    return 1 if rules.players == 2 or rules.teams else 4 / rules.players
