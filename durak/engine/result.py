"""How a game ends."""

from __future__ import annotations

from dataclasses import dataclass

from durak.engine.rules import IDLE_BOUTS_TO_DRAW, Rules
from durak.engine.seats import Seats


@dataclass(frozen=True, slots=True)
class Result:
    """The fools (none in a draw) and the seats that went out, first out first."""

    fools: Seats
    out: Seats


def judge(rules: Rules, active: Seats, out: Seats, idle_bouts: int) -> Result | None:
    """The game ends when at most one side is left, or when it has stopped moving.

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
    """The fool deals; of a losing team, the first after the last dealer. A draw changes nothing."""
    return min(result.fools, key=lambda seat: (seat <= dealer, seat), default=dealer)
