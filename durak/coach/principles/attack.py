"""Principles for whoever leads or throws in."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from durak.coach.principles.principle import Claim, Setup, principle
from durak.engine import HAND_SIZE, Card, Pass, Rank
from durak.engine.seats import drawing_order
from durak.search.heuristics import full_defence
from durak.text import later

if TYPE_CHECKING:
    from durak.coach.contrast import Contrast


@principle(
    "throw-in",
    later("Throw in what you can spare"),
    later(
        "Throw in every plain card that you can spare. It leaves your hand without costing a "
        "turn, the defender has one more card to beat or to take, and while the talon lasts you "
        "draw a new one, which may be a trump."
    ),
    Setup("6C 7D JS QC KD QH / 7C 8D 9S 10S JD 8H", talon=20, moves="attack 6C, cover 6C 7C"),
)
def throw_in(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not pair.throws_more or pair.trumps_in(pair.shed):
        return
    order = drawing_order(view.active, view.bout.opener, view.defender)
    earlier = (view.hand_sizes[seat] for seat in order[: order.index(view.seat)])
    is_any_left = view.talon_size > sum(max(HAND_SIZE - size, 0) for size in earlier)
    draws = is_any_left and len(view.hand) - len(pair.cards) < HAND_SIZE
    if view.taken:
        text = later("{name} is taking anyway, so this is a free chance to shed what you can spare")
    elif draws and pair.shed[-1].rank <= Rank.TEN:
        text = later("low plain cards are little use to keep, and the talon may bring better")
    else:
        text = later("each card thrown in is one fewer for you, and one more for {name} to beat")
    yield Claim(2.5, pair.say(text))


@principle(
    "weak-spot",
    later("Attack the weak spot"),
    later(
        "Attack with what the defender will find hard to beat. Remember the cards that they "
        "took, and the high cards that have gone. A card that draws a trump weakens them for the "
        "ending, and one that makes them take costs them their lead."
    ),
    Setup("7C 8S 8H KC AD QH / 8C 9C 9D 10D JC 7H", talon=6, known="8C 9C 9D 10D JC 7H"),
)
def weak_spot(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if not pair.is_attack or view.taken:
        return
    may_hold = pair.may_hold(view.defender)

    def answers(card: Card) -> list[Card]:
        return [answer for answer in may_hold if view.beats(answer, card)]

    def needs_trump(card: Card) -> bool:
        return card.suit != view.trumps and not pair.plain_in(answers(card))

    is_single = len(pair.cards) == 1
    for card in pair.shed:
        if not answers(card) and all(map(answers, pair.other_cards)):
            one = later("{name} has nothing that beats it, as the cards seen so far show")
            text = one if is_single else later("{name} has nothing that beats {card}")
            yield Claim(6, pair.say(text, card=card))
        elif needs_trump(card) and not any(map(needs_trump, pair.other_cards)):
            one = later("{name} has no higher card in that suit, so beating it costs a trump")
            many = later("{name} has no higher card in that suit, so beating {card} costs a trump")
            yield Claim(4, pair.say(one if is_single else many, card=card))
    known = pair.plain_in(sorted(pair.memory.held[view.defender]))
    easy = [cover.card for cover in full_defence(view, known, pair.kept) or ()]
    if easy and not any(view.beats(answer, card) for answer in known for card in pair.shed):
        text = later("{name} is known to hold {easy}, and would beat {kept} with ease")
        yield Claim(3.2 if pair.shed else 2, pair.say(text, easy=easy))
    if not pair.shed:
        return
    takes = pair.shares(lambda line: line.taker == view.defender)
    if takes.gain > 0:
        if isinstance(pair.other[0], Pass):
            text = later("press on, and {name} takes {this} and loses the lead")
        else:
            text = later("it is harder to beat, so {name} takes {this}; if you {other}, {that}")
        yield Claim(1 + 3 * takes.gain, pair.say(text, **takes.words))
    trumps = pair.shares(
        lambda line: line.taker is None and bool(pair.trumps_in(line.cards_of(view.defender)))
    )
    if trumps.gain > 0:
        text = later("this makes {name} spend a trump {this}; if you {other}, {that}")
        yield Claim(1 + 2.5 * trumps.gain, pair.say(text, **trumps.words))
