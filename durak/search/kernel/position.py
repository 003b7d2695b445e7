"""A mutable position, with cards as bit masks. It does not check that a move is legal.

Tests play it move for move against the engine.
"""

from __future__ import annotations

from durak.search.kernel.bits import (
    bit,
    cards_of,
    count,
    highest,
    kind_of,
    lowest,
    make_move,
    target_of,
    whole_ranks,
)
from durak.search.kernel.constants import (
    ATTACK,
    BLANK,
    COVER,
    IDLE_LIMIT,
    NOBODY,
    PASS,
    SHOW,
    TAKE,
    TRANSFER,
)
from durak.search.kernel.pack import Pack


class BitPosition:
    """Sets of seats are bit masks too, and `waiting` is a queue as `pack._queue` builds them.

    `seen` is the cards that everyone has seen, and `drawn` the next place in the pack.
    `must_cover` tells the solver that the defender will not take the cards that are open now.
    """

    def __init__(self, pack: Pack, depth: int = 0) -> None:
        """`depth` spare positions hang from `deeper`, for a search to play ahead in."""
        self.pack = pack
        self.hands = [0] * 6
        self.table = self.open = self.seen = self.discarded = 0
        self.opener = self.leader = self.defender = self.turn = 0
        self.active = self.waiting = self.fools = 0
        self.drawn = self.room = self.idle = 0
        self.taken = self.may_transfer = self.may_show = self.must_cover = False
        self.deeper: BitPosition = None  # type: ignore[assignment]
        for _ in range(depth):
            spare = BitPosition(pack)
            spare.deeper, self.deeper = self.deeper, spare

    def set_up(self, hand_sizes: list[int], leader: int, seen: int, discarded: int) -> None:
        """Open a bout with hands of these sizes from the top of the pack."""
        self.drawn = 0
        for seat, size in enumerate(hand_sizes):
            self._hand_out(seat, size)
        self._open(leader, seen, discarded)

    def deal(self) -> None:
        """Open a new game, which seat 0 leads."""
        self.drawn = 0
        for seat in range(self.pack.players):
            self._hand_out(seat, 6)
        self._open(0, bit(self.pack.order[self.pack.size - 1]), 0)

    def _hand_out(self, seat: int, size: int) -> None:
        self.hands[seat] = self.pack.first[self.drawn + size] ^ self.pack.first[self.drawn]
        self.drawn += size

    def _open(self, leader: int, seen: int, discarded: int) -> None:
        self.seen, self.discarded = seen, discarded
        self.active = self.idle = self.fools = 0
        is_first_bout = self.pack.size == count(self.pack.deck)
        for seat in range(self.pack.players):
            self.active |= (self.hands[seat] != 0) << seat
            is_first_bout = is_first_bout and count(self.hands[seat]) == 6
        self._begin_bout(leader)
        if is_first_bout and not self.pack.transfer_in_first_bout:
            self.may_transfer = False

    def copy(self, other: BitPosition) -> None:
        for seat in range(6):
            self.hands[seat] = other.hands[seat]
        self.table, self.open = other.table, other.open
        self.seen, self.discarded = other.seen, other.discarded
        self.drawn, self.active, self.idle = other.drawn, other.active, other.idle
        self.opener, self.leader, self.defender = other.opener, other.leader, other.defender
        self.turn, self.waiting, self.room = other.turn, other.waiting, other.room
        self.taken, self.may_transfer, self.fools = other.taken, other.may_transfer, other.fools
        self.may_show, self.must_cover = other.may_show, other.must_cover

    def exchange(self, seat: int, pair: int) -> None:
        """The seat holds one card of the pair. Give it the other instead."""
        self.hands[seat] ^= pair

    def hide(self, unseen: int) -> None:
        """Turn the unseen cards of each hand into blanks. Only the solver can play on from that."""
        for seat in range(self.pack.players):
            blanks = bit(count(self.hands[seat] & unseen)) - 1
            self.hands[seat] = self.hands[seat] & ~unseen | blanks << BLANK

    def reveal(self, cards: int) -> None:
        """Turn as many of the mover's blanks into these cards."""
        hand = self.hands[self.turn]
        self.hands[self.turn] = cards_of(hand) | cards | hand >> BLANK >> count(cards) << BLANK

    def play(self, move: int) -> None:
        kind = kind_of(move)
        if kind == ATTACK:
            self._attack(cards_of(move))
        elif kind == COVER:
            self._cover(target_of(move), cards_of(move))
        elif kind == PASS:
            self._next_turn(self.waiting >> 4)
        elif kind == TAKE:
            self._take()
        elif kind == TRANSFER:
            self._transfer(cards_of(move))
        elif kind == SHOW:
            self._show(cards_of(move))

    def _put_down(self, cards: int) -> None:
        self.hands[self.turn] ^= cards
        self.table |= cards
        self.seen |= cards

    def _attack(self, cards: int) -> None:
        self._put_down(cards)
        self.open |= cards
        self.room -= count(cards)
        self._next_turn(self.waiting >> 4 if self.room else 0)

    def _cover(self, target: int, card: int) -> None:
        self._put_down(card)
        self.open ^= bit(target)
        self.may_transfer = False
        if not self.open:
            self.must_cover = False
            self._next_turn(self._round())

    def _take(self) -> None:
        self.taken = True
        self._next_turn(self._round() if self.pack.throw_in_after_take else 0)

    def _transfer(self, cards: int) -> None:
        self._put_down(cards)
        self.open |= cards
        self._aim(self.defender)
        self.turn = self.defender

    def _show(self, card: int) -> None:
        self.seen |= card
        self.may_show = False
        self._transfer(0)

    def _round(self) -> int:
        return self.pack.throwers[self.active * 8 + self.leader] if self.room else 0

    def _next_turn(self, waiting: int) -> None:
        while waiting and not self.hands[waiting & 7]:
            waiting >>= 4
        self.waiting = waiting
        if waiting:
            self.turn = waiting & 7
        elif self.open and not self.taken:
            self.turn = self.defender
        else:
            self._end_bout()

    def _aim(self, leader: int) -> None:
        self.leader = leader
        self.defender = self.pack.defenders[self.active * 8 + leader]
        place = (self.discarded != 0) * 64 + count(self.hands[self.defender])
        self.room = self.pack.limits[place] - count(self.open)

    def _begin_bout(self, leader: int) -> None:
        self.table = self.open = 0
        self.taken = False
        self.may_transfer = self.pack.transfer
        self.may_show = self.pack.transfer_by_showing
        self.opener = self.turn = leader
        self.waiting = 8 | leader
        self._aim(leader)

    def _end_bout(self) -> None:
        if self.taken:
            self.hands[self.defender] |= self.table
            self.idle += 1
        else:
            self.discarded |= self.table
            self.idle = 0
        if self.drawn < self.pack.size:
            self._draw()
        active = self.active
        if self.drawn == self.pack.size:
            active = 0
            for seat in range(self.pack.players):
                active |= (self.hands[seat] != 0) << seat
            self.fools = self.pack.fools[active * 8 + self.defender]
        if self.fools or not active or self.idle >= IDLE_LIMIT:
            self.turn = NOBODY
        else:
            self.active = active
            self._begin_bout(self.pack.leaders[active * 16 + self.defender * 2 + self.taken])

    def _draw(self) -> None:
        drawn = self.drawn
        queue = self.pack.drawers[self.opener * 8 + self.defender]
        while queue:
            end = min(drawn + max(0, 6 - count(self.hands[queue & 7])), self.pack.size)
            self.hands[queue & 7] |= self.pack.first[end] ^ self.pack.first[drawn]
            drawn = end
            queue >>= 4
        if drawn > self.drawn:
            self.idle = 0
        self.drawn = drawn

    def most_at_once(self) -> int:
        """How many attack cards the next move may add."""
        return min(self.room, self.pack.most_at_once)

    def may_attack_singly(self) -> bool:
        """Whether to attack with one card is never worse than with several.

        That holds between two players, if the rest could all follow the card even after a take.
        """
        if self.taken or not self.pack.throw_in_after_take or count(self.active) > 2:
            return False
        rest = min(self.room, count(self.hands[self.turn])) - 1
        return not self.may_transfer and rest <= self.pack.most_at_once

    def room_to_transfer(self) -> int:
        """How many cards the defender may add in a transfer."""
        if not self.may_transfer:
            return 0
        receiver = self.pack.defenders[self.active * 8 + self.defender]
        return max(0, count(self.hands[receiver]) - count(self.open))

    def card_to_show(self, hand: int) -> int:
        """The trump of this hand with which the defender may transfer by showing, or no card."""
        if not (self.may_show and self.may_transfer):
            return 0
        receiver = self.pack.defenders[self.active * 8 + self.defender]
        if count(self.hands[receiver]) < count(self.open):
            return 0
        return hand & self.pack.trumps & whole_ranks(self.open)

    def side(self, seat: int) -> int:
        """The seat and its partners."""
        return 0b010101 << (seat & 1) if self.pack.teams else 1 << seat

    def distance(self, seat: int, other: int) -> int:
        """How many places after `seat` the other sits, among those still in."""
        twice = self.active | self.active << 6
        end = other if other >= seat else other + 6
        return count(twice & bit(end) - bit(seat))

    def is_ally(self, seat: int, other: int) -> bool:
        return self.side(seat) >> other & 1 != 0

    def score(self, seat: int) -> float:
        """A finished game's score for one seat, as the arena counts it."""
        if self.fools:
            return 0.0 if self.fools >> seat & 1 else 1.0
        if self.pack.teams:
            return 0.5
        return 1.0 - 1.0 / count(self.active) if self.active >> seat & 1 else 1.0

    def cheapest(self, cards: int) -> int:
        plain = cards & ~self.pack.trumps
        return lowest(plain if plain else cards)

    def dearest(self, cards: int) -> int:
        trumps = cards & self.pack.trumps
        return highest(trumps if trumps else cards)

    def greedy_move(self) -> int:
        hand = self.hands[self.turn]
        if not self.table:
            return make_move(ATTACK, bit(self.cheapest(hand)), 0)
        if not self.waiting:
            target = self.cheapest(self.open)
            covers = hand & self.pack.beaters[target]
            if not covers:
                return make_move(TAKE, 0, 0)
            return make_move(COVER, bit(self.cheapest(covers)), target)
        matching = hand & whole_ranks(self.table)
        if self.drawn < self.pack.size:
            matching &= ~self.pack.trumps
        if not matching:
            return make_move(PASS, 0, 0)
        thrown = matching
        if count(matching) > self.most_at_once():
            for _ in range(self.most_at_once()):
                matching ^= bit(self.cheapest(matching))
            thrown ^= matching
        return make_move(ATTACK, thrown, 0)
