"""Why a move is good, as facts about the position that the player could check."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, assert_never

from durak.engine import AnyMove, Attack, Card, Cover, Memory, Pass, Show, Take, Transfer, View
from durak.search.heuristics import cheapest_first, full_defence, matching_cards
from durak.text import tr
from durak.text.words import card_name, card_names, suit_name


class Fact(NamedTuple):
    kind: str
    text: str


def reason_for(view: View, move: AnyMove, rival: AnyMove | None = None) -> str:
    """The most telling fact about the move that is not also true of its rival."""
    mine = list(facts(view, move))
    shared = {fact.kind for fact in facts(view, rival)} if rival else set()
    for fact in mine:
        if fact.kind not in shared:
            return fact.text
    if isinstance(move, Cover) and isinstance(rival, Cover):
        memory = Memory.of(view)
        if len(_could_follow(view, memory, move)) < len(_could_follow(view, memory, rival)):
            return tr("fewer cards can be thrown in on it")
    kept = [card for card in rival.played if card not in move.played] if rival else []
    for card in kept:
        pair = [
            other for other in view.hand if other.rank == card.rank and other not in move.played
        ]
        if len(pair) > 1:
            return tr("it keeps {cards} together", cards=card_names(pair))
    if kept:
        return tr("it keeps {cards} for later", cards=card_names(kept))
    if mine:
        return mine[0].text
    if move.played:
        return tr("it gets {cards} out of your hand", cards=card_names(move.played))
    return tr("it keeps your hand together")


def facts(view: View, move: AnyMove) -> Iterator[Fact]:
    """What is true of the move, the most telling first."""
    memory = Memory.of(view)
    if not view.talon_size and len(move.played) == len(view.hand):
        yield Fact("last cards", tr("it empties your hand"))
    match move:
        case Attack() if view.taken:
            yield Fact("loads", tr("the defender must pick it up too"))
        case Attack():
            yield from _about_attack(view, memory, move, view.defender)
        case Transfer():
            yield Fact("transfers", tr("it hands the whole attack on"))
            yield from _about_attack(view, memory, move, view.bout.roles.next_defender)
        case Show(card):
            text = tr("it hands the attack on, and you keep {card}", card=card_name(card))
            yield Fact("shows", text)
        case Cover():
            yield from _about_cover(view, memory, move)
        case Take():
            yield from _about_take(view)
        case Pass():
            yield from _about_saving(view, matching_cards(view), move)
        case _:
            assert_never(move)


def _may_hold(memory: Memory, seat: int) -> frozenset[Card]:
    return memory.held[seat] | memory.unseen if memory.unseen_in_hand[seat] else memory.held[seat]


def _about_attack(
    view: View, memory: Memory, move: Attack | Transfer, defender: int
) -> Iterator[Fact]:
    card = move.cards[0]
    known = memory.held[defender]
    possible = _may_hold(memory, defender)
    beaters = [other for other in possible if other.beats(card, view.trumps)]
    in_suit = sorted(other for other in beaters if other.suit == card.suit)
    if not beaters:
        yield Fact("unbeatable", tr("the defender cannot beat {card}", card=card_name(card)))
    elif all(other.suit != card.suit for other in possible):
        yield Fact("void", tr("the defender has no {suit}", suit=suit_name(card.suit)))
    elif not in_suit:
        yield Fact("needs trump", tr("only a trump can beat {card}", card=card_name(card)))
    elif len(in_suit) <= 2 and known.isdisjoint(in_suit):
        cards = card_names(in_suit)
        yield Fact(
            "few beat it", tr("in its suit, no unseen card beats it but {cards}", cards=cards)
        )
    plain = [other for other in view.hand if other.suit != view.trumps]
    twins = [other for other in plain if other.rank == card.rank and other not in move.cards]
    if len(move.cards) > 1:
        yield Fact("sheds", tr("it sheds several cards at once"))
    elif twins and card in plain and not view.table and view.limit > 1:
        yield Fact("twin", tr("{cards} can follow it", cards=card_names(twins[:1])))
    if not view.table:
        yield from _about_saving(view, list(view.hand), move)
    if cheapest_first(view.hand, view.trumps)[0] in move.cards:
        yield Fact("cheapest", tr("it gets rid of your weakest card"))
    if view.table and isinstance(move, Attack):
        yield Fact("presses", tr("the defender must find one more cover, or take"))


def _could_follow(view: View, memory: Memory, move: Cover) -> list[Card]:
    """The cards that a thrower may hold, and that this cover would newly let in."""
    loose = {card for seat in view.throwers for card in _may_hold(memory, seat)}
    opens = move.card.rank not in view.bout.ranks and view.bout.room
    return [card for card in loose if opens and card.rank == move.card.rank]


def _about_cover(view: View, memory: Memory, move: Cover) -> Iterator[Fact]:
    covers = [card for card in view.hand if card.beats(move.target, view.trumps)]
    if not view.bout.room and len(view.open_cards) == 1:
        yield Fact("beaten", tr("it ends the bout: nothing more can be thrown"))
    yield from _about_saving(view, covers, move)
    if move.card.rank in view.bout.ranks:
        yield Fact("old rank", tr("it puts no new rank on the table"))
    elif view.bout.room and not _could_follow(view, memory, move):
        yield Fact("dead rank", tr("no thrower can hold a card of that rank"))
    if cheapest_first(covers, view.trumps)[0] == move.card:
        yield Fact("cheapest", tr("it is your cheapest cover"))


def _about_take(view: View) -> Iterator[Fact]:
    defence = full_defence(view.hand, view.open_cards, view.trumps)
    if defence is None:
        yield Fact("hopeless", tr("you cannot beat everything"))
        return
    if trumps := [card for card in view.bout.cards if card.suit == view.trumps]:
        yield Fact("gains trumps", tr("you gain trumps: {cards}", cards=card_names(trumps)))
    yield from _about_saving(view, [cover.card for cover in defence], Take())
    if any(card.rank in view.bout.ranks for card in view.hand):
        yield Fact("pairs", tr("what you pick up makes a pair with your own"))


def _about_saving(view: View, spendable: list[Card], move: AnyMove) -> Iterator[Fact]:
    """The move spends no trump, where another would."""
    if any(card.suit == view.trumps for card in move.played):
        return
    if any(card.suit == view.trumps for card in spendable):
        last = sum(card.suit == view.trumps for card in view.hand) == 1
        text = tr("it keeps your last trump") if last else tr("it saves your trumps")
        yield Fact("saves trumps", text)
