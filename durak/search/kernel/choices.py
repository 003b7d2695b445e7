"""The moves that the networks choose among: the legal ones, less those that are never better."""

from __future__ import annotations

from durak.search.kernel.bits import bit, count, lowest, make_move, whole_rank, whole_ranks, zeros
from durak.search.kernel.constants import (
    ATTACK,
    COVER,
    MOST_CHOICES,
    NOBODY,
    PASS,
    SHOW,
    TAKE,
    TRANSFER,
)
from durak.search.kernel.position import BitPosition


class Choices:
    """The first `length` of `moves` are those of the latest position."""

    def __init__(self) -> None:
        self.moves: list[int] = zeros(MOST_CHOICES)
        self.length = 0

    def settle(self, position: BitPosition) -> None:
        """Play on until someone has a choice, which is then listed, or the game is over."""
        while position.turn != NOBODY:
            self.list_for(position)
            if self.length > 1:
                return
            position.play(self.moves[0])

    def list_for(self, position: BitPosition) -> None:
        self.length = 0
        hand = position.hands[position.turn]
        if not position.waiting:
            self._add_defences(position, hand)
            return
        most = 1 if position.may_attack_singly() else position.most_at_once()
        if position.table:
            self._add(make_move(PASS, 0, 0))
            self._add_sets(position, ATTACK, hand & whole_ranks(position.table), most)
            return
        while hand:
            twins = hand & whole_rank(lowest(hand))
            self._add_sets(position, ATTACK, twins, most)
            hand ^= twins

    def _add(self, move: int) -> None:
        self.moves[self.length] = move
        self.length += 1

    def _add_sets(self, position: BitPosition, kind: int, cards: int, most: int) -> None:
        """Each card alone, then the cheapest two, the cheapest three, and so on up to `most`."""
        run = 0
        while cards and most:
            card = bit(position.cheapest(cards))
            cards ^= card
            run |= card
            self._add(make_move(kind, card, 0))
            if 1 < count(run) <= most:
                self._add(make_move(kind, run, 0))

    def _add_defences(self, position: BitPosition, hand: int) -> None:
        target = position.dearest(position.open)
        covers = hand & position.pack.beaters[target]
        while covers:
            card = bit(position.cheapest(covers))
            covers ^= card
            if self._can_cover(position, hand ^ card, position.open ^ bit(target)):
                self._add(make_move(COVER, card, target))
        self._add_sets(position, TRANSFER, hand & whole_rank(target), position.room_to_transfer())
        if position.card_to_show(hand):
            self._add(make_move(SHOW, position.card_to_show(hand), 0))
        self._add(make_move(TAKE, 0, 0))

    def _can_cover(self, position: BitPosition, hand: int, attacks: int) -> bool:
        while attacks:
            target = position.dearest(attacks)
            if not hand & position.pack.beaters[target]:
                return False
            hand ^= bit(position.cheapest(hand & position.pack.beaters[target]))
            attacks ^= bit(target)
        return True
