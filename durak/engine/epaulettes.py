"""Epaulettes (погоны): the lowest cards, left open on the fool in the last bout."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine.cards import Card
from durak.engine.events import Event, PickedUp, Played
from durak.engine.moves import Cover
from durak.engine.result import Result
from durak.engine.rules import MOST_EPAULETTES, Rules


class Epaulette(NamedTuple):
    card: Card
    giver: int
    wearer: int


def epaulettes_in(
    history: Sequence[Event], rules: Rules, result: Result | None
) -> tuple[Epaulette, ...]:
    """The epaulettes that a finished game left on its fool: at most two, in the order played."""
    if result is None or not result.fools:
        return ()
    end = max(place for place, event in enumerate(history) if isinstance(event, Played)) + 1
    taken = history[end]
    if not isinstance(taken, PickedUp):
        return ()
    open_cards: list[Epaulette] = []
    covered = set()
    for event in reversed(history[:end]):
        if not isinstance(event, Played):
            break
        if isinstance(event.move, Cover):
            covered |= {event.move.target, event.move.card}
        lying = [card for card in event.move.played if card not in covered]
        open_cards[:0] = [Epaulette(card, event.seat, taken.seat) for card in lying]
    lowest = [each for each in open_cards if each.card.rank == rules.lowest_rank]
    return tuple(lowest[:MOST_EPAULETTES])
