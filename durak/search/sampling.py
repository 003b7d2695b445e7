"""Carry a `View` into the kernel: make up a deal that fits all it has seen, and replay the game."""

from __future__ import annotations

from random import Random

from durak.engine import (
    ALL_CARDS,
    HAND_SIZE,
    Card,
    Drew,
    Played,
    ShowedLowestTrump,
    View,
)
from durak.search.encoding import NUMBER, card_set, encode
from durak.search.kernel import Clue, Pack, Policy, Position, Sampler, bits


def sampler_for(view: View, policy: Policy, rng: Random, clues: int = 0, depth: int = 0) -> Sampler:
    """A sampler of the view's position that weighs up to `clues` of the others' latest moves."""
    owners, allowed = _origins(view)
    order = _arrange(allowed, rng)
    for place, card in enumerate(order):
        if owners[place] == view.seat:
            allowed[card] = 1 << place
    pack = Pack(
        view.rules, [NUMBER[c] for c in order], NUMBER[view.trump_card], rng.getrandbits(64)
    )
    position = Position(pack, depth)

    moves = [event for event in view.history if isinstance(event, Played)]
    shown = [e.card for e in view.history[:2] if isinstance(e, ShowedLowestTrump) and e.card]
    position.deal(moves[0].seat if moves else view.leader, card_set(shown))
    places = [_mask([owner == seat for owner in owners]) for seat in range(view.rules.players)]
    to_skip = sum(played.seat != view.seat for played in moves) - clues
    latest = None
    for played in moves:
        code = encode(played.move)
        if played.seat != view.seat and (to_skip := to_skip - 1) < 0:
            dealt = places[played.seat] & (1 << position.drawn) - 1
            latest = Clue(position, code, dealt, policy, latest)
        position.play(code)
    return Sampler(position, policy, owners, [allowed.get(c, 0) for c in ALL_CARDS], latest)


def _mask(flags: list[bool]) -> int:
    return sum(flag << place for place, flag in enumerate(flags))


def _origins(view: View) -> tuple[list[int], dict[Card, int]]:
    """Who got each place in the pack, and the set of places that each card can have come from."""
    rules = view.rules
    owners = [seat for seat in range(rules.players) for _ in range(HAND_SIZE)]
    dealt = [(1 << HAND_SIZE) - 1 << HAND_SIZE * seat for seat in range(rules.players)]
    talon = (1 << rules.deck) - (1 << len(owners))
    allowed = dict.fromkeys(rules.cards, (1 << rules.deck) - 1)
    allowed[view.trump_card] = 1 << rules.deck - 1 if talon else dealt[view.dealer]
    unshown = set(rules.cards)

    def show(seat: int, cards: tuple[Card, ...]) -> None:
        for card in unshown.intersection(cards):
            allowed[card] &= dealt[seat]
            unshown.remove(card)

    for event in view.history:
        if isinstance(event, Played):
            show(event.seat, event.move.played)
        elif isinstance(event, Drew):
            dealt[event.seat] |= (1 << event.count) - 1 << len(owners)
            owners += [event.seat] * event.count
        elif isinstance(event, ShowedLowestTrump):
            show(event.seat, (event.card,) if event.card else ())
            for card in rules.cards:
                if card.suit == view.trumps and (event.card is None or card < event.card):
                    allowed[card] &= talon
    show(view.seat, view.hand)
    return owners + [-1] * view.talon_size, allowed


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
