"""Turn a `View` into a kernel position: make up a deal that fits it, and replay the game."""

from __future__ import annotations

from itertools import takewhile
from random import Random
from typing import NamedTuple

from durak.engine import (
    ALL_CARDS,
    Card,
    Cards,
    Discarded,
    Drew,
    GotTrumpCard,
    PickedUp,
    Played,
    ShowedLowestTrump,
    View,
)
from durak.search.encoding import NUMBER, card_set, encode
from durak.search.kernel import Actor, BitPosition, Clue, Pack, Sampler, bits
from durak.search.kernel.constants import NOBODY


class Opening(NamedTuple):
    """How the game began, be it from a deal or from a position, as far as everyone could see."""

    hand_sizes: list[int]
    talon_size: int
    leader: int
    shown: list[tuple[int, Card]]
    """The cards that were seen in a hand, each with its seat."""
    discarded: Cards

    @classmethod
    def of(cls, view: View) -> Opening:
        """Work it out from the events before the first move, and by undoing all later ones."""
        before_play = list(takewhile(lambda event: not isinstance(event, Played), view.history))
        shown: list[tuple[int, Card]] = []
        discarded: Cards = ()
        for event in before_play:
            match event:
                case GotTrumpCard(seat, card) | ShowedLowestTrump(seat, Card() as card):
                    shown.append((seat, card))
                case PickedUp(seat, cards):
                    shown += [(seat, card) for card in cards]
                case Discarded(_, cards):
                    discarded += cards

        hand_sizes, talon_size, leader = list(view.hand_sizes), view.talon_size, view.leader
        for event in reversed(view.history[len(before_play) :]):
            match event:
                case Played(seat, move):
                    hand_sizes[seat] += len(move.played)
                    leader = seat
                case PickedUp(seat, cards):
                    hand_sizes[seat] -= len(cards)
                case Drew(seat, count):
                    hand_sizes[seat] -= count
                    talon_size += count
        return cls(hand_sizes, talon_size, leader, shown, discarded)


def sampler_for(view: View, actor: Actor, rng: Random, clues: int = 0) -> Sampler:
    """A sampler of the view's position that weighs up to `clues` of the others' latest moves."""
    opening = Opening.of(view)
    owners, allowed = _origins(view, opening)
    order = _arrange(allowed, rng)
    for place, card in enumerate(order):
        if owners[place] == view.seat:
            allowed[card] = 1 << place
    aside = len(order) - sum(opening.hand_sizes) - opening.talon_size
    numbers = [NUMBER[card] for card in order]
    position = BitPosition(
        Pack(view.rules, numbers, NUMBER[view.trump_card], rng.getrandbits(64), aside)
    )
    seen = {*opening.discarded, *(card for _, card in opening.shown)}
    if opening.talon_size:
        seen.add(view.trump_card)
    position.set_up(opening.hand_sizes, opening.leader, card_set(seen), card_set(opening.discarded))

    moves = [event for event in view.history if isinstance(event, Played)]
    places = [_mask([owner == seat for owner in owners]) for seat in range(view.rules.players)]
    to_skip = sum(played.seat != view.seat for played in moves) - clues
    latest = None
    for played in moves:
        code = encode(played.move)
        if played.seat != view.seat and (to_skip := to_skip - 1) < 0:
            dealt = places[played.seat] & (1 << position.drawn) - 1
            latest = Clue(position, code, dealt, actor, latest)
        position.play(code)
    return Sampler(position, actor, owners, [allowed.get(c, 0) for c in ALL_CARDS], latest)


def _mask(flags: list[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _span(start: int, length: int) -> int:
    """The set of `length` places from `start` on."""
    return (1 << length) - 1 << start


def _origins(view: View, opening: Opening) -> tuple[list[int], dict[Card, int]]:
    """Who got each place in the pack, and the set of places that each card can have come from."""
    owners: list[int] = []
    dealt = []
    for seat, size in enumerate(opening.hand_sizes):
        dealt.append(_span(len(owners), size))
        owners += [seat] * size
    talon = _span(len(owners), opening.talon_size)
    cards = [card for card in view.rules.cards if card not in opening.discarded]
    allowed = dict.fromkeys(cards, _span(0, len(cards)))
    if talon:
        allowed[view.trump_card] = 1 << bits.highest(talon)
    unshown = set(cards)

    def show(seat: int, cards: Cards) -> None:
        for card in unshown.intersection(cards):
            allowed[card] &= dealt[seat]
            unshown.remove(card)

    for seat, card in opening.shown:
        show(seat, (card,))
    for event in view.history:
        if isinstance(event, Played):
            show(event.seat, event.move.revealed)
        elif isinstance(event, Drew):
            dealt[event.seat] |= _span(len(owners), event.count)
            owners += [event.seat] * event.count
        elif isinstance(event, ShowedLowestTrump):
            for card in cards:
                if card.suit == view.trumps and (event.card is None or card < event.card):
                    allowed[card] &= talon
    show(view.seat, view.hand)
    return owners + [NOBODY] * (len(cards) - len(owners)), allowed


def _arrange(allowed: dict[Card, int], rng: Random) -> list[Card]:
    """Give every card one of its places, moving others along where that is the only way."""
    order: dict[int, Card] = {}
    free = (1 << len(allowed)) - 1

    def place(card: Card, visited: set[int]) -> bool:
        nonlocal free
        options = allowed[card] & free or allowed[card]
        while options:
            spot = bits.lowest(options)
            options &= options - 1
            if spot not in visited:
                visited.add(spot)
                if spot not in order or place(order[spot], visited):
                    order[spot] = card
                    free &= ~(1 << spot)
                    return True
        return False

    cards = list(allowed)
    rng.shuffle(cards)
    for card in sorted(cards, key=lambda card: allowed[card].bit_count()):
        place(card, set())
    return [order[spot] for spot in range(len(allowed))]
