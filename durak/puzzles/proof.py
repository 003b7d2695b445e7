"""What the solver says of a puzzle: which moves win, and how best to resist them.

There are two camps: the side of `SEAT`, and all who play against it, as if they were in league.
"""

from functools import lru_cache
from itertools import compress
from math import log2

from durak.background import Expired, never
from durak.engine import AnyMove, Game
from durak.puzzles.puzzle import SEAT
from durak.search.budgets import BUDGETS
from durak.search.encoding import encode
from durak.search.ending import DRAW, LOSS, WIN
from durak.search.kernel import BitPosition, Solver
from durak.search.kernel.constants import IDLE_LIMIT, UNDECIDED
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order

NODES = 5_000_000
"""Far more than any first move needs: each puzzle was chosen for having a short proof."""
SHORT_RUN = 6
"""Later, cards that go round and round can use the nodes up. A win is then sought only within so
many bouts with no discard."""


def is_decided(game: Game) -> bool:
    """Whether the game is over for the side of `SEAT`, though others may play on."""
    return bool(game.result) or not any(_is_ours(game, seat) for seat in game.bout.roles.active)


def has_two_sides(game: Game) -> bool:
    """Whether just two sides are left. With more, no move can be proved to lose."""
    return game.rules.teams or len(game.bout.roles.active) == 2


@lru_cache(maxsize=256)
def exact_scores(game: Game) -> dict[AnyMove, float]:
    """The score of every legal move for the mover's camp, the most natural move first.

    With more than two sides, whatever is no certain win for `SEAT` is scored as its loss.
    """
    search, active = Search(game.view(game.bout.to_move), 0), game.bout.roles.active
    rival = next(seat for seat in active if not _is_ours(game, seat))
    solver = Solver(search.actor)
    after = BitPosition(search.position.pack, BUDGETS.solver_depth)
    solver.assume(partners=sum(1 << seat for seat in active), unseen=0)

    def wins(seat: int) -> bool:
        for horizon in (IDLE_LIMIT, min(after.idle + SHORT_RUN, IDLE_LIMIT)):
            solver.nodes = NODES
            verdict = solver.ask(after, seat, horizon)
            if not solver.gave_up:
                return verdict < UNDECIDED
        return False

    def our_score(move: AnyMove) -> float:
        after.copy(search.position)
        after.play(encode(move))
        if wins(SEAT):
            return WIN
        return DRAW if has_two_sides(game) and not wins(rival) else LOSS

    scores = {move: our_score(move) for move in _natural_moves(game)}
    is_ours = _is_ours(game, game.bout.to_move)
    return {move: score if is_ours else WIN - score for move, score in scores.items()}


def winning_moves(game: Game) -> list[AnyMove]:
    return [move for move, score in exact_scores(game).items() if score == WIN]


def surprise(game: Game) -> float:
    """How hard it is to hit on a move with the best score here, in bits.

    It imagines a player who picks the n-th most natural move with a weight of 1/n.
    """
    scores = exact_scores(game).values()
    weights = [1 / place for place in range(1, len(scores) + 1)]
    hits = compress(weights, (score == max(scores) for score in scores))
    return log2(sum(weights) / sum(hits))


def best_move(game: Game, expired: Expired = never) -> AnyMove:
    """The most natural move with the best score. If all lose, the hardest one to answer."""
    moves = game.legal_moves()
    if len(moves) == 1:
        return moves[0]
    scores = exact_scores(game)
    if max(scores.values()) > LOSS:
        return max(scores, key=scores.__getitem__)
    return max(scores, key=lambda move: -2 if expired() else _resistance(game, move))


def _resistance(game: Game, move: AnyMove) -> float:
    """The surprise of the winners' next real choice, if the loser makes this move.

    A partner of `SEAT` never makes a mistake, so its choices do not count.
    """
    is_ours_lost, game = _is_ours(game, game.bout.to_move), game.play(move)
    while not is_decided(game):
        moves, mover = _natural_moves(game), game.bout.to_move
        if _is_ours(game, mover) == is_ours_lost or len(moves) == 1:
            game = game.play(moves[0])
        elif is_ours_lost or mover == SEAT:
            return surprise(game)
        else:
            game = game.play(best_move(game))
    return -1


def _natural_moves(game: Game) -> list[AnyMove]:
    view = game.view(game.bout.to_move)
    return natural_order(view, view.legal_moves)


def _is_ours(game: Game, seat: int) -> bool:
    return game.rules.same_side(seat, SEAT)
