"""Plans, players and frequencies in the coach's words."""

from __future__ import annotations

from collections.abc import Sequence

from durak.engine import AnyMove, Attack, Cover, Pass, Show, Take, Transfer, View
from durak.search.heuristics import matching_cards
from durak.text import later, tr, trn
from durak.text.words import card_name, card_names, move_name, pass_word, short_move_name

MOST_STEPS = 4

Plan = tuple[AnyMove, ...]
"""The moves that a player makes in a row, before anyone else moves."""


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


def alternative_name(plan: Plan, view: View) -> str:
    """A plan as it follows "if you"."""
    if isinstance(plan[0], Cover):
        return tr("cover with {cards}", cards=card_names(c for move in plan for c in move.played))
    return tr("pass") if isinstance(plan[0], Pass) else move_name(plan[0], view)


def name_of(view: View, seat: int, names: Sequence[str]) -> str:
    if names:
        return names[seat]
    return tr("your opponent") if len(view.active) == 2 else tr("seat {number}", number=seat)


def how_often(share: float) -> str:
    """A share as "6 times in 10". It never says always or never, as the lines are samples."""
    times = round(10 * share)
    if times in (0, 10):
        return tr("almost always") if times else tr("hardly ever")
    return trn("{n} time in 10", "{n} times in 10", times)


def even_share(view: View) -> float:
    """The chance not to lose that each of those still in would have, if all stood alike."""
    return 0.5 if view.rules.teams else 1 - 1 / len(view.active)


def line_in_short(own: Sequence[AnyMove], view: View, is_drawn: bool) -> list[str]:
    """Ways to tell a certain result by the player's own moves in its line, the longest first."""
    steps = [short_move_name(move, view) for move in own if not isinstance(move, Pass)]
    if is_drawn:
        text, bare = later("A sure draw; your moves could be {steps}"), tr("It is a sure draw.")
    else:
        text, bare = later("A sure win; your moves could be {steps}"), tr("You cannot lose.")
    told = [
        tr(text, steps=tr(", then ").join(steps[:count]))
        + ("." if count == len(steps) else tr(", and so on."))
        for count in range(min(len(steps), MOST_STEPS), 1, -1)
    ]
    return [*told, bare]
