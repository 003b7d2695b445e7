"""Why one way to attack, or to hand an attack on, is better than another."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import fmean

from durak.coach.reasons.contrast import Claim, Contrast, how_often
from durak.engine import Attack, Cover, Pass, Played, Rank, Show, Transfer
from durak.text import later
from durak.text.words import card_name, card_names, decimal


def attack_claims(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    if view.seat == view.defender and not isinstance(pair.better, Transfer | Show):
        return
    defender = view.bout.roles.next_defender if view.seat == view.defender else view.defender
    if not view.taken:
        yield from _forces_take(pair, defender)
        yield from _draws_trump(pair, defender)
    if view.seat != view.defender:
        yield from _all_at_once(pair, defender)
        yield from _sheds(pair)
        yield from _gift(pair, defender)
        yield from _known_cover(pair, defender)


def _forces_take(pair: Contrast, defender: int) -> Iterator[Claim]:
    view, memory = pair.view, pair.memory
    takes = pair.count(lambda line: line.taker == defender)
    if not takes.differ_by(0.12):
        return
    may_hold = memory.held[defender] | (memory.unseen if memory.unseen_in_hand[defender] else set())
    for card in pair.better.played:
        if not any(view.beats(other, card) for other in may_hold):
            text = later("{name} cannot beat {card}, but if you {worse}, takes {seldom}")
            said = pair.say(text, defender, card=card_name(card), seldom=how_often(takes.worse))
            yield Claim("unbeatable", 0.16 * takes.gain, said, (card,))
    if isinstance(pair.worse, Pass) and takes.worse < 0.05:
        text = later("it makes {name} take {often}; if you {worse}, the attack is beaten off")
    else:
        text = later("{name} then takes {often}; if you {worse}, {seldom}")
    fields = {"often": how_often(takes.better), "seldom": how_often(takes.worse)}
    yield Claim("forces a take", 0.15 * takes.gain, pair.say(text, defender, **fields))


def _draws_trump(pair: Contrast, defender: int) -> Iterator[Claim]:
    spent = pair.count(
        lambda line: line.taker is None and bool(pair.trumps_in(line.cards_of(defender)))
    )
    if spent.differ_by(0.12):
        text = later("it costs {name} a trump {often}; if you {worse}, {seldom}")
        fields = {"often": how_often(spent.better), "seldom": how_often(spent.worse)}
        yield Claim("draws a trump", 0.14 * spent.gain, pair.say(text, defender, **fields))


def _all_at_once(pair: Contrast, defender: int) -> Iterator[Claim]:
    view = pair.view
    is_part = pair.better.played and set(pair.better.played) < set(pair.worse.played)
    if is_part and view.rules.throw_in_after_take and not view.taken:
        rest = pair.only_in(pair.worse, pair.better)
        text = later("if you {worse}, {name} sees it all before answering; {cards} can wait")
        yield Claim("all at once", 0.02, pair.say(text, defender, cards=card_names(rest)), (*rest,))


def _sheds(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    shed = pair.count(lambda line: len(line.cards_of(view.seat)))
    if not shed.differ_by(0.3):
        return
    kept = pair.only_in(pair.better, pair.worse)
    if view.table and set(pair.worse.played) < set(pair.better.played):
        if view.talon_size and len(view.hand) - len(pair.better.played) < 6:
            text = later(
                "if you {worse}, you keep {cards} when you could draw afresh from the talon"
            )
        else:
            text = later("if you {worse}, you still have {cards} to get rid of")
        yield Claim("stuck", 0.05 * shed.gain, pair.say(text, cards=card_names(kept)), (*kept,))
        return
    text = later("you shed {more} cards in this bout on average; if you {worse}, only {fewer}")
    fields = {"more": decimal(shed.better), "fewer": decimal(shed.worse)}
    yield Claim("sheds", 0.05 * shed.gain, pair.say(text, **fields))


def _gift(pair: Contrast, defender: int) -> Iterator[Claim]:
    view = pair.view
    given = pair.only_in(pair.worse, pair.better)
    good = [card for card in given if card.suit == view.trumps or card.rank >= Rank.QUEEN]
    taken = 1.0 if view.taken else pair.count(lambda line: line.taker == defender).worse
    if good and view.taken:
        text = later("if you {worse}, {name} gets {cards} to use against you")
    elif good and taken >= 0.4:
        text = later("if you {worse}, {name} takes {often}, and has {cards} to use against you")
    else:
        return
    weight = taken * (0.2 if pair.trumps_in(good) else 0.05)
    said = pair.say(text, defender, cards=card_names(good), often=how_often(taken))
    yield Claim("gift", weight, said, (*good,))


def _known_cover(pair: Contrast, defender: int) -> Iterator[Claim]:
    """The worse attack lets the defender be rid of a plain card that is known to be there."""
    if not isinstance(pair.worse, Attack) or pair.view.taken:
        return
    for card in sorted(pair.memory.held[defender]):
        for target in pair.only_in(pair.worse, pair.better):
            cover = Played(defender, Cover(target, card))
            used = fmean(cover in line.bout for line in pair.worse_lines)
            if used >= 0.6 and card.suit != pair.view.trumps:
                text = later("if you {worse}, {name} can beat it with the {card} that you know of")
                said = pair.say(text, defender, card=card_name(card))
                yield Claim("known cover", 0.04 * used, said, (card, target))
