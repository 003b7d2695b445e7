"""Why the hand that one move leaves is better than what another leaves."""

from __future__ import annotations

from collections.abc import Iterator

from durak.coach.reasons.contrast import Claim, Contrast, how_often
from durak.engine import Card, Take
from durak.search.forecast import Continuation
from durak.search.heuristics import cheapest_first
from durak.text import later
from durak.text.words import card_name, card_names


def hand_claims(pair: Contrast) -> Iterator[Claim]:
    for claims in (_goes_out, _trump_card, _spends_trumps, _next_defence, _weaker_card, _splits):
        yield from claims(pair)


def _goes_out(pair: Contrast) -> Iterator[Claim]:
    out = pair.count(lambda line: line.is_out)
    if out.differ_by(0.15):
        text = later("you go out in this bout {often}; if you {worse}, {seldom}")
        fields = {"often": how_often(out.better), "seldom": how_often(out.worse)}
        yield Claim("goes out", 0.4 * out.gain, pair.say(text, **fields))


def _trump_card(pair: Contrast) -> Iterator[Claim]:
    draws, card = pair.count(lambda line: line.draws_trump_card), pair.view.trump_card
    if draws.differ_by(0.2):
        text = later("you draw the {card} from under the talon {often}; if you {worse}, {seldom}")
        fields = {"often": how_often(draws.better), "seldom": how_often(draws.worse)}
        weight = (0.1 + 0.01 * card.rank) * draws.gain
        yield Claim("trump card", weight, pair.say(text, card=card_name(card), **fields))


def _spends_trumps(pair: Contrast) -> Iterator[Claim]:
    view = pair.view

    def lost(line: Continuation) -> int:
        return 0 if line.taker == view.seat else len(pair.trumps_in(line.cards_of(view.seat)))

    gap, needs = -pair.count(lost).gain, pair.count(lambda line: lost(line) > 0)
    spent = pair.trumps_in(pair.only_in(pair.worse, pair.better))
    if spent and not pair.trumps_in(pair.better.played) and gap >= 0.3:
        left = [card for card in pair.trumps_in(view.hand) if card not in pair.worse.played]
        takes = pair.count(lambda line: line.takes_next)
        fields = {"often": how_often(takes.worse), "seldom": how_often(takes.better)}
        if takes.swapped.differ_by(0.08):
            kind = "trump missed"
            text = later(
                "if you {worse}, you are a trump short, and take the next attack {often}; "
                "this way, {seldom}"
            )
        elif not left:
            kind = "last trump"
            text = later(
                "if you {worse}, your last trump goes, and with it your answer to any suit"
            )
        else:
            kind = "spends a trump"
            text = later(
                "if you {worse}, that is one trump fewer for the ending, which trumps decide"
            )
        yield Claim(kind, 0.14 * gap, pair.say(text, **fields))
    elif needs.swapped.differ_by(0.15) and not pair.trumps_in(pair.better.played):
        text = later("if you {worse}, this bout costs you a trump {often}; this way, {seldom}")
        fields = {"often": how_often(needs.worse), "seldom": how_often(needs.better)}
        yield Claim("costs a trump", 0.13 * gap, pair.say(text, **fields))


def _next_defence(pair: Contrast) -> Iterator[Claim]:
    takes = pair.count(lambda line: line.takes_next)
    if not takes.swapped.differ_by(0.1):
        return
    fields = {"often": how_often(takes.worse), "seldom": how_often(takes.better)}
    if kept := pair.only_in(pair.worse, pair.better):
        text = later(
            "if you {worse}, you take the next attack {often}; with {cards} kept, {seldom}"
        )
    else:
        text = later("if you {worse}, you take the next attack {often}; this way, {seldom}")
    said = pair.say(text, cards=card_names(kept), **fields)
    yield Claim("next defence", -0.13 * takes.gain, said)


def _weaker_card(pair: Contrast) -> Iterator[Claim]:
    """One card for another: count what each would beat, among those that may yet be led."""
    view, memory = pair.view, pair.memory
    shed, spent = pair.only_in(pair.better, pair.worse), pair.only_in(pair.worse, pair.better)
    if not spent or isinstance(pair.better, Take):
        return
    about = memory.unseen.union(*(memory.held[seat] for seat in pair.opponents))

    def beaten_by(card: Card) -> int:
        return sum(view.beats(card, other) for other in about)

    strong = cheapest_first(spent, view.trumps)[-1]
    fields = {"card": card_name(strong), "more": beaten_by(strong)}
    if not shed and beaten_by(strong) >= 3:
        text = later(
            "if you {worse}, you give up {card}, which beats {more} of the cards still out"
        )
        yield Claim(
            "gives up", 0.008 * min(beaten_by(strong), 6), pair.say(text, **fields), (strong,)
        )
    elif shed:
        weak = cheapest_first(shed, view.trumps)[0]
        gap = beaten_by(strong) - beaten_by(weak)
        if gap >= 2:
            text = later(
                "if you {worse}, you keep {weak}, which beats {fewer} of the cards still out; "
                "{card} beats {more}"
            )
            said = pair.say(text, weak=card_name(weak), fewer=beaten_by(weak), **fields)
            yield Claim("weaker card", 0.008 * min(gap, 6), said, (weak, strong))


def _splits(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    for card in pair.only_in(pair.worse, pair.better):
        alike = [other for other in view.hand if other.rank == card.rank]
        is_whole = not set(alike) & set(pair.better.played)
        if view.seat == view.defender and len(alike) > 1 and is_whole:
            text = later("if you {worse}, you split {cards}, which can be led together")
            said = pair.say(text, cards=card_names(alike))
            yield Claim("splits a set", 0.012 * len(alike), said, (*alike,))
