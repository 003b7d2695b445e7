"""Exact play for two players once the talon is empty, when neither hand is a secret."""

from __future__ import annotations

from durak.search.kernel.bits import (
    as_words,
    bit,
    count,
    highest,
    lowest,
    make_move,
    nogil,
    scramble,
    whole_rank,
    whole_ranks,
)
from durak.search.kernel.constants import ATTACK, COVER, NOBODY, PASS, TAKE, TRANSFER
from durak.search.kernel.policy import Policy
from durak.search.kernel.position import Position


class Solver:
    """Answers whether `seat` can force a score of at least `goal`.

    A search that uses up `nodes` sets `gave_up`, and its answer means nothing. What it had
    settled stays in the table, so asking again carries on from there.
    """

    def __init__(self, policy: Policy, seat: int, table_bits: int) -> None:
        self.policy = policy
        self.seat = seat
        self.memory = bytearray(8 << table_bits)
        self.table = as_words(self.memory)
        self.shift = 64 - table_bits
        self.nodes = 0
        self.gave_up = False

    def ask(self, position: Position, goal: float, horizon: int) -> bool:
        with nogil:
            answer = self.can_force(position, goal, horizon)
        return answer

    def can_force(self, position: Position, goal: float, horizon: int) -> bool:
        """A run of `horizon` idle bouts counts as a draw. Under the rules it is 50."""
        self.goal = goal
        self.horizon = horizon
        self.gave_up = False
        # Without transfers every take shortens the leader's hand, so a run cannot last.
        cards = count(position.pack.deck & ~position.discarded)
        self.timed = position.pack.transfer or position.idle + cards >= horizon
        return self._holds(position)

    def _holds(self, position: Position) -> bool:
        if position.turn == NOBODY:
            return position.score(self.seat) >= self.goal
        if position.idle >= self.horizon:
            return self.goal <= 0.5
        self.nodes -= 1
        if self.nodes < 0 or position.deeper is None:
            self.gave_up = True
            return False
        if position.waiting and position.table:
            if not position.hands[position.turn] & whole_ranks(position.table):
                position.play(make_move(PASS, 0, 0))
                return self._holds(position)
        key = self._key(position)
        if self.table[key >> self.shift] | 1 == key | 1:
            return self.table[key >> self.shift] & 1 == 1
        holds = self._mover_succeeds(position) == (position.turn == self.seat)
        if not self.gave_up:
            self.table[key >> self.shift] = key >> 1 << 1 | holds
        return holds

    def _key(self, position: Position) -> int:
        facts = position.turn | position.defender << 3 | position.room << 6 | position.taken << 9
        facts |= (self.goal > 0.5) << 10 | position.may_transfer << 11 | position.active << 12
        if self.timed:
            facts |= position.idle << 18 | self.horizon << 24
        key = scramble(position.hands[position.leader] ^ scramble(facts))
        key = scramble(position.hands[position.defender] ^ key)
        return scramble(position.table ^ scramble(position.open ^ key))

    def _works(self, position: Position, move: int) -> bool:
        """Whether the move gets the mover what they want. Giving up also ends the search."""
        position.deeper.copy(position)
        position.deeper.play(move)
        return self._holds(position.deeper) == (position.turn == self.seat) or self.gave_up

    def _mover_succeeds(self, position: Position) -> bool:
        hand = position.hands[position.turn]
        first = self.policy.choose(position)
        if self._works(position, first):
            return True
        if not position.waiting:
            return self._defence_works(position, hand, first)
        attack = make_move(ATTACK, 0, 0)
        # A card at a time is never worse, as long as the rest can still follow it.
        singly = position.pack.throw_in_after_take and not position.taken
        if position.table:
            matching = hand & whole_ranks(position.table)
            if self._adding_works(
                position, attack, matching, 1 if singly else position.room, first
            ):
                return True
            return first != make_move(PASS, 0, 0) and self._works(position, make_move(PASS, 0, 0))
        most = 1 if singly and not position.may_transfer else position.room
        while hand:
            twins = hand & whole_rank(lowest(hand))
            if self._adding_works(position, attack, twins, most, first):
                return True
            hand ^= twins
        return False

    def _defence_works(self, position: Position, hand: int, tried: int) -> bool:
        """Every open card must be covered in the end, so one order of covering is enough."""
        target = highest(position.open)
        covers = hand & position.pack.beaters[target]
        while covers:
            plain = covers & ~position.pack.trumps
            card = bit(lowest(plain if plain else covers))
            move = make_move(COVER, card, target)
            if move != tried and self._works(position, move):
                return True
            covers ^= card
        twins = hand & whole_rank(target)
        transfer = make_move(TRANSFER, 0, 0)
        if self._adding_works(position, transfer, twins, position.room_to_transfer(), tried):
            return True
        return tried != make_move(TAKE, 0, 0) and self._works(position, make_move(TAKE, 0, 0))

    def _adding_works(
        self, position: Position, move: int, cards: int, most: int, tried: int
    ) -> bool:
        """Try the move with each choice of from one to `most` more of `cards`."""
        while cards and most:
            longer = move | bit(lowest(cards))
            cards &= cards - 1
            if self._adding_works(position, longer, cards, most - 1, tried):
                return True
            if longer != tried and self._works(position, longer):
                return True
        return False
