"""The endgame solver. It tells whether a player can force a win, whatever all the others do.

To win is to be neither the fool nor in a draw. Partners may be counted on to help. A hand with
blanks may play any unseen card, so a win holds for every deal, and needs no guess at which it is.

Cards can go round and round until the rules call a draw, so the answer depends on the idle bouts
so far. To let one table entry serve however many there were, a search returns a verdict, and
lower is better for the player:

- a number below `UNDECIDED`: a win, which may need that many more idle bouts in a row;
- `UNDECIDED`: no win was found before the run of idle bouts reached the horizon;
- `NO_WIN`: there is none, however long the run may be.
"""

from __future__ import annotations

from durak.search.kernel.bits import (
    as_words,
    bit,
    cards_of,
    count,
    highest,
    lowest,
    make_move,
    nogil,
    scramble,
    whole_rank,
    whole_ranks,
)
from durak.search.kernel.constants import (
    ATTACK,
    BLANK,
    COVER,
    IDLE_LIMIT,
    NO_WIN,
    NOBODY,
    NODES_A_CHOICE,
    PASS,
    SHOW,
    TABLE_BITS,
    TAKE,
    TRANSFER,
    UNDECIDED,
)
from durak.search.kernel.networks import Actor
from durak.search.kernel.position import BitPosition

MANY_CARDS = 12
"""From this many cards on, a good first move saves more time than the actor takes to find it.
With transfers it does not."""
SHEDDING = 0.15
"""What a card shed adds to the actor's score for a move. A quick win is quicker to prove."""


