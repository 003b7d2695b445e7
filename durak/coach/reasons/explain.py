"""Why one move is better than another, told by what happens next."""

from __future__ import annotations

from collections.abc import Sequence

from durak.coach.options import SEED
from durak.coach.reasons.attack import attack_claims
from durak.coach.reasons.contrast import Claim, Contrast, name_of
from durak.coach.reasons.defence import defence_claims
from durak.coach.reasons.ending import ending_claims
from durak.coach.reasons.hand import hand_claims
from durak.engine import AnyMove, Attack, Card, Cover, Pass, Played, Take, View
from durak.search.deadline import Expired
from durak.search.forecast import forecast
from durak.search.monte_carlo import Search
from durak.text import tr
from durak.text.words import card_name, card_names, move_name


def contrast(
    view: View, better: AnyMove, worse: AnyMove, names: Sequence[str], expired: Expired
) -> Contrast:
    better_lines, worse_lines = forecast(Search(view, SEED, expired), [better, worse])
    return Contrast(view, better, worse, better_lines, worse_lines, names)


def claims(pair: Contrast) -> list[Claim]:
    """All that speaks for the better move, the weightiest first."""
    found = [*attack_claims(pair), *hand_claims(pair), *ending_claims(pair)]
    if pair.view.seat == pair.view.defender:
        found += defence_claims(pair)
    return sorted(found, key=lambda claim: -claim.weight)


def reason_from(pair: Contrast) -> str:
    for claim in claims(pair):
        return claim.text
    worse = move_name(pair.worse, pair.view)
    return tr("if you {worse}, the games that the coach tried end worse", worse=worse)


def refutation(view: View, line: Sequence[Played], is_drawn: bool, names: Sequence[str]) -> str:
    """What goes wrong in a solved ending. `line` is best play, starting with the worse move."""
    worse = move_name(line[0].move, view)
    if len(view.active) > 2:
        if is_drawn:
            return tr("if you {worse}, the other team can hold a draw", worse=worse)
        return tr("if you {worse}, the other team can force a win", worse=worse)
    (rival,) = (seat for seat in view.active if seat != view.seat)
    fields = {"worse": worse, "name": name_of(view, rival, names)}
    replies = [each.move for each in line if each.seat == rival]
    reply = next((move for move in replies if move != Pass()), None)
    may_throw = isinstance(line[0].move, Cover | Take) and view.bout.room > 0
    is_throw = may_throw and replies[:1] == [reply]
    end = tr("holds the draw") if is_drawn else tr("goes out first")
    match reply:
        case Cover(target, card) if line[0].move.played == (target,):
            answer = tr("beats it with {card}", card=card_name(card))
        case Cover(target, card):
            answer = tr(
                "beats {target} with {card}", target=card_name(target), card=card_name(card)
            )
        case Take():
            answer = tr("takes")
        case Attack(cards) if is_throw:
            answer = tr("throws in {cards}", cards=card_names(cards))
        case Attack(cards):
            answer = tr("attacks with {cards}", cards=card_names(cards))
        case None:
            return tr("if you {worse}, {name} {end}", end=end, **fields)
        case _:
            answer = tr("transfers")
    if not is_drawn and (stuck := _never_played(view, line)):
        return tr(
            "if you {worse}, {name} {answer}, and best play leaves you holding {cards}",
            answer=answer,
            cards=card_names(stuck),
            **fields,
        )
    return tr("if you {worse}, {name} {answer} and {end}", answer=answer, end=end, **fields)


def _never_played(view: View, line: Sequence[Played]) -> list[Card]:
    """Those of the player's cards that stay in the hand to the end, if they are few."""
    played = {card for each in line if each.seat == view.seat for card in each.move.played}
    left = [card for card in view.hand if card not in played]
    return left if len(left) <= 3 else []
