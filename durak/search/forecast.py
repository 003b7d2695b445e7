"""What happens next after a move: the playouts' own lines, written down to be counted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove, Card, Cover, Played, Take
from durak.search.encoding import NUMBER, decode, encode
from durak.search.kernel import COMPILED, Position
from durak.search.kernel.constants import NOBODY
from durak.search.monte_carlo import SWAPS_A_DEAL, Search

DEALS = 200 if COMPILED else 20
FEWEST_DEALS = DEALS // 2
"""These are played even if time is up, as a count of fewer would mislead."""
WARM_UP_SWAPS = 3 * DEALS


class Line(NamedTuple):
    """How the game went on in one sampled deal, with the actor in every seat."""

    bout: tuple[Played, ...]
    """The rest of this bout, starting with the move in question."""
    draws_trump_card: bool
    """The player draws the card under the talon, as this bout ends."""
    is_out: bool
    takes_next: bool
    """The player takes in the next bout that is led at them."""

    @property
    def taker(self) -> int | None:
        """Who says "take" within the line."""
        return next((each.seat for each in self.bout if isinstance(each.move, Take)), None)

    def cards_of(self, seat: int) -> list[Card]:
        return [card for each in self.bout if each.seat == seat for card in each.move.played]


def forecast(search: Search, moves: Sequence[AnyMove]) -> list[list[Line]]:
    """Each move's lines, all on the same deals."""
    sampler = search.sampler(WARM_UP_SWAPS)
    position = Position(sampler.position.pack)
    lines: list[list[Line]] = [[] for _ in moves]
    while len(lines[0]) < DEALS and not (len(lines[0]) >= FEWEST_DEALS and search.expired()):
        sampler.next_deal(2 * SWAPS_A_DEAL)
        for own, move in zip(lines, moves, strict=True):
            position.copy(sampler.position)
            own.append(_follow(search, position, move))
    return lines


def _follow(search: Search, position: Position, move: AnyMove) -> Line:
    view, seat = search.view, search.view.seat
    bout = _play_bout(search, position, encode(move))
    holds_trump_card = bool(position.hands[seat] >> NUMBER[view.trump_card] & 1)
    is_out = not position.hands[seat]
    takes_next = False
    for _ in range(view.rules.players + 1):
        if position.turn == NOBODY or is_out:
            break
        is_defender = position.defender == seat
        later = _play_bout(search, position, search.actor.choose(position))
        if is_defender:
            takes_next = Played(seat, Take()) in later
            break
    return Line(bout, holds_trump_card and view.talon_size > 0, is_out, takes_next)


def _play_bout(search: Search, position: Position, code: int) -> tuple[Played, ...]:
    played = []
    while True:
        played.append(Played(position.turn, decode(code)))
        position.play(code)
        if position.turn == NOBODY or not position.table:
            return tuple(played)
        is_covering = isinstance(played[-1].move, Cover) and position.open
        code = (search.actor.choose_cover if is_covering else search.actor.choose)(position)
