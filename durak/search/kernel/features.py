"""The networks' inputs: the features that hold for a position, a move or a seat.

Everything is told from the mover's side, and no feature names a suit, so the plain suits are
alike, but for one that no trump covers. The rival is whoever the mover attacks, or is attacked by.
"""

from __future__ import annotations

from durak.search.kernel.bits import (
    bit,
    cards_of,
    count,
    highest,
    kind_of,
    lowest,
    target_of,
    whole_rank,
    whole_ranks,
    whole_suit,
    zeros,
)
from durak.search.kernel.constants import (
    ACTION,
    CARD_RANK,
    CARD_SUIT,
    CARD_WORTH,
    CARDS_LEFT,
    CHEAPEST_COVER,
    COVER,
    COVER_KIND,
    COVERING,
    GUARDED_CARD,
    GUARDED_COUNTS,
    GUARDED_OPEN,
    HEAP_CARD,
    LAST_TRUMP,
    LEADING,
    LOADING,
    MATCHING,
    MOST_FEATURES,
    NO_DRAWS,
    NOTHING,
    OPEN_CARD,
    PASS,
    PLAYED_GUARDED,
    PLAYED_RANK,
    PLAYED_SUIT,
    PLAYED_WORTH,
    ROOM,
    ROOM_BY_HAND,
    RULE,
    SEAT,
    SHOW,
    SHOWING,
    SIZES,
    SPARING,
    STOPPING,
    SUIT_LEFT,
    SUIT_ORDER,
    TAKE,
    TAKING,
    TALON,
    TALON_AFTER,
    THROWING,
    TRANSFER,
    TRANSFERRING,
    TRUMPS,
    UNSEEN_CARD,
    UNSEEN_COURTS,
)
from durak.search.kernel.multiplayer import MultiplayerFeatures
from durak.search.kernel.position import BitPosition


