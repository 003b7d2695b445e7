"""What each move is worth: the chance of not being the fool, among equal and strong players."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from durak.coach.calibration import calibrated
from durak.engine import AnyMove, Cover, View
from durak.search.deadline import Expired
from durak.search.ending import WIN, Ending, full_budget
from durak.search.heuristics import surely_gets_out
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
    estimates = _rated(search, moves, playouts)
    options = _natural_first(view, [_option(view, each, estimates[0]) for each in estimates])
    reordered = _in_another_order(search, options, others)
    others = [move for move in others if move not in [option.move for option in reordered]]
    return _best_first([*options, *reordered, *_beside(search, options[0], others, playouts // 2)])


def _rated(search: Search, moves: list[AnyMove], playouts: int) -> list[Estimate]:
    estimates = search.rate(moves, playouts)
    if search.escape:  # beside a sure 100%, the usual caution would read as a loss
        return estimates
    return [replace(each, score=calibrated(search.view, each.score)) for each in estimates]


def _solved(
    search: Search, moves: list[AnyMove], others: list[AnyMove], playouts: int
) -> tuple[Option, ...]:
    view, ending = search.view, Ending(search, full_budget(search.view))
    estimates = search.rate(moves, playouts, expect_slips=True)
    proved = ending.scores([estimate.move for estimate in estimates])
    proved |= {move: WIN for move in moves if surely_gets_out(view, move)}
    options = [
        Option(each.move, proved[each.move], True) if each.move in proved else _estimated(each)
        for each in estimates
    ]
    proved = ending.scores(others)
    options += [Option(move, score, True) for move, score in proved.items()]
    unproved = [move for move in others if move not in proved]
    options += map(_estimated, search.rate(unproved, playouts) if unproved else [])
    ranked = _best_first(options)
    # Of moves that lose, the one that gives the rival most room to slip stays in front.
    return _natural_first(view, ranked) if ranked[0].chance == WIN else ranked


def _in_another_order(
    search: Search, rated: Sequence[Option], others: list[AnyMove]
) -> list[Option]:
    """A cover that begins the same defence as a rated one is worth just as much."""
    same = {search.whole_defence(o.move): o for o in reversed(rated) if isinstance(o.move, Cover)}
    covers = {move: search.whole_defence(move) for move in others if isinstance(move, Cover)}
    return [
        replace(same[cards], move=move) for move, cards in covers.items() if cards and cards in same
    ]


def _beside(search: Search, best: Option, others: list[AnyMove], playouts: int) -> list[Option]:
    """Moves that no strong player would think of, each measured by its gap to the best."""
    if not others:
        return []
    estimates = {each.move: each for each in _rated(search, [best.move, *others], playouts)}
    level = Estimate(best.move, min(best.chance, 0.99), 0.0)
    shift = level.score - estimates[best.move].score
    shifted = (replace(estimates[move], score=estimates[move].score + shift) for move in others)
    return [_option(search.view, each, level) for each in shifted]


def _option(view: View, estimate: Estimate, best: Estimate) -> Option:
    if surely_gets_out(view, estimate.move):
        return Option(estimate.move, WIN, True)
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
