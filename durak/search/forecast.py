"""What happens after a move: lines of play on sampled deals, written down bout by bout."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from durak.engine import ALL_CARDS, HAND_SIZE, AnyMove, Card, Cards, Cover, Played, Take
from durak.search.budgets import BUDGETS
from durak.search.encoding import decode, encode
from durak.search.kernel import BitPosition
from durak.search.kernel.constants import NOBODY
from durak.search.monte_carlo import Search

MOST_BOUTS = 20
WARM_UP_SWAPS_A_DEAL = 3


class PlayedBout(NamedTuple):
    """One bout of a line. The first is recorded only from the move in question on."""

    moves: tuple[Played, ...]
    leader: int
    defender: int
    """The last to defend, if the attack was transferred."""
    is_taken: bool
    unbeaten: Cards
    """The cards that were open when the defender said "take"."""
    defenders_hand: Cards
    """The defender's cards at that moment."""
    next_roles: tuple[int, int] | None
    """The leader and the defender of the next bout, unless the game is over."""
    hand_masks: Sequence[int]

    def hand_of(self, seat: int) -> Cards:
        """The seat's cards after the bout and the draw."""
        return _cards_in(self.hand_masks[seat])

    def cards_of(self, seat: int) -> list[Card]:
        """The cards that the seat played."""
        return [card for each in self.moves if each.seat == seat for card in each.move.played]

    @property
    def covers(self) -> list[Cover]:
        return [each.move for each in self.moves if isinstance(each.move, Cover)]

    @property
    def attacks(self) -> list[Played]:
        """The leads, throw-ins and transfers."""
        return [each for each in self.moves if each.move.played and type(each.move) is not Cover]


class Line(NamedTuple):
    """How the game went on in one deal of the hidden cards."""

    hands: tuple[Cards, ...]
    talon: Cards
    bouts: tuple[PlayedBout, ...]


def forecast(search: Search, plans: Sequence[Sequence[AnyMove]], deals: int) -> list[list[Line]]:
    """The lines that follow each plan, all on the same deals, with the actor in every seat.

    A quarter of the deals are played even if time is up, as a count of fewer would mislead.
    """
    sampler = search.sampler(WARM_UP_SWAPS_A_DEAL * deals)
    lines: list[list[Line]] = [[] for _ in plans]
    while len(lines[0]) < deals and not (4 * len(lines[0]) >= deals and search.expired()):
        sampler.next_deal(BUDGETS.forecast_swaps)
        deal = _deal_of(search, sampler.position)
        for own, plan in zip(lines, plans, strict=True):
            own.append(Line(*deal, tuple(_follow(search, _copy_of(sampler.position), plan))))
    return lines


def replayed(search: Search, moves: Sequence[Played]) -> Line:
    """The line that these moves make, in an ending where the player knows every card."""
    position, rest, bouts = _copy_of(search.position), [each.move for each in moves], []
    while rest:
        bouts.append(_play_bout(search, position, rest))
        rest = rest[len(bouts[-1].moves) :]
    return Line(*_deal_of(search, search.position), tuple(bouts))


def _follow(search: Search, position: BitPosition, plan: Sequence[AnyMove]) -> Iterator[PlayedBout]:
    """Play on until the player has been attacked once more, or to the end if the talon is short."""
    view = search.view
    side = [seat for seat in view.active if view.rules.same_side(seat, view.seat)]
    for number in range(MOST_BOUTS):
        bout = _play_bout(search, position, () if number else plan)
        yield bout
        if position.turn == NOBODY or not any(bout.hand_masks[seat] for seat in side):
            return
        if number and bout.defender == view.seat and view.talon_size > HAND_SIZE:
            return


def _play_bout(search: Search, position: BitPosition, moves: Sequence[AnyMove]) -> PlayedBout:
    """Play the moves, and then the actor's, until the bout ends."""
    played: list[Played] = []
    leader = position.leader
    is_taken = search.view.taken and position.table != 0
    unbeaten, hand = position.open if is_taken else 0, 0
    while not played or (position.turn != NOBODY and position.table):
        if len(played) < len(moves):
            code = encode(moves[len(played)])
        elif played and isinstance(played[-1].move, Cover) and position.open:
            code = search.actor.choose_cover(position)
        else:
            code = search.actor.choose(position)
        played.append(_played(position.turn, code))
        defender = position.defender
        if isinstance(played[-1].move, Take):
            is_taken, unbeaten, hand = True, position.open, position.hands[defender]
        position.play(code)
    at_take = _cards_in(unbeaten), _cards_in(hand)
    roles = None if position.turn == NOBODY else (position.leader, position.defender)
    hands = tuple(position.hands)
    return PlayedBout(tuple(played), leader, defender, is_taken, *at_take, roles, hands)


def _copy_of(position: BitPosition) -> BitPosition:
    copy = BitPosition(position.pack)
    copy.copy(position)
    return copy


def _deal_of(search: Search, position: BitPosition) -> tuple[tuple[Cards, ...], Cards]:
    """The hands and the talon."""
    hands = position.hands[: search.view.rules.players]
    talon = position.pack.order[position.drawn : position.pack.size]
    return tuple(map(_cards_in, hands)), tuple(ALL_CARDS[number] for number in talon)


@lru_cache(maxsize=4096)
def _played(seat: int, code: int) -> Played:
    return Played(seat, decode(code))


@lru_cache(maxsize=4096)
def _cards_in(mask: int) -> Cards:
    cards = []
    while mask:
        cards.append(ALL_CARDS[(mask & -mask).bit_length() - 1])
        mask &= mask - 1
    return tuple(cards)