class Features:
    """The first `length` of `numbers` are the latest description."""

    def __init__(self) -> None:
        self.numbers = zeros(MOST_FEATURES)
        self.multiplayer = MultiplayerFeatures()
        self.worths = [0] * 52
        self.suits = [0] * 52
        self.ranks = [0] * 52
        self.length = self.rival = self.part = self.phase = self.late = 0
        self.visible = self.unseen = self.seen = 0

    def of_position(self, position: BitPosition, open_hands: bool) -> None:
        """With `open_hands`, tell of every hand. Otherwise, only of what the mover can know."""
        self.length = 0
        self._look(position, open_hands)
        hand, rivals = position.hands[position.turn], position.hands[self.rival] & self.visible
        self._add_hand(position, rivals, hand, 1)
        self._add_hand(position, hand, rivals, 0)  # last, so that its cards' codes are kept
        for suit in range(4):
            self._add_order(position, hand & whole_suit(suit), rivals & whole_suit(suit))
        self._add_unseen(position)
        self._add_table(position)
        self._add_counts(position, hand, rivals)
        self._add_last_trump(position)
        self._add_rules(position)
        self._add_house_rules(position, hand, rivals)
        if count(position.active) > 2:
            self.multiplayer.of_position(position, self.part, self.visible, self.unseen)
            self._add_multiplayer()
        while self.length & 3:
            self._add(NOTHING)

    def of_seat(self, position: BitPosition, seat: int) -> None:
        """The position must have been described last."""
        self.length = 0
        self._add(SEAT + (count(position.active) - 1) * 6 + position.distance(position.turn, seat))
        if count(position.active) > 2:
            self.multiplayer.of_seat(position, seat)
            self._add_multiplayer()

    def of_move(self, position: BitPosition, move: int) -> None:
        """The position must have been described last."""
        self.length = 0
        action = self._action(position, move)
        cards = 0 if action == SHOWING else cards_of(move)
        left = position.hands[position.turn] ^ cards
        self._add(ACTION + (action * 4 + self.phase) * 4 + min(count(cards), 3))
        self._add(CARDS_LEFT + (action * 2 + self.late) * 8 + min(count(left), 7))
        if action == COVERING:
            trumps = count((cards | bit(target_of(move))) & position.pack.trumps)
            code = ((self.phase * 3 + trumps) * 2 + (position.room == 0)) * 2
            self._add(COVER_KIND + code + (count(position.open) > 1))
        if count(position.active) > 2:
            self.multiplayer.of_move(position, action, cards)
            self._add_multiplayer()
        rivals = position.hands[self.rival] & self.visible
        self._add_guarded(position, PLAYED_GUARDED + (action * 2 + self.late) * 18, cards, rivals)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            self._add(PLAYED_WORTH + (action * 4 + self.phase) * 72 + self.worths[card])
            self._add(PLAYED_SUIT + (action * 2 + self.late) * 216 + self.suits[card])
            self._add(PLAYED_RANK + action * 216 + self.ranks[card])
            code = (action * 4 + self.phase) * 2 + (position.pack.trumps >> card & 1)
            self._add(SUIT_LEFT + code * 4 + min(count(left & whole_suit(card)), 3))

    def _add(self, number: int) -> None:
        self.numbers[self.length] = number
        self.length += 1

    def _action(self, position: BitPosition, move: int) -> int:
        kind = kind_of(move)
        if kind == PASS:
            return SPARING if position.taken else STOPPING
        if kind == COVER:
            return COVERING
        if kind == TAKE:
            return TAKING
        if kind == TRANSFER:
            return TRANSFERRING
        return SHOWING if kind == SHOW else self.part

    def _look(self, position: BitPosition, open_hands: bool) -> None:
        """Work out the mover's part in the bout, and which cards can be placed."""
        if not position.waiting:
            self.part, self.rival = COVERING, position.leader
        elif position.table:
            self.part, self.rival = LOADING if position.taken else THROWING, position.defender
        else:
            self.part, self.rival = LEADING, position.defender
        talon = position.pack.size - position.drawn
        self.phase = position.pack.phases[talon]
        self.late = self.phase < 2
        self.seen = position.seen
        hand = position.hands[position.turn]
        self.unseen = position.pack.deck & ~(hand | position.seen)
        if count(self.unseen) == count(position.hands[self.rival] & self.unseen):
            self.seen |= self.unseen  # they can be nowhere else
            self.unseen = 0
        if talon <= 1 and count(position.active) == 2 and not position.pack.aside:
            self.seen |= hand
        self.visible = self.seen
        if open_hands:
            self.visible = position.pack.deck
            for seat in range(position.pack.players):
                self.unseen &= ~position.hands[seat]
            self.unseen = self.unseen if talon > 1 else 0

    def _add_hand(self, position: BitPosition, hand: int, opposed: int, side: int) -> None:
        """Each card by its worth, by its place in its suit, and by who else holds its rank."""
        trumps = position.pack.trumps
        my_ranks, on_table = whole_ranks(hand), whole_ranks(position.table)
        opposed_plain, opposed_any = whole_ranks(opposed & ~trumps), whole_ranks(opposed)
        worth = CARD_WORTH + (side * 4 + self.phase) * 72
        suit = CARD_SUIT + (side * 2 + self.late) * 216
        rank = CARD_RANK + (side * 2 + (self.part == COVERING)) * 216
        cards = hand
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            is_trump = trumps >> card & 1
            twins = hand & whole_rank(card) ^ bit(card)
            pairing = min(count(twins & ~trumps), 2) + 3 * ((twins != 0) & (twins & ~trumps == 0))
            self.worths[card] = position.pack.grades[card] * 4 + pairing

            higher = whole_suit(card) & position.pack.beaters[card]
            beaters = opposed & higher
            code = is_trump * 3 + min(count(beaters), 2)
            code = code * 3 + min(count(opposed & whole_suit(card) ^ beaters), 2)
            code = code * 4 + min(count(self.unseen & higher), 3)
            self.suits[card] = code * 3 + min(count(hand & higher), 2)

            code = is_trump * 2 + (on_table >> card & 1)
            code = code * 3 + (opposed_plain >> card & 1) + (opposed_any >> card & 1)
            code = code * 3 + (beaters != 0) + (beaters & ~my_ranks != 0)
            code = code * 2 + (self.seen >> card & 1)
            self.ranks[card] = code * 3 + min(count(self.unseen & whole_rank(card)), 2)

            self._add(worth + self.worths[card])
            self._add(suit + self.suits[card])
            self._add(rank + self.ranks[card])

    def _add_order(self, position: BitPosition, mine: int, rivals: int) -> None:
        """Who holds each of a suit's five highest cards that are known to be in the two hands."""
        cards, code = mine | rivals, 1
        if not cards:
            return
        is_trump = cards & position.pack.trumps != 0
        while cards and code < 32:
            card = highest(cards)
            cards ^= bit(card)
            code = code * 2 + (mine >> card & 1)
        self._add(SUIT_ORDER + (self.late * 2 + is_trump) * 64 + code)

    def _add_unseen(self, position: BitPosition) -> None:
        """The trumps one by one, and the plain cards too once they are few."""
        cards = self.unseen if count(self.unseen) <= 8 else self.unseen & position.pack.trumps
        courts = (self.unseen & ~position.pack.trumps) >> 40  # queens, kings and aces
        self._add(UNSEEN_COURTS + self.phase * 9 + min(count(courts), 8))
        self._add_cards(position, UNSEEN_CARD + self.phase * 18, cards)

    def _add_table(self, position: BitPosition) -> None:
        heap = position.table ^ position.open
        self._add_cards(position, HEAP_CARD + (self.part == COVERING) * 18, heap)
        self._add_cards(position, OPEN_CARD + self.part * 18, position.open)
        if self.part == COVERING:
            hand = position.hands[position.turn]
            covers = hand & position.pack.beaters[position.dearest(position.open)]
            grade = position.pack.grades[position.cheapest(covers)] if covers else 18
            self._add(CHEAPEST_COVER + self.phase * 19 + grade)

    def _add_cards(self, position: BitPosition, start: int, cards: int) -> None:
        while cards:
            self._add(start + position.pack.grades[lowest(cards)])
            cards &= cards - 1

    def _add_counts(self, position: BitPosition, hand: int, rivals: int) -> None:
        trumps, defending = position.pack.trumps, self.part == COVERING
        self._add(TALON + self.part * 26 + min(position.pack.size - position.drawn, 25))
        code = ((self.phase == 0) * 2 + defending) * 11 + min(count(hand), 10)
        self._add(SIZES + code * 11 + min(count(position.hands[self.rival]), 10))
        code = self.phase * 5 + min(count(hand & trumps), 4)
        self._add(TRUMPS + code * 5 + min(count(rivals & trumps), 4))
        code = self.part * 7 + min(position.room, 6)
        self._add(ROOM + code * 6 + min(count(position.table) >> 1, 5))
        matching = (rivals if defending else hand) & whole_ranks(position.table)
        code = (self.part * 2 + self.late) * 4 + min(count(matching & ~trumps), 3)
        self._add(MATCHING + code * 3 + min(count(matching & trumps), 2))

    def _add_last_trump(self, position: BitPosition) -> None:
        """Who would draw the card under the talon, if the bout ended as it stands."""
        talon = position.pack.size - position.drawn
        if not talon:
            return
        taker = 0
        queue = position.pack.drawers[position.opener * 8 + position.defender]
        while queue and not taker:
            size = count(position.hands[queue & 7])
            if position.taken and queue & 7 == position.defender:
                size += count(position.table)
            talon -= max(0, 6 - size)
            if talon <= 0:
                taker = 1 + (queue & 7 == position.turn)
            queue >>= 4
        grade = position.pack.grades[position.pack.order[position.pack.size - 1]] - 9
        self._add(LAST_TRUMP + (self.part * 3 + taker) * 9 + grade)
        self._add(TALON_AFTER + self.part * 8 + min(max(talon, 0), 7))

    def _add_rules(self, position: BitPosition) -> None:
        self._add_rule(0, position.pack.transfer)
        self._add_rule(1, position.may_transfer)
        self._add_rule(2, position.pack.transfer_by_showing)
        self._add_rule(3, position.may_transfer and position.may_show)
        self._add_rule(4, not position.pack.throw_in_after_take)
        self._add_rule(5, position.pack.teams)
        self._add_rule(6, position.pack.anyone_may_throw_in)
        self._add_rule(7, count(position.pack.deck) < 36)
        self._add_rule(8, count(position.pack.deck) > 36)

    def _add_rule(self, number: int, holds: bool) -> None:
        if holds:
            self._add(RULE + number)

    def _add_house_rules(self, position: BitPosition, hand: int, rivals: int) -> None:
        if position.pack.limit_by_hand:
            self._add(ROOM_BY_HAND + self.part * 13 + min(position.room, 12))
        if not position.pack.draws:
            code = (self.part * 2 + (self.phase == 0)) * 5 + min(count(hand), 4)
            self._add(NO_DRAWS + code * 5 + min(count(position.hands[self.rival]), 4))
        guarded = position.pack.guarded
        if guarded:
            code = self.late * 5 + min(count(hand & guarded), 4)
            self._add(GUARDED_COUNTS + code * 5 + min(count(rivals & guarded), 4))
            self._add_cards(position, GUARDED_OPEN + self.part * 9, position.open & guarded)
            self._add_guarded(position, GUARDED_CARD + self.late * 18, hand, rivals)
            self._add_guarded(position, GUARDED_CARD + 36 + self.late * 18, rivals, hand)

    def _add_guarded(self, position: BitPosition, start: int, cards: int, opposed: int) -> None:
        """Each card that no trump covers, by its grade and by whether the other hand beats it."""
        cards &= position.pack.guarded
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            is_beaten = opposed & position.pack.beaters[card] != 0
            self._add(start + position.pack.grades[card] * 2 + is_beaten)

    def _add_multiplayer(self) -> None:
        for place in range(self.multiplayer.length):
            self._add(self.multiplayer.numbers[place])
