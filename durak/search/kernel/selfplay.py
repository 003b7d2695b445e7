"""Whole games from fresh deals, for fitting the policy and for measuring the kernel."""

from __future__ import annotations

from durak.search.kernel.bits import count, nogil
from durak.search.kernel.constants import NOBODY
from durak.search.kernel.policy import Policy
from durak.search.kernel.position import Position


def contest(position: Position, ours: Policy | None, theirs: Policy | None, deals: int) -> float:
    """Our mean score. Each deal is played twice with the seats swapped. None plays greedily."""
    total = 0.0
    with nogil:
        everyone = (1 << position.pack.players) - 1
        for _ in range(deals):
            position.pack.shuffle(0)
            seats = 0b010101 & everyone
            if not position.pack.teams:
                seats = 1 + position.pack.roll(everyone - 1)
            total += _play(position, ours, theirs, seats)
            total += _play(position, ours, theirs, everyone ^ seats)
    return total / (deals * count(everyone))


def _play(position: Position, ours: Policy | None, theirs: Policy | None, seats: int) -> float:
    position.deal()
    if ours is None and theirs is None:
        position.finish_greedily()
    while position.turn != NOBODY:
        if seats >> position.turn & 1:
            position.play(position.greedy_move() if ours is None else ours.choose(position))
        else:
            position.play(position.greedy_move() if theirs is None else theirs.choose(position))
    total = 0.0
    for seat in range(position.pack.players):
        if seats >> seat & 1:
            total += position.score(seat)
    return total
