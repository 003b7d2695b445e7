"""How a game ends: who is the fool, and any epaulettes (погоны) left on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from durak.engine.cards import Card
from durak.engine.events import Event, PickedUp, Played
from durak.engine.moves import Cover
from durak.engine.rules import IDLE_BOUTS_TO_DRAW, MOST_EPAULETTES, Rules
from durak.engine.seats import Seats


@dataclass(frozen=True, slots=True)
class Result:
    """The fools (none in a draw) and the seats that went out, first out first."""

    fools: Seats
    out: Seats


def judge(rules: Rules, active: Seats, out: Seats, idle_bouts: int) -> Result | None:
    """The result, or None if the game goes on.

    It ends when at most one side is left, or when it has stopped moving.
    Without draws, if nobody is left, the last to play a card does not count as out.
    """
    if not active and not rules.draws:
        active, out = out[-1:], out[:-1]
    if not active:
        return Result((), out)
    if all(rules.same_side(active[0], seat) for seat in active[1:]):
        side = tuple(seat for seat in range(rules.players) if rules.same_side(active[0], seat))
        return Result(side, out)
    return Result((), out) if idle_bouts >= IDLE_BOUTS_TO_DRAW else None


def next_dealer(result: Result, dealer: int) -> int:
    """Who deals next: the fool, or of a team the first after `dealer`. After a draw, `dealer`."""
    return min(result.fools, key=lambda seat: (seat <= dealer, seat), default=dealer)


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