class Solver:
    """A search that uses up `nodes` sets `gave_up`, and its verdict means nothing.

    What it had settled stays in the table, so asking again carries on from there.
    """

    def __init__(self, actor: Actor) -> None:
        """The actor says which move to try first in a large ending."""
        self.actor = actor
        self.memory = bytearray(8 << TABLE_BITS)
        self.table = as_words(self.memory)
        self.nodes = self.latest = 0
        self.gave_up = False
        self.partners = self.unseen = 0

    def assume(self, partners: int, unseen: int) -> None:
        """Name the seats that help their side, and the cards that blanks stand for."""
        self.partners, self.unseen = partners, unseen

    def ask(self, position: BitPosition, player: int, horizon: int) -> int:
        with nogil:
            verdict = self.solve(position, player, horizon)
        return verdict

    def solve(self, position: BitPosition, player: int, horizon: int) -> int:
        """Whether `player` can win without a run of `horizon` idle bouts."""
        self._pose(position, player, horizon)
        return self._verdict(position)

    def best_move(self, position: BitPosition, player: int, horizon: int) -> int:
        """A move that wins for `player`, or if the other is to move, one that stops that.

        0 if none was found within the horizon and the nodes.
        """
        self._pose(position, player, horizon)
        with nogil:
            verdict = self._try_moves(position)
        return self.latest if self._is_enough(position, verdict) and not self.gave_up else 0

    def _pose(self, position: BitPosition, player: int, horizon: int) -> None:
        self.player, self.horizon, self.gave_up = player, horizon, False
        self.helpers = 1 << player | self.partners & position.side(player)

    def _is_helping(self, position: BitPosition) -> bool:
        """The mover plays for the player. One who has to lead a blank cannot be counted on."""
        if not self.helpers >> position.turn & 1:
            return False
        return position.table != 0 or cards_of(position.hands[position.turn]) != 0

    def _playable(self, position: BitPosition) -> int:
        """The mover's cards, and for an adversary all that their blanks could be."""
        hand = position.hands[position.turn]
        if hand >> BLANK and not self._is_helping(position):
            return cards_of(hand) | self.unseen & ~position.seen
        return cards_of(hand)

    def _is_decided(self, position: BitPosition) -> bool:
        return position.turn == NOBODY or not position.active & position.side(self.player)

    def _verdict(self, position: BitPosition) -> int:
        if self._is_decided(position):
            if position.score(self.player) == 1.0:
                return 0
            return UNDECIDED if position.idle >= IDLE_LIMIT and not position.fools else NO_WIN
        self.nodes -= 1
        if self.nodes < 0 or position.deeper is None:
            self.gave_up = True
            return UNDECIDED
        if not position.hands[self.player] and self._is_as_good_as_out(position):
            return 1
        if position.waiting and position.table:
            if not self._playable(position) & whole_ranks(position.table):
                return self._after(position, make_move(PASS, 0, 0))
        if not position.table and self._cannot_be_stopped(position):
            return count(position.hands[position.turn]) if self._is_helping(position) else NO_WIN
        key = self._key(position)
        verdict = self._recall(position, key)
        if verdict >= 0:
            return verdict
        if position.idle >= self.horizon:
            return UNDECIDED
        before = self.nodes
        verdict = self._try_moves(position)
        if not self.gave_up:
            self._remember(position, key, verdict, before - self.nodes)
        return verdict

    def _is_as_good_as_out(self, position: BitPosition) -> bool:
        """The player's side has no cards left, and the others cannot all run out in this bout."""
        if position.drawn < position.pack.size or position.idle + 1 >= self.horizon:
            return False
        throwable = 0
        for seat in range(position.pack.players):
            if position.hands[seat] and position.is_ally(seat, self.player):
                return False
            throwable += count(position.hands[seat]) if seat != position.defender else 0
        covers = count(position.hands[position.defender]) - count(position.open)
        is_even = throwable == covers and throwable <= position.room
        return position.taken or not (is_even or position.may_transfer)

    def _cannot_be_stopped(self, position: BitPosition) -> bool:
        """The leader can hand over all cards but one, lowest first, as none can be beaten."""
        cards, rivals = position.hands[position.turn], position.hands[position.defender]
        if position.pack.transfer or position.drawn < position.pack.size:
            return False
        if count(position.active) > 2 or (cards | rivals) >> BLANK:
            return False
        if position.is_ally(position.turn, self.player) and not self._is_helping(position):
            return False
        if position.idle + count(cards) >= self.horizon or count(cards | rivals) == 2:
            return False
        beatable = 0
        while cards and beatable < 2:
            beatable += position.pack.beaters[lowest(cards)] & rivals != 0
            cards &= cards - 1
        return beatable < 2

    def _key(self, position: BitPosition) -> int:
        facts = position.turn | position.defender << 3 | position.leader << 6 | position.taken << 9
        facts |= position.may_transfer << 10 | position.active << 11 | self.player << 17
        facts |= (position.may_show and position.may_transfer) << 20
        facts |= (position.discarded != 0) << 21 | position.room << 22
        facts |= position.must_cover << 30
        key = scramble(position.pack.signature << 32 | facts)
        for place in range(position.drawn, position.pack.size):
            key = scramble(key ^ position.pack.order[place] ^ position.opener << 6)
        key = scramble(key ^ position.waiting ^ self.helpers << 24)
        key = scramble(key ^ self.unseen & ~position.seen)
        for seat in range(position.pack.players):
            key = scramble(key ^ position.hands[seat])
        return scramble(position.table ^ scramble(position.open ^ key))

    def _remember(self, position: BitPosition, key: int, verdict: int, nodes: int) -> None:
        """The key's low bits pick two entries. In one they give way to four numbers of six bits.

        The first of the two keeps whatever took the most nodes, and the second the latest.
        """
        slot, effort = key & bit(TABLE_BITS) - 2, highest(nodes | 1)
        kept = self.table[slot]
        if kept >> 24 != key >> 24:
            if kept >> 18 & 63 > effort:
                slot += 1
            else:
                self.table[slot + 1] = kept
        bouts_left = self.horizon - position.idle
        numbers = effort << 18 | bouts_left << 12 | self.horizon << 6 | verdict
        self.table[slot] = key >> 24 << 24 | numbers

    def _recall(self, position: BitPosition, key: int) -> int:
        """The verdict in the table, or -1 if there is none that holds here."""
        entry = self.table[key & bit(TABLE_BITS) - 2]
        if entry >> 24 != key >> 24:
            entry = self.table[key & bit(TABLE_BITS) - 2 | 1]
        if entry >> 24 != key >> 24:
            return -1
        bouts_left, horizon, verdict = entry >> 12 & 63, entry >> 6 & 63, entry & 63
        if verdict == UNDECIDED:
            holds = bouts_left >= self.horizon - position.idle and horizon >= self.horizon
        else:
            holds = verdict == NO_WIN or position.idle + verdict < IDLE_LIMIT
        return verdict if holds else -1

    def _after(self, position: BitPosition, move: int) -> int:
        """The verdict on `position` if this move is made."""
        position.deeper.copy(position)
        position.deeper.reveal(cards_of(move) & ~position.hands[position.turn])
        position.deeper.play(move)
        idle = position.deeper.idle
        drew_unseen = position.drawn < min(position.deeper.drawn, position.pack.size - 1)
        verdict = NO_WIN
        if not drew_unseen or self._is_decided(position.deeper):
            verdict = self._verdict(position.deeper)
        self.latest = move
        if (
            position.deeper.discarded == position.discarded
            and position.deeper.drawn == position.drawn
        ):
            goes_on = verdict < UNDECIDED and position.deeper.turn != NOBODY
            return verdict + idle - position.idle if goes_on else verdict
        # A discard or a draw ends the run, so what follows does not depend on its length.
        if verdict == UNDECIDED and self.horizon == IDLE_LIMIT:
            return NO_WIN
        return 0 if verdict < UNDECIDED else verdict

    def _is_enough(self, position: BitPosition, verdict: int) -> bool:
        """Whether the mover has what they want. Giving up also ends the search."""
        return (verdict < UNDECIDED) == self._is_helping(position) or self.gave_up

    def _try(self, position: BitPosition, move: int, first: int, verdict: int) -> int:
        """The better for the mover of `verdict` and this move's. `first` has been tried."""
        if move == first or self._is_enough(position, verdict):
            return verdict
        other = self._after(position, move)
        return min(verdict, other) if self._is_helping(position) else max(verdict, other)

    def _try_moves(self, position: BitPosition) -> int:
        first, verdict = 0, NO_WIN if self._is_helping(position) else 0
        if not (position.hands[position.turn] >> BLANK or position.must_cover):
            first = self._first_move(position)
            verdict = self._after(position, first)
        if self._is_enough(position, verdict):
            return verdict
        if position.waiting:
            return self._try_attacks(position, first, verdict)
        return self._try_defences(position, first, verdict)

    def _first_move(self, position: BitPosition) -> int:
        cards = position.hands[position.leader] | position.hands[position.defender] | position.table
        is_open_duel = count(position.active) == 2 and not cards >> BLANK
        if count(cards) < MANY_CARDS or position.pack.transfer or not is_open_duel:
            return position.greedy_move()
        self.actor.choices.list_for(position)
        if self.actor.choices.length == 1:
            return self.actor.choices.moves[0]
        self.nodes -= NODES_A_CHOICE
        self.actor.look(position)
        best, most = self.actor.choices.moves[0], -1e9
        for place in range(self.actor.choices.length):
            move = self.actor.choices.moves[place]
            score = self.actor.score(position, move) + SHEDDING * count(cards_of(move))
            if score > most:
                best, most = move, score
        return best

    def _try_attacks(self, position: BitPosition, first: int, verdict: int) -> int:
        hand, attack = self._playable(position), make_move(ATTACK, 0, 0)
        most = 1 if position.may_attack_singly() else position.most_at_once()
        if position.table:
            matching = hand & whole_ranks(position.table)
            verdict = self._try_adding(position, attack, matching, most, first, verdict)
            return self._try(position, make_move(PASS, 0, 0), first, verdict)
        while hand:
            twins = hand & whole_rank(lowest(hand))
            verdict = self._try_adding(position, attack, twins, most, first, verdict)
            hand ^= twins
        return verdict

    def _try_defences(self, position: BitPosition, first: int, verdict: int) -> int:
        """Every open card must be covered in the end, so one order of covering is enough.

        But a defender in league with a thrower may cover any one card, to let a rank in, and take.
        """
        hand, targets = self._playable(position), position.open
        others = position.active & ~self.helpers & ~position.side(position.turn)
        if self._is_helping(position) or not others:
            targets = bit(highest(targets))
        while targets:
            target = highest(targets)
            targets ^= bit(target)
            covers = hand & position.pack.beaters[target]
            while covers:
                card = bit(position.cheapest(covers))
                verdict = self._try(position, make_move(COVER, card, target), first, verdict)
                covers ^= card
        if position.must_cover:
            return verdict
        twins, most = hand & whole_ranks(position.open), position.room_to_transfer()
        verdict = self._try_adding(position, make_move(TRANSFER, 0, 0), twins, most, first, verdict)
        if position.card_to_show(hand):
            show = make_move(SHOW, position.card_to_show(hand), 0)
            verdict = self._try(position, show, first, verdict)
        return self._try(position, make_move(TAKE, 0, 0), first, verdict)

    def _try_adding(
        self, position: BitPosition, move: int, cards: int, most: int, first: int, verdict: int
    ) -> int:
        """Try the move with each choice of from one to `most` more of `cards`."""
        while cards and most and not self._is_enough(position, verdict):
            longer = move | bit(lowest(cards))
            cards &= cards - 1
            hand = position.hands[position.turn]
            if count(cards_of(longer) & ~hand) <= count(hand >> BLANK):
                verdict = self._try_adding(position, longer, cards, most - 1, first, verdict)
                verdict = self._try(position, longer, first, verdict)
        return verdict
