"""What the solver says of a puzzle: which moves win, and how best to resist them."""

from __future__ import annotations

from functools import lru_cache
from math import log2

from durak.engine import AnyMove, Game, View
from durak.search.deadline import Expired, never
from durak.search.ending import LOSS, WIN, Ending
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order

NODES = 5_000_000
"""Far more than any puzzle needs: each was chosen for having a short proof."""


@lru_cache(maxsize=256)
def exact_scores(view: View) -> dict[AnyMove, float]:
    """The score of every legal move with best play, the most natural move first."""
    moves = natural_order(view, view.legal_moves)
    scores = Ending(Search(view, 0), NODES).scores(moves)
    return {move: scores[move] for move in moves}


def winning_moves(view: View) -> list[AnyMove]:
    return [move for move, score in exact_scores(view).items() if score == WIN]


def surprise(view: View) -> float:
    """How hard it is to hit on a winning move here, in bits. There must be one.

    It imagines a player who picks the n-th most natural move with a weight of 1/n.
    """
    weights = {move: 1 / place for place, move in enumerate(exact_scores(view), 1)}
    return log2(sum(weights.values()) / sum(weights[move] for move in winning_moves(view)))


def best_move(game: Game, expired: Expired = never) -> AnyMove:
    """The most natural move with the best score. If all lose, the hardest one to answer."""
    view = game.view(game.bout.to_move)
    if len(view.legal_moves) == 1:
        return view.legal_moves[0]
    scores = exact_scores(view)
    if max(scores.values()) > LOSS:
        return max(scores, key=scores.__getitem__)
    return max(scores, key=lambda move: -2 if expired() else _resistance(game, move))


def _resistance(game: Game, move: AnyMove) -> float:
    """The surprise of the winner's next real choice, if the loser makes this move."""
    loser, game = game.to_move, game.play(move)
    while game.to_move is not None:
        view = game.view(game.to_move)
        moves = natural_order(view, view.legal_moves)
        if view.seat != loser and len(moves) > 1:
            return surprise(view)
        game = game.play(moves[0])
    return -1
