"""The move that Enter starts on: what a careful beginner would do without thinking."""

from __future__ import annotations

from durak.engine import HAND_SIZE, AnyMove, Attack, Card, Cover, Pass, Rank, Take, Transfer, View
from durak.search.heuristics import (
    cheapest_first,
    keeps_full_defence,
    matching_cards,
    trump_to_show,
)

FEW_CARDS = 2 * HAND_SIZE
"""With no more than this in play the game is near its end, however many sat down."""


def default_move(view: View) -> AnyMove:
    if not view.table:
        return Attack(cheapest_first(view.hand, view.trumps)[:1])
    return _defence(view) if view.seat == view.defender else _throw_in(view)


def _defence(view: View) -> AnyMove:
    """The cheapest cover that leaves a full defence, in its own suit if it can be."""
    for card in cheapest_first(view.hand, view.trumps):
        for target in sorted(view.open_cards, key=lambda target: target.suit != card.suit):
            if view.beats(card, target) and keeps_full_defence(view, Cover(target, card)):
                return Cover(target, card)
    return _way_out(view)


def _way_out(view: View) -> AnyMove:
    """With no full defence: hand the attack on if that costs no trump, and otherwise take."""
    plain = [card for card in matching_cards(view) if card.suit != view.trumps]
    transfers = [Transfer([card]) for card in plain if view.objection(Transfer([card])) is None]
    return next(iter(transfers), None) or trump_to_show(view) or Take()


def _throw_in(view: View) -> AnyMove:
    """One card, or all that can be spared where this is the last chance to throw them."""
    matching, room = matching_cards(view), view.bout.most_at_once
    if not view.talon_size and len(matching) == len(view.hand) <= room:
        return Attack(matching)
    spare = [card for card in matching if _can_be_spared(card, view)]
    return Attack(spare[: room if view.taken else 1]) if spare else Pass()


def _can_be_spared(card: Card, view: View) -> bool:
    """Aces and trumps wait for the end, and even then are no gift for one who takes."""
    if card.suit != view.trumps and card.rank != Rank.ACE:
        return True
    in_play = view.talon_size + sum(view.hand_sizes)
    return in_play <= FEW_CARDS and not view.talon_size and not view.taken
