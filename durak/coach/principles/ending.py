"""Principles for the last cards of the talon, and for the ending."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from durak.coach.principles.principle import Claim, Setup, principle
from durak.engine import HAND_SIZE, Attack, Cover, Pass, Played, Show, Take, Transfer
from durak.text import later, tr

if TYPE_CHECKING:
    from durak.coach.contrast import Contrast


@principle(
    "last-draw",
    later("Count the last draw"),
    later(
        "When the talon is short, count who will draw the trump at its bottom. The leader draws "
        "first and the defender last, each up to six cards. One card more or fewer in this bout "
        "can make that trump yours."
    ),
    Setup("7C 7D 6S QC KD 8H / 8D 9S JC JD AS 10H", talon=2, trump_card="AH"),
)
def last_draw(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not 0 < view.talon_size <= 2 * HAND_SIZE:
        return
    draws = pair.shares(lambda line: line.draws_trump_card)
    if draws.gain > 0 and draws.better >= 0.5:
        text = later("you draw the face-up trump, {card}, {this}; if you {other}, {that}")
        # Two defences spend as many cards, so the draw is only a side effect of their difference.
        weight = 1 if pair.both_cover else 1 + 6 * draws.gain
        yield Claim(weight, pair.say(text, card=view.trump_card, **draws.words))


@principle(
    "plan-the-ending",
    later("Play the ending out"),
    later(
        "With the talon gone, work out the other hand and plan to your last card. What is not "
        "yours and not discarded is theirs. Count their trumps, lead what they cannot beat while "
        "it keeps you the lead, and leave for last a card that you can be rid of."
    ),
    Setup("7C AS / 8C 9D"),
)
def plan_the_ending(pair: Contrast) -> Iterator[Claim]:
    if pair.refutation is None:
        return
    view, (line, is_drawn) = pair.view, pair.refutation
    theirs = [each for each in line if not view.rules.same_side(each.seat, view.seat)]
    first = next((each for each in theirs if each.move != Pass()), Played(view.defender, Pass()))
    seat, reply = first.seat, first.move
    played = {card for each in line if each.seat == view.seat for card in each.move.played}
    stuck = [card for card in view.hand if card not in played]
    if is_drawn:
        end = tr("it is only a draw")
    elif 0 < len(stuck) <= 2:
        end = pair.say(later("you are left with {stuck}"), stuck=stuck)
    else:
        end = tr("you lose")
    match reply:
        case Cover():
            text = later("if you {other}, {name} covers with {reply}, and {end}")
        case Attack():
            text = later("if you {other}, {name} plays {reply}, and {end}")
        case Take():
            text = later("if you {other}, {name} takes, and {end}")
        case Transfer() | Show():
            text = later("if you {other}, {name} transfers, and {end}")
        case _:
            text = later("if you {other}, {end}")
    yield Claim(10, pair.say(text, seat, reply=list(reply.revealed), end=end))
