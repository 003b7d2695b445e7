"""Principles about the hand that a move leaves, in attack and in defence alike."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from durak.coach.principles.principle import Claim, Setup, principle
from durak.engine import Card, Rank
from durak.text import later, trn

if TYPE_CHECKING:
    from durak.coach.contrast import Contrast


@principle(
    "low-cards",
    later("Spend low cards first"),
    later(
        "When a low card will do, play it and keep the high one. A low card beats almost nothing, "
        "so it only gets harder to be rid of. Every high card that you keep is one more attack "
        "that you can beat off without a trump."
    ),
    Setup("6C QD KS AC QH 8H / 7D 8S 9C JD 10S 7H", talon=20),
)
def low_cards(pair: Contrast) -> Iterator[Claim]:
    shed, kept = pair.shed, pair.kept
    if not (shed and kept) or pair.trumps_in(shed + kept):
        return
    is_lower = all(low.rank <= high.rank for low, high in zip(shed[::-1], kept[::-1], strict=False))
    if not (is_lower and shed[-1].rank < kept[-1].rank):
        return
    if pair.both_cover:
        text = later("cover as cheaply as you can, and keep {kept} for a stronger attack")
    elif not pair.is_attack:
        return
    elif shed[0].rank == min(card.rank for card in pair.plain_in(pair.view.hand)):
        text = later("your lowest plain cards are the least use in defence, so shed them first")
    else:
        text = later("hold {kept} back, as higher cards are more use in defence")
    yield Claim(2 + 0.1 * (kept[-1].rank - shed[-1].rank), pair.say(text))


@principle(
    "pairs",
    later("Play in pairs"),
    later(
        "Collect cards of one rank, and lead them together. A pair sheds two cards in one turn, "
        "and the defender must find an answer to both. So do not split a pair when a lone card "
        "will do."
    ),
    Setup("8C 8D 7S 10C QD KH / 7D 9S JC JD AS 8H", talon=12),
)
def pairs(pair: Contrast) -> Iterator[Claim]:
    view = pair.view

    def set_of(card: Card) -> list[Card]:
        """Its rank in the hand. While the talon lasts, a trump is not there to be led."""
        alike = [other for other in view.hand if other.rank == card.rank]
        return pair.plain_in(alike) if view.talon_size else alike

    def split_by(cards: list[Card]) -> list[list[Card]]:
        sets = (set_of(card) for card in cards if card in set_of(card))
        return [each for each in sets if not set(each) <= set(cards)]

    if pair.is_lead and len(pair.cards) > len(pair.other_cards):
        text = later("cards of one rank leave together, and {name} must beat every one")
        yield Claim(3, pair.say(text))
    elif pair.is_lead and len(set_of(pair.cards[0])) > max(len(set_of(pair.other_cards[0])), 1):
        rest = pair.plain_in(card for card in set_of(pair.cards[0]) if card not in pair.cards)
        if rest and view.limit > len(pair.cards):
            text = later("you can throw in {rest} after it, so one lead sheds more than one card")
            yield Claim(2.5, pair.say(text, rest=rest))
    elif pair.kept and not split_by(pair.cards) and (split := split_by(pair.other_cards)):
        text = later("this keeps {alike} together, to be led in one go later")
        yield Claim(1.8, pair.say(text, alike=split[0]))
    if pair.takes and len(view.open_cards) == len(view.bout.cards):
        led = view.open_cards[0]
        if own := pair.plain_in(set_of(led)):
            text = later("{led} will join your {own}, and you can lead them together later")
            yield Claim(3.6 if own[1:] else 1.9, pair.say(text, led=led, own=own))


@principle(
    "keep-guards",
    later("Keep a defence"),
    later(
        "Keep the cards that you will need to beat off the next attack. A high card in each suit "
        "saves you a trump or a take. Do not throw one in just because it matches, least of all "
        "to a player who is taking and will get to use it."
    ),
    Setup("AC AS 9D 10C QC QD / 6C 7D 8D 10S JS 6D", talon=12, moves="attack AC, take"),
)
def keep_guards(pair: Contrast) -> Iterator[Claim]:
    view, kept = pair.view, pair.plain_in(pair.kept)
    high = [card for card in kept if card.rank >= Rank.JACK]
    if high and not pair.shed:
        invited = [card for card in pair.lets_in(high) if card.rank == high[0].rank]
        if pair.cards:
            text = later("hold {high} back, so that you have a high card left to defend with")
        elif view.taken:
            text = later("{name} is taking, so keep {high} for your defence and make no gift")
        elif pair.takes and invited:
            text = later("covering would use up {high}, and could bring in {invited} as well")
        elif pair.takes:
            text = later("covering would use up {high}, which you need for the next attack")
        else:
            text = later("keep {high}, as high cards are worth more in your own defence")
        yield Claim(3 if view.taken else 2.2, pair.say(text, high=high, invited=invited))
    suits_left = {card.suit for card in pair.hand_without(pair.other_cards)}
    suits_kept = {card.suit for card in pair.hand_without(pair.cards)}
    for card in kept:
        is_guard = card.suit not in suits_left and card.rank >= Rank.NINE
        if is_guard and suits_left < suits_kept and not pair.takes:
            text = later("keep {card}, or a lead in that suit will cost you a trump or a take")
            yield Claim(1.7, pair.say(text, card=card))
    if high and (takes := pair.shares(lambda line: line.takes_next)).gain < 0:
        text = later(
            "keep {high}, and you have to pick up the next attack {this}; otherwise, {that}"
        )
        yield Claim(1 - 3 * takes.gain, pair.say(text, high=high, **takes.words))


@principle(
    "save-trumps",
    later("Save your trumps"),
    later(
        "Spend plain cards before trumps, and low trumps before high ones. Once the talon is gone "
        "nobody draws another, and whoever has the last trumps can beat anything and lead what "
        "cannot be beaten. Count them as they go."
    ),
    Setup("9C 7D 8S JS 10D 7H / KC QH 6D 7S 10S JD", talon=20, moves="attack 9C"),
)
def save_trumps(pair: Contrast) -> Iterator[Claim]:
    view, spent, saved = pair.view, pair.trumps_in(pair.shed), pair.trumps_in(pair.kept)
    on_table = pair.trumps_in(view.bout.cards)
    if pair.takes and on_table:
        one = later("the trump on the table, {trumps}, is worth picking up")
        many = later("the trumps on the table, {trumps}, are worth picking up")
        text = many if on_table[1:] else one
        yield Claim(3, pair.say(text, trumps=on_table))
    if not saved or len(spent) > len(saved) or (spent and spent[-1] > saved[-1]):
        return
    others = pair.may_hold(*(seat for seat in view.active if seat != view.seat))
    theirs = pair.trumps_in(others)
    is_top = all(card < saved[-1] for card in theirs)
    weight = 3.5
    if len(spent) == len(saved):
        weight, text = 2.5, later("spend the lower trump, and keep {saved} for a harder moment")
        if pair.trumps_in(pair.hand_without(pair.cards))[0] < spent[-1]:
            text = later("{top} is too good a trump to spend here; keep it for a harder moment")
    elif view.taken:
        text = later("{name} is taking, so throwing in {top} would only give away a trump")
    elif pair.takes and view.talon_size:
        text = later(
            "you would have to trump this with {saved}, and trumps are worth more at the end"
        )
    elif pair.trumps_in(view.hand) == saved[-1:]:
        text = later("{top} is your only trump; keep it for an attack that nothing else beats")
    elif view.talon_size:
        text = later("save the trump {top} for when the talon is gone, as trumps decide the ending")
    elif is_top:
        text = later("keep the trump {top} for the end, as nobody else has a higher one")
    elif not pair.memory.unseen_out_of_play:
        text = later("keep the trump {top}, as the talon is gone and the others still hold {count}")
    else:
        text = later("keep the trump {top}, since there are no more to draw")
    count = trn("{n} trump", "{n} trumps", len(theirs))
    yield Claim(weight, pair.say(text, saved=saved, top=saved[-1], count=count))
