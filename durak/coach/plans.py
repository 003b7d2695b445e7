"""Whole defences: the plan that a move begins, and the plans that it should be set against."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.coach.options import Option
from durak.coach.wording import Plan
from durak.engine import AnyMove, Cover, Pair, Pass, Played, Take, View
from durak.search.ending import LOSS, Ending, full_budget
from durak.search.heuristics import cheapest_first, cost, rest_of_defence
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order

MOST_ALTERNATIVES = 3


def plan_from(option: Option, search: Search) -> Plan:
    """The move, and if it is a cover, the rest of the defence. A proved one keeps its proof."""
    view, move = search.view, option.move
    if not isinstance(move, Cover) or len(view.open_cards) == 1:
        return (move,)
    proved: list[AnyMove] = []
    if option.certain and option.chance != LOSS:
        proved = Ending(search, full_budget(view)).defence(move)
    if len(proved) == len(view.open_cards) or Take() in proved:
        return tuple(proved)
    return tuple(search.whole_defence(move) or _cheapest_defence(view, move))


def alternatives(plan: Plan, options: Sequence[Option], view: View) -> list[Plan]:
    """What a player might do in place of the plan, the most tempting first.

    That is the natural move, then a pass, and then the next most natural. A move of the same
    ranks as the plan comes late, and one that is proved to be as good comes later still.
    """
    chances = {option.move: option.chance for option in options}
    natural = natural_order(view, chances)

    def temptation(move: AnyMove) -> tuple[object, ...]:
        is_as_good = options[0].certain and chances[move] == options[0].chance
        is_variant = {card.rank for card in move.played} == {c.rank for c in plan[0].played}
        return is_as_good, move != natural[0], move != Pass(), is_variant, natural.index(move)

    # With nothing else to consider, a take is set against a cover that cannot save the bout.
    moves = sorted(natural, key=temptation) if len(natural) > 1 else view.legal_moves
    plans = [_cheapest_defence(view, m) if isinstance(m, Cover) else (m,) for m in moves]
    plans = [other for other in plans if _spent(other) != _spent(plan)]
    # The options differ only in their first cover, so a choice among the others is not in them.
    if len(plan) > 1 and plans[:1] == [(Take(),)] and chances[Take()] < options[0].chance:
        plans = [*_dearer_defences(view, plan), *plans]
    return plans[:MOST_ALTERNATIVES]


def _dearer_defences(view: View, plan: Plan) -> list[Plan]:
    """The cheapest way, if there is one, to change one cover of the plan for a dearer card."""
    covers = [move for move in plan if isinstance(move, Cover)]
    spare = set(view.hand).difference(cover.card for cover in covers)
    for card in cheapest_first(spare, view.trumps):
        for cover in covers:
            is_dearer = cost(card, view.trumps) > cost(cover.card, view.trumps)
            if is_dearer and view.beats(card, cover.target):
                return [tuple(Cover(cover.target, card) if m == cover else m for m in plan)]
    return []


def _cheapest_defence(view: View, cover: Cover) -> Plan:
    """The cover and the cheapest ones for the other open cards, or it alone if there are none."""
    return (cover, *(rest_of_defence(view, cover) or ()))


def _spent(plan: Plan) -> tuple[type, frozenset[object]]:
    return type(plan[0]), frozenset(card for move in plan for card in move.played)


class Earlier(NamedTuple):
    view: View
    cover: Cover


def before_last_cover(view: View) -> Earlier | None:
    """The view one move ago, if that move was the player's cover and cards are still open."""
    match view.history[-1:]:
        case [Played(seat, Cover(target, card) as cover)] if seat == view.seat and view.open_cards:
            bout = view.bout._replace(
                table=tuple(Pair(target) if pair.attack == target else pair for pair in view.table),
                open_cards=tuple(sorted((*view.open_cards, target))),
            )
            earlier = view._replace(
                hand=tuple(sorted((*view.hand, card))),
                hand_sizes=tuple(size + (s == seat) for s, size in enumerate(view.hand_sizes)),
                bout=bout,
                history=view.history[:-1],
            )
            return Earlier(earlier, cover)
    return None
