"""What happens next after a move: the playouts' own lines, written down to be counted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove, Card, Cover, Played, Take
from durak.search.budgets import BUDGETS
from durak.search.encoding import NUMBER, decode, encode
from durak.search.kernel import Position
from durak.search.kernel.constants import NOBODY
from durak.search.monte_carlo import Search

MOST_BOUTS = 20
WARM_UP_SWAPS_A_DEAL = 3


class Continuation(NamedTuple):
    """How the game went on in one sampled deal, with the actor in every seat."""

    bout: tuple[Played, ...]
    """The rest of this bout, starting with the moves in question."""
    draws_trump_card: bool
    """The player draws the card under the talon, as this bout ends."""
    out: frozenset[int]
    """The seats that hold no cards after this bout."""
    takes_next: bool
    """The player takes in the next bout that is led at them."""

    @property
    def taker(self) -> int | None:
        """Who says "take" within the line."""
        return next((each.seat for each in self.bout if isinstance(each.move, Take)), None)

    def cards_of(self, seat: int) -> list[Card]:
        return [card for each in self.bout if each.seat == seat for card in each.move.played]


def forecast(
    search: Search, plans: Sequence[Sequence[AnyMove]], deals: int
) -> list[list[Continuation]]:
    """What follows each run of the player's moves, all on the same deals.

    Half of the deals are played even if time is up, as a count of fewer would mislead.
    """
    sampler = search.sampler(WARM_UP_SWAPS_A_DEAL * deals)
    position = Position(sampler.position.pack)
    lines: list[list[Continuation]] = [[] for _ in plans]
    while len(lines[0]) < deals and not (2 * len(lines[0]) >= deals and search.expired()):
        sampler.next_deal(BUDGETS.forecast_swaps)
        for own, plan in zip(lines, plans, strict=True):
            position.copy(sampler.position)
            own.append(_follow(search, position, plan))
    return lines


def _follow(search: Search, position: Position, plan: Sequence[AnyMove]) -> Continuation:
    view, seat = search.view, search.view.seat
    bout = _play_bout(search, position, plan)
    holds_trump_card = bool(position.hands[seat] >> NUMBER[view.trump_card] & 1)
    out = frozenset(each for each in view.active if not position.hands[each])
    draws_trump_card = holds_trump_card and view.talon_size > 0
    return Continuation(bout, draws_trump_card, out, _takes_next(search, position))


def _takes_next(search: Search, position: Position) -> bool:
    seat = search.view.seat
    for _ in range(MOST_BOUTS):
        if position.turn == NOBODY or not position.hands[seat]:
            break
        is_defender = position.defender == seat
        bout = _play_bout(search, position, ())
        if is_defender:
            return Played(seat, Take()) in bout
    return False


def _play_bout(search: Search, position: Position, plan: Sequence[AnyMove]) -> tuple[Played, ...]:
    """Play the plan, and then the actor's moves until the bout ends."""
    played: list[Played] = []
    while not played or (position.turn != NOBODY and position.table):
        if len(played) < len(plan):
            code = encode(plan[len(played)])
        elif played and isinstance(played[-1].move, Cover) and position.open:
            code = search.actor.choose_cover(position)
        else:
            code = search.actor.choose(position)
        played.append(Played(position.turn, decode(code)))
        position.play(code)
    return tuple(played)
