"""Principles for whoever leads or throws in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from durak.coach.principles.principle import Claim, Setup, principle
from durak.engine import HAND_SIZE, Card, Pass, Rank
from durak.engine.seats import drawing_order
from durak.search.heuristics import full_defence, matching_cards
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
    held_back = pair.trumps_in(card for card in matching_cards(view) if card not in pair.cards)
    card = pair.shed[-1]
    higher = sorted(c for c in pair.plain_in(pair.may_hold(view.defender)) if view.beats(c, card))
    if held_back and not pair.trumps_in(pair.cards):
        text = later("a plain card can be spared, but a trump is worth more, so keep {held_back}")
    elif view.taken:
        text = later("{name} is taking anyway, so this is a free chance to shed what you can spare")
    elif draws and pair.shed[-1].rank <= Rank.TEN:
        text = later("low plain cards are little use to keep, and the talon may bring better")
    elif not view.talon_size:
        text = later(
            "with the talon gone, each card that you throw in brings you nearer to going out"
        )
    elif 0 < len(higher) <= 3:
        text = later("only {higher} or a trump can beat {card}, so {name} must spend one or take")
    else:
        text = later("each card thrown in is one fewer for you, and one more for {name} to beat")
    yield Claim(2.5, pair.say(text, held_back=held_back, card=card, higher=higher))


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
    if pair.is_attack and not pair.view.taken:
        yield from _cannot_be_beaten(pair)
        yield from _costs_a_trump(pair)
        yield from _avoids_a_known_cover(pair)
        yield from _is_taken_more_often(pair)
        yield from _draws_a_trump_more_often(pair)


def _answers(pair: Contrast, card: Card) -> list[Card]:
    """What the defender may hold that beats the card."""
    return [held for held in pair.may_hold(pair.view.defender) if pair.view.beats(held, card)]


def _cannot_be_beaten(pair: Contrast) -> Iterator[Claim]:
    if not all(_answers(pair, card) for card in pair.other_cards):
        return
    for card in pair.shed:
        if not _answers(pair, card):
            text = later("{name} has nothing that beats it, as the cards seen so far show")
            if len(pair.cards) > 1:
                text = later("{name} has nothing that beats {card}")
            elif card == Card(Rank.ACE, pair.view.trumps):
                text = later("nothing beats the ace of trumps, so {name} has to take")
            yield Claim(6, pair.say(text, card=card))


def _costs_a_trump(pair: Contrast) -> Iterator[Claim]:
    """That is no gain if the defender goes out with it, or if the other lead costs one too."""
    view = pair.view

    def needs_trump(card: Card) -> bool:
        return card.suit != view.trumps and not pair.plain_in(_answers(pair, card))

    is_last = not view.talon_size and view.hand_sizes[view.defender] == 1
    if is_last or any(map(needs_trump, pair.other_cards)) or pair.trumps_in(pair.other_cards):
        return
    for card in pair.shed:
        if _answers(pair, card) and needs_trump(card):
            text = later("{name} has no higher card in that suit, so beating it costs a trump")
            if card.rank == Rank.ACE:
                text = later("only a trump beats an ace, so {name} must spend one or take")
            elif len(pair.cards) > 1:
                text = later(
                    "{name} has no higher card in that suit, so beating {card} costs a trump"
                )
            yield Claim(4, pair.say(text, card=card))


def _avoids_a_known_cover(pair: Contrast) -> Iterator[Claim]:
    view = pair.view
    known = pair.plain_in(sorted(pair.memory.held[view.defender]))
    easy = [cover.card for cover in full_defence(view, known, pair.kept) or ()]
    if easy and not any(view.beats(answer, card) for answer in known for card in pair.cards):
        text = later("{name} is known to hold {easy}, and would beat {kept} with ease")
        yield Claim(3.2 if pair.shed else 2, pair.say(text, easy=easy))


def _is_taken_more_often(pair: Contrast) -> Iterator[Claim]:
    def fewest_answers(cards: Iterable[Card]) -> int:
        return min(len(_answers(pair, card)) for card in cards)

    if not pair.shed:
        return
    takes = pair.shares(lambda line: line.taker == pair.view.defender)
    sheds_more = len(pair.shed) > len(pair.kept)
    is_harder = sheds_more or fewest_answers(pair.shed) < fewest_answers(pair.kept)
    if takes.gain > 0 and takes.better >= 0.4 and is_harder:
        beaters = sorted(_answers(pair, pair.shed[0]))
        if len(pair.cards) == 1 and 0 < len(beaters) <= 3:
            text = later("only {beaters} can beat it, so a good defender takes {this}")
        elif isinstance(pair.other[0], Pass):
            text = later("press on, as here a good defender gives up {this}, and loses the lead")
        else:
            text = later(
                "it is harder to beat, so a good defender takes {this}; if you {other}, {that}"
            )
        yield Claim(1 + 3 * takes.gain, pair.say(text, beaters=beaters, **takes.words))


def _draws_a_trump_more_often(pair: Contrast) -> Iterator[Claim]:
    if not pair.shed or pair.trumps_in(pair.shed):
        return
    defender = pair.view.defender
    trumps = pair.shares(
        lambda line: line.taker is None and bool(pair.trumps_in(line.cards_of(defender)))
    )
    if trumps.gain > 0:
        text = later("this makes {name} spend a trump {this}; if you {other}, {that}")
        yield Claim(1 + 2.5 * trumps.gain, pair.say(text, **trumps.words))
