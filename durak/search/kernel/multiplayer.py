"""The networks' further inputs while more than two players are in.

Every other seat gets the same features, by its place relative to the mover and by its part in
the bout. The game's stage is told by the cards in play, as a full table has little or no talon.
"""

from __future__ import annotations

from durak.search.kernel.bits import (
    bit,
    count,
    lowest,
    paired,
    whole_rank,
    whole_ranks,
    whole_suit,
    zeros,
)
from durak.search.kernel.constants import (
    ACTION_STAGE,
    ACTION_TARGET,
    ASKED_CARD,
    ASKED_SIZE,
    ASKED_TURN,
    COVERING,
    CROWD,
    MOST_FEATURES,
    OWN_ECHO,
    OWN_NEIGHBOURS,
    OWN_STAGE,
    PLAYED_ECHO,
    PLAYED_NEIGHBOURS,
    PLAYED_STAGE,
    SEAT_CARD,
    SEAT_MATCHES,
    SEAT_RANKS,
    SEAT_SIZE,
    SEAT_THREATS,
    SEAT_TRUMPS,
)
from durak.search.kernel.position import BitPosition


class MultiplayerFeatures:
    """The first `length` of `numbers` are the latest description."""

    def __init__(self) -> None:
        self.numbers = zeros(MOST_FEATURES)
        self.echoes = [0] * 52
        self.neighbours = [0] * 52
        self.length = self.stage = self.throwers = self.has_talon = self.visible = 0

    def of_position(self, position: BitPosition, part: int, visible: int, unseen: int) -> None:
        self.length = 0
        self.visible = visible
        self.throwers = self._seats_in(
            position.pack.throwers[position.active * 8 + position.leader]
        )
        in_play = position.pack.size - position.drawn + count(position.table)
        self.has_talon = position.drawn < position.pack.size
        for seat in range(position.pack.players):
            in_play += count(position.hands[seat])
        self.stage = min((in_play - 1) // 9, 3)
        code = (count(position.active) - 3) * 4 + self.stage
        self._add(CROWD + code * 6 + position.distance(position.turn, position.defender))
        self._add_own_cards(position, part, unseen)
        for seat in range(position.pack.players):
            if seat != position.turn and position.active >> seat & 1:
                self._add_seat(position, seat)

    def of_seat(self, position: BitPosition, seat: int) -> None:
        """The position must have been described last, with open hands."""
        self.length = 0
        hand, crowd = position.hands[seat], count(position.active) - 3
        code = (crowd * 3 + self._role(position, seat)) * 2 + self.has_talon
        self._add(ASKED_SIZE + code * 9 + min(count(hand), 8))
        code = crowd * 6 + position.distance(position.defender, seat)
        self._add(ASKED_TURN + code * 2 + position.taken)
        self._add_cards(position, ASKED_CARD + self.stage * 36, hand)

    def of_move(self, position: BitPosition, action: int, cards: int) -> None:
        """The position must have been described last."""
        self.length = 0
        code = (action * 4 + self.stage) * 2 + self.has_talon
        self._add(ACTION_STAGE + code * 5 + min(count(position.hands[position.turn] ^ cards), 4))
        target = position.defender
        if target == position.turn:
            target = position.pack.defenders[position.active * 8 + target]
        code = action * 4 + self._place(position, target)
        self._add(ACTION_TARGET + code * 7 + min(count(position.hands[target]), 6))
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self._add(PLAYED_STAGE + (action * 4 + self.stage) * 18 + position.pack.grades[card])
            self._add(PLAYED_ECHO + action * 48 + self.echoes[card])
            self._add(PLAYED_NEIGHBOURS + action * 36 + self.neighbours[card])

    def _add(self, number: int) -> None:
        self.numbers[self.length] = number
        self.length += 1

    def _add_own_cards(self, position: BitPosition, part: int, unseen: int) -> None:
        """Each by who could throw in its rank, and by how it meets the two nearest opponents."""
        hand, trumps = position.hands[position.turn], position.pack.trumps
        throwable = behind = 0
        for seat in range(position.pack.players):
            if self.throwers >> seat & 1 and seat != position.turn:
                throwable |= position.hands[seat] & self.visible
            if (
                position.active >> seat & 1
                and position.pack.defenders[position.active * 8 + seat] == position.turn
            ):
                behind |= position.hands[seat] & self.visible
        ahead = self._next_opponents_cards(position, position.turn)
        on_table, cards = whole_ranks(position.table), hand
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            is_trump, rank = trumps >> card & 1, whole_rank(card)
            code = (is_trump * 2 + (on_table >> card & 1)) * 3 + min(count(throwable & rank), 2)
            self.echoes[card] = code * 4 + min(count(unseen & rank), 3)
            beaten = behind & whole_suit(card) & bit(card) - 1
            code = (is_trump * 3 + self._answer(position, card, ahead)) * 3 + min(count(beaten), 2)
            self.neighbours[card] = code * 2 + (behind & rank != 0)
            worth = position.pack.grades[card] * 4 + count(hand & rank) - 1
            self._add(OWN_STAGE + self.stage * 72 + worth)
            self._add(OWN_ECHO + part * 48 + self.echoes[card])
            self._add(OWN_NEIGHBOURS + (part == COVERING) * 36 + self.neighbours[card])

    def _add_seat(self, position: BitPosition, seat: int) -> None:
        size, hand = count(position.hands[seat]), position.hands[seat] & self.visible
        trumps, role = position.pack.trumps, self._role(position, seat)
        place = self._place(position, seat) * 2 + position.is_ally(seat, position.turn)
        self._add_cards(position, SEAT_CARD + place * 36, hand)
        self._add(SEAT_SIZE + ((place * 3 + role) * 2 + self.has_talon) * 9 + min(size, 8))
        self._add(SEAT_TRUMPS + (place * 4 + min(count(hand & trumps), 3)) * 5 + min(size, 4))
        code = place * 6 + min(count(whole_ranks(hand)) >> 2, 5)
        self._add(SEAT_RANKS + code * 2 + (count(hand) < size))
        self._add_threats(position, seat, place)
        if position.table:
            matching = hand & whole_ranks(position.table)
            code = 3 if self._seats_in(position.waiting) >> seat & 1 else role
            code = (code * 2 + (position.waiting == 0)) * 4 + min(count(matching & ~trumps), 3)
            code = code * 2 + (matching & trumps != 0)
            self._add(SEAT_MATCHES + code * 2 + (count(matching) == size))

    def _add_threats(self, position: BitPosition, seat: int, place: int) -> None:
        """How many of the seat's cards its next opponent could not beat, or only with a trump."""
        cards, ahead = (
            position.hands[seat] & self.visible,
            self._next_opponents_cards(position, seat),
        )
        unbeaten = trumped = 0
        while cards:
            answer = self._answer(position, lowest(cards), ahead)
            cards &= cards - 1
            unbeaten += answer == 0
            trumped += answer == 1
        self._add(SEAT_THREATS + (place * 4 + min(unbeaten, 3)) * 4 + min(trumped, 3))

    def _add_cards(self, position: BitPosition, start: int, cards: int) -> None:
        """Each by its grade, and by whether it has a twin among them."""
        twins = paired(cards)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self._add(start + position.pack.grades[card] * 2 + (twins >> card & 1))

    def _answer(self, position: BitPosition, card: int, hand: int) -> int:
        """0 if the hand cannot cover the card, 1 if it takes another suit, and otherwise 2."""
        covers = hand & position.pack.beaters[card]
        return (covers != 0) + (covers & whole_suit(card) != 0)

    def _next_opponents_cards(self, position: BitPosition, seat: int) -> int:
        return position.hands[position.pack.defenders[position.active * 8 + seat]] & self.visible

    def _place(self, position: BitPosition, seat: int) -> int:
        """0 for the seat after the mover, 1 for the next, 3 for the last, and 2 for any other."""
        distance = position.distance(position.turn, seat)
        return 3 if distance == count(position.active) - 1 else min(distance - 1, 2)

    def _role(self, position: BitPosition, seat: int) -> int:
        """0 for an onlooker, 1 for a thrower and 2 for the defender."""
        return 2 if seat == position.defender else self.throwers >> seat & 1

    def _seats_in(self, queue: int) -> int:
        seats = 0
        while queue:
            seats |= 1 << (queue & 7)
            queue >>= 4
        return seats
