"""Why one way to meet an attack is better than another."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import fmean

from durak.coach.reasons.contrast import Claim, Contrast, how_often
from durak.engine import AnyMove, Attack, Cover, Take
from durak.search.forecast import Continuation
from durak.search.heuristics import full_defence, keeps_full_defence
from durak.text import later
from durak.text.words import card_name, card_names


def defence_claims(pair: Contrast) -> Iterator[Claim]:
    if isinstance(pair.worse, Take):
        yield from _needless_take(pair)
        return
    if isinstance(pair.worse, Cover) and not keeps_full_defence(pair.view, pair.worse):
        text = later("if you {worse}, you cannot beat the rest, and take that card back too")
        yield Claim("hopeless", 1.0, pair.say(text))
    if isinstance(pair.worse, Cover):
        yield from _known_throw(pair, pair.worse)
        yield from _likely_throw(pair, pair.worse)
    yield from _timely_take(pair) if isinstance(pair.better, Take) else _defence_fails(pair)


def _takes(pair: Contrast, line: Continuation) -> bool:
    return line.taker == pair.view.seat


def _heap(pair: Contrast, line: Continuation) -> int:
    return len(pair.view.bout.cards) + sum(len(each.move.played) for each in line.bout)


def _is_matched(pair: Contrast, move: AnyMove, line: Continuation) -> bool:
    """The move puts a new rank on the table, and a card of that rank is thrown in."""
    if not isinstance(move, Cover) or move.card.rank in pair.view.bout.ranks:
        return False
    throws = (each.move for each in line.bout if isinstance(each.move, Attack))
    return any(card.rank == move.card.rank for throw in throws for card in throw.cards)


def _known_throw(pair: Contrast, worse: Cover) -> Iterator[Claim]:
    view = pair.view
    is_new = worse.card.rank not in view.bout.ranks | {card.rank for card in pair.better.played}
    if not (is_new and view.bout.room):
        return
    hand = [card for card in view.hand if card != worse.card]
    others = [card for card in view.open_cards if card != worse.target]
    for seat in view.throwers:
        for card in sorted(pair.memory.held[seat]):
            if card.rank != worse.card.rank:
                continue
            share = fmean(card in line.cards_of(seat) for line in pair.worse_lines)
            defence = full_defence(view, hand, [*others, card])
            beaters = [own for own in hand if view.beats(own, card)]
            if defence is None:
                kind, weight = "known throw, take", 0.3
                text = later(
                    "if you {worse}, {name} can throw in the {card} that you know of, "
                    "and you would have to take"
                )
            elif pair.trumps_in(beaters) == beaters:
                kind, weight = "known throw, trump", 0.2
                text = later(
                    "if you {worse}, {name} can throw in the {card} that you know of, "
                    "and only a trump would beat it"
                )
            else:
                kind, weight = "known throw", 0.06
                text = later("if you {worse}, {name} can get rid of the {card} that you know of")
            if share >= 0.5:
                yield Claim(
                    kind, weight * share, pair.say(text, seat, card=card_name(card)), (card,)
                )


def _likely_throw(pair: Contrast, worse: Cover) -> Iterator[Claim]:
    if not isinstance(pair.better, Cover):
        return
    risk = fmean(_is_matched(pair, worse, line) for line in pair.worse_lines)
    safer = fmean(_is_matched(pair, pair.better, line) for line in pair.better_lines)
    if risk - safer < 0.15:
        return
    fields = {"card": card_name(pair.better.card), "often": how_often(risk)}
    if pair.better.card.rank in pair.view.bout.ranks:
        kind = "old rank"
        text = later("if you {worse}, that rank is thrown in {often}; {card} adds no new rank")
    else:
        kind = "likely throw"
        text = later("if you {worse}, that rank is thrown in {often}; on {card}, {seldom}")
    yield Claim(kind, 0.12 * (risk - safer), pair.say(text, seldom=how_often(safer), **fields))


def _defence_fails(pair: Contrast) -> Iterator[Claim]:
    takes = pair.count(lambda line: _takes(pair, line))
    if takes.swapped.differ_by(0.12):
        text = later("if you {worse}, you end up taking {often}; this way, {seldom}")
        fields = {"often": how_often(takes.worse), "seldom": how_often(takes.better)}
        yield Claim("defence fails", -0.15 * takes.gain, pair.say(text, **fields))


def _timely_take(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    failed = [line for line in pair.worse_lines if _takes(pair, line)]
    share, now = len(failed) / len(pair.worse_lines), pair.count(lambda line: _heap(pair, line))
    later_heap = round(fmean(_heap(pair, line) for line in failed)) if failed else 0
    if share >= 0.25 and later_heap > round(now.better):
        text = later(
            "if you {worse}, you still end up taking {often}, and about {more} cards, not {fewer}"
        )
        fields = {"often": how_often(share), "more": later_heap, "fewer": round(now.better)}
        yield Claim("futile defence", 0.25 * share, pair.say(text, **fields))
    if trumps := pair.trumps_in(view.bout.cards):
        text = later(
            "a take brings you {cards}, which would be discarded if you beat the attack off"
        )
        yield Claim(
            "gains trumps", 0.1 * len(trumps), pair.say(text, cards=card_names(trumps)), (*trumps,)
        )
    rank = view.open_cards[0].rank
    alike = sorted(card for card in (*view.hand, *view.bout.cards) if card.rank == rank)
    if len(alike) > 1:
        text = later("a take gives you {cards} to lead together later")
        yield Claim(
            "gains a set", 0.02 * len(alike), pair.say(text, cards=card_names(alike)), (*alike,)
        )


def _needless_take(pair: Contrast) -> Iterator[Claim]:
    takes = pair.count(lambda line: _takes(pair, line)).better
    if takes <= 0.55:
        text = later("if you take, you lose your turn to lead; this way you take {seldom}")
        yield Claim("needless take", 0.2 * (1 - takes), pair.say(text, seldom=how_often(takes)))
