"""What each move is worth: the chance of not being the fool, among equal and strong players."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import exp, log
from pathlib import Path

from durak.background import Expired
from durak.engine import AnyMove, Card, Cover, View
from durak.search.ending import LOSS, WIN, Ending, full_budget
from durak.search.fitted import kind_of_table
from durak.search.heuristics import cards_in_play, surely_gets_out
from durak.search.knowledge import is_known_to_all
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order
from durak.search.race import Estimate

SEED = 0
AS_GOOD = 0.01
"""Moves within this of the best are as good, and are given its chance."""
MOST_DOUBT = 0.02
"""So are those within their standard error of it, up to this."""
SHARE_IN_ENDINGS = 1 / 8
"""The playouts of an open ending only order the moves, and stand in for a missing proof."""
WEIGHTS_FILE = Path(__file__).with_name("calibration.json")
NO_CHANGE = [1.0, 0.0, 0.0]


@dataclass(frozen=True)
class Option:
    move: AnyMove
    chance: float
    """A draw counts half. An estimate is in whole points, from 1% to 99%, just as it is shown."""
    certain: bool


def rate_options(
    view: View, others: Sequence[AnyMove], playouts: int, expired: Expired
) -> tuple[Option, ...]:
    """The sensible moves and the `others`, best first.

    The others are searched afterwards, so that asking about one changes no other move's figure.
    """
    search = Search(view, SEED, expired)
    moves = search.candidates()
    others = [move for move in dict.fromkeys(others) if move not in moves]
    if search.is_open_ending:
        return _solved(search, moves, others, int(playouts * SHARE_IN_ENDINGS))
    safe = _safe_moves(search, moves, others)
    is_sure = any(move in safe for move in moves)
    estimates = _rated(search, moves, playouts, is_sure)
    options = [_option(each, estimates[0]) for each in estimates if each.move not in safe]
    others = [move for move in others if move not in safe]
    reordered = _in_another_order(search, options, others)
    others = [move for move in others if move not in [option.move for option in reordered]]
    options = [Option(move, WIN, True) for move in safe if move in moves] + options
    ranked = _natural_first(view, options)
    extra = [Option(move, WIN, True) for move in safe if move not in moves]
    rated_later = _rate_extra_moves(search, ranked[0], others, playouts // 2)
    return _best_first([*ranked, *extra, *reordered, *rated_later])


def shifted_to(chance: float, options: Sequence[Option]) -> tuple[Option, ...]:
    """The estimates with the first at this chance, and the others as far behind as they were."""
    shift = chance - options[0].chance
    return tuple(_estimated(Estimate(each.move, each.chance + shift, 0.0)) for each in options)


def _safe_moves(search: Search, moves: list[AnyMove], others: list[AnyMove]) -> list[AnyMove]:
    """Those that are proved to win. If no sensible move does, an odd throw-in may be among them."""
    view = search.view
    safe = [move for move in (*moves, *others) if surely_gets_out(view, move)]
    if nodes := full_budget(view):
        ending = Ending(search, nodes)
        safe += ending.scores(moves)
        odd = [] if safe else [move for move in ending.best_moves(moves) if move not in moves]
        safe += ending.scores([*odd, *others])
    return list(dict.fromkeys(safe))


def _rated(search: Search, moves: list[AnyMove], playouts: int, is_sure: bool) -> list[Estimate]:
    estimates = search.rate(moves, playouts)
    if is_sure:  # beside a sure 100%, the usual caution would read as a loss
        return estimates
    return [replace(each, score=calibrated(search.view, each.score)) for each in estimates]


def _solved(
    search: Search, moves: list[AnyMove], others: list[AnyMove], playouts: int
) -> tuple[Option, ...]:
    view, ending = search.view, Ending(search, full_budget(search.view))
    estimates = search.rate(moves, playouts, expect_mistakes=True)
    # A rival who cannot see the player's hand may miss a win, so then only a win is certain.
    least = LOSS if is_known_to_all(view) else WIN

    def scores(moves: list[AnyMove]) -> dict[AnyMove, float]:
        return {move: score for move, score in ending.scores(moves).items() if score >= least}

    proved = scores([estimate.move for estimate in estimates])
    proved |= {move: WIN for move in moves if surely_gets_out(view, move)}
    options = [
        Option(each.move, proved[each.move], True) if each.move in proved else _estimated(each)
        for each in estimates
    ]
    proved = scores(others)
    options += [Option(move, score, True) for move, score in proved.items()]
    unproved = [move for move in others if move not in proved]
    options += map(_estimated, search.rate(unproved, playouts) if unproved else [])
    ranked = _best_first(options)
    # Of moves that lose, the one that gives the rival most room to err stays in front.
    return _natural_first(view, ranked) if ranked[0].chance == WIN else ranked


def _in_another_order(
    search: Search, rated: Sequence[Option], others: list[AnyMove]
) -> list[Option]:
    """Options for covers that begin an already rated defence in another order, at its chance."""

    def spent(cover: Cover) -> frozenset[Card]:
        return frozenset(each.card for each in search.whole_defence(cover))

    same = {spent(each.move): each for each in reversed(rated) if isinstance(each.move, Cover)}
    covers = {move: spent(move) for move in others if isinstance(move, Cover)}
    return [
        replace(same[cards], move=move) for move, cards in covers.items() if cards and cards in same
    ]


def _rate_extra_moves(
    search: Search, best: Option, others: list[AnyMove], playouts: int
) -> list[Option]:
    """Options for moves outside the sensible ones, each rated by its gap to the best."""
    if not others:
        return []
    rated = _rated(search, [best.move, *others], playouts, best.certain)
    estimates = {each.move: each for each in rated}
    level = Estimate(best.move, min(best.chance, 0.99), 0.0)
    shift = level.score - estimates[best.move].score
    shifted = (replace(estimates[move], score=estimates[move].score + shift) for move in others)
    return [_option(each, level) for each in shifted]


def _option(estimate: Estimate, best: Estimate) -> Option:
    doubt = max(AS_GOOD, min(max(estimate.error, best.error), MOST_DOUBT))
    is_as_good = best.score - estimate.score <= doubt
    return _estimated(replace(estimate, score=best.score) if is_as_good else estimate)


def _estimated(estimate: Estimate) -> Option:
    return Option(estimate.move, round(min(max(estimate.score, 0.01), 0.99), 2), False)


def _best_first(options: Sequence[Option]) -> tuple[Option, ...]:
    return tuple(sorted(options, key=lambda option: -option.chance))


def _natural_first(view: View, options: Sequence[Option]) -> tuple[Option, ...]:
    """Best first, and the more natural of two that are as good."""
    order = natural_order(view, [option.move for option in options])
    return _best_first(sorted(options, key=lambda option: order.index(option.move)))


def even_share(view: View) -> float:
    """The chance not to lose that each of those still in would have, if all stood alike."""
    return 0.5 if view.rules.teams else 1 - 1 / len(view.active)


def calibration_terms(view: View, score: float) -> tuple[float, ...]:
    """The log odds of an even game, then what the weights weigh: the lead, the game's progress,
    and the two together."""
    even = 0.0 if view.rules.teams else log(len(view.active) - 1)
    score = min(max(score, 0.005), 0.995)
    lead, progress = log(score / (1 - score)) - even, 1 - cards_in_play(view) / view.rules.deck
    return even, lead, progress, lead * progress


def calibrated(view: View, score: float) -> float:
    """A playout score as a chance that comes true as often as it says.

    Scores flatter the mover: the best of several estimates is a lucky one, and the others have
    kept better cards than their play gives away. `tools.benchmarks.coach --fit` fits the weights.
    """
    even, *weighed = calibration_terms(view, score)
    weights = _weights()[kind_of_table(view.rules)]
    return 1 / (1 + exp(-even - sum(w * term for w, term in zip(weights, weighed, strict=True))))


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(WEIGHTS_FILE.read_bytes())
    return weights
