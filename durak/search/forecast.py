"""What happens next after a move: the playouts' own lines, written down to be counted."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove, Card, Cover, Played, Take, View
from durak.search.budgets import BUDGETS
from durak.search.encoding import NUMBER, decode, encode
from durak.search.kernel import Position, bits
from durak.search.kernel.constants import NOBODY
from durak.search.monte_carlo import Search

DEALS = BUDGETS.forecast_deals
FEWEST_DEALS = DEALS // 2
"""These are played even if time is up, as a count of fewer would mislead."""
SHORT_TALON = 10
MOST_BOUTS = 20
WARM_UP_SWAPS = 3 * DEALS


class Footing(NamedTuple):
    """How the player stands in the first bout with no talon."""

    cards: int
    trumps: int
    leads: bool


class Continuation(NamedTuple):
    """How the game went on in one sampled deal, with the actor in every seat."""

    bout: tuple[Played, ...]
    """The rest of this bout, starting with the move in question."""
    draws_trump_card: bool
    """The player draws the card under the talon, as this bout ends."""
    is_out: bool
    takes_next: bool
    """The player takes in the next bout that is led at them."""
    ending: Footing | None
    """Only if the talon is short, and not yet empty."""

    @property
    def taker(self) -> int | None:
        """Who says "take" within the line."""
        return next((each.seat for each in self.bout if isinstance(each.move, Take)), None)

    def cards_of(self, seat: int) -> list[Card]:
        return [card for each in self.bout if each.seat == seat for card in each.move.played]


def forecast(search: Search, moves: Sequence[AnyMove]) -> list[list[Continuation]]:
    """Each move's lines, all on the same deals."""
    sampler = search.sampler(WARM_UP_SWAPS)
    position = Position(sampler.position.pack)
    lines: list[list[Continuation]] = [[] for _ in moves]
    while len(lines[0]) < DEALS and not (len(lines[0]) >= FEWEST_DEALS and search.expired()):
        sampler.next_deal(2 * BUDGETS.swaps_a_deal)
        for own, move in zip(lines, moves, strict=True):
            position.copy(sampler.position)
            own.append(_follow(search, position, move))
    return lines


def _follow(search: Search, position: Position, move: AnyMove) -> Continuation:
    view, seat = search.view, search.view.seat
    bout = _play_bout(search, position, encode(move))
    holds_trump_card = bool(position.hands[seat] >> NUMBER[view.trump_card] & 1)
    is_out = not position.hands[seat]
    takes_next, ending = None, None
    looks_to_the_end = 0 < view.talon_size <= SHORT_TALON
    for _ in range(MOST_BOUTS):
        if looks_to_the_end and ending is None and position.drawn == position.pack.size:
            ending = _footing(view, position)
        is_all_known = takes_next is not None and (ending or not looks_to_the_end)
        if position.turn == NOBODY or not position.hands[seat] or is_all_known:
            break
        is_defender = position.defender == seat
        later = _play_bout(search, position, search.actor.choose(position))
        if is_defender and takes_next is None:
            takes_next = Played(seat, Take()) in later
    return Continuation(
        bout, holds_trump_card and view.talon_size > 0, is_out, bool(takes_next), ending
    )


def _footing(view: View, position: Position) -> Footing:
    hand = position.hands[view.seat]
    trumps = hand & bits.whole_suit(NUMBER[view.trump_card])
    return Footing(hand.bit_count(), trumps.bit_count(), position.turn == view.seat)


def _play_bout(search: Search, position: Position, code: int) -> tuple[Played, ...]:
    played = []
    while True:
        played.append(Played(position.turn, decode(code)))
        position.play(code)
        if position.turn == NOBODY or not position.table:
            return tuple(played)
        is_covering = isinstance(played[-1].move, Cover) and position.open
        code = (search.actor.choose_cover if is_covering else search.actor.choose)(position)
