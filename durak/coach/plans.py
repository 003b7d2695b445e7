"""Plans: a move or a whole defence, the plans to compare it with, and their names."""

from collections.abc import Sequence
from typing import NamedTuple

from durak.coach.options import Option
from durak.engine import AnyMove, Attack, Cover, Pair, Pass, Played, Show, Take, Transfer, View
from durak.search.ending import LOSS, Ending, full_budget
from durak.search.heuristics import cheapest_first, cost, matching_cards, rest_of_defence
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order
from durak.text import later, tr
from durak.text.spoken import listed
from durak.text.words import card_name, card_names, move_name, pass_word

MOST_ALTERNATIVES = 3

Plan = tuple[AnyMove, ...]
"""The moves that a player makes in a row, before anyone else moves."""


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


def instruction(plan: Plan, view: View) -> str:
    """A plan as an order. These begin with a capital, which parts them from the moves' names."""
    cards = card_names(card for move in plan for card in move.revealed)
    match plan:
        case [Cover(target), Cover(second_target, second)]:
            return tr(
                "Cover {target} with {card} and {second_target} with {second}",
                target=card_name(target),
                card=card_names(plan[0].played),
                second_target=card_name(second_target),
                second=card_name(second),
            )
        case [Cover(), *_, Take()]:
            return tr("Cover with {cards}, then take", cards=cards)
        case [Cover()]:
            return tr("Cover with {cards}", cards=cards)
        case [Cover(), *_]:
            return tr("Cover them all with {cards}", cards=cards)
        case [Attack(thrown)] if len(thrown) < min(len(matching_cards(view)), view.bout.room):
            return tr("Throw in only {cards}", cards=cards)
        case [Attack()] if view.table:
            return tr("Throw in {cards}", cards=cards)
        case [Attack([_, _])]:
            return tr("Lead the pair {cards}", cards=cards)
        case [Attack()]:
            return tr("Lead {cards}", cards=cards)
        case [Transfer()]:
            return tr("Transfer with {cards}", cards=cards)
        case [Show()]:
            return tr("Transfer by showing {cards}", cards=cards)
        case [Pass()] if pass_word(view) == tr("Pass"):
            return tr("Throw nothing in")
        case [Pass()]:
            return tr('Say "{word}"', word=pass_word(view))
        case _:
            return tr("Take now")


def plan_name(plan: Plan, view: View) -> str:
    """A plan as it follows "Better:". A defence names each cover with the card that it beats."""
    if not plan[1:]:
        return move_name(plan[0], view)
    covers = [move for move in plan if isinstance(move, Cover)]
    pairs = [
        tr("{target} with {card}", target=card_name(each.target), card=card_name(each.card))
        for each in covers
    ]
    text = later("cover {pairs}") if len(covers) == len(plan) else later("cover {pairs}, then take")
    return tr(text, pairs=listed(pairs))


def alternative_name(plan: Plan, view: View) -> str:
    """A plan as it follows "if you"."""
    if isinstance(plan[0], Cover):
        return tr("cover with {cards}", cards=card_names(c for move in plan for c in move.played))
    return tr("pass") if isinstance(plan[0], Pass) else move_name(plan[0], view)
