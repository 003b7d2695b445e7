"""A quick way to play well: score each card from tables of weights, and play the best.

The weights are fitted by self-play. A score reads the mover's hand and the cards that
everyone has seen, so the policy plays no better for being shown the other hands.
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
    paired,
    whole_rank,
    whole_ranks,
    whole_suit,
)
from durak.search.kernel.constants import (
    ACTIONS,
    ANSWER,
    ATTACK,
    COVER,
    COVERING,
    GRADE,
    LEADING,
    LOADING,
    LOOSE,
    NEVER,
    OWN_SIZE,
    OWN_TRUMPS,
    PASS,
    PILE,
    RIVAL_SIZE,
    ROW,
    SHOW,
    SUIT,
    TAKE,
    TAKING,
    THROWING,
    TRANSFER,
    TRANSFERRING,
    TWINS,
)
from durak.search.kernel.position import Position


class Policy:
    def __init__(self, weights: list[int]) -> None:
        self.weights = weights

    def choose(self, position: Position) -> int:
        hand = position.hands[position.turn]
        if not position.waiting:
            move = self._defend(position, hand)
            return self._or_show(position, move) if position.may_show else move
        if not position.table:
            return self._lead(position, hand)
        return self._throw(position, hand & whole_ranks(position.table))

    def _lead(self, position: Position, hand: int) -> int:
        """One card, since its twins can follow, unless a take would shut them out."""
        plain = hand & ~position.pack.trumps
        choice = hand
        if plain and position.drawn < position.pack.size:
            # While the talon lasts, only the two lowest plain cards and pairs are worth a look.
            higher = plain & (plain - 1)
            choice = plain ^ (higher & (higher - 1)) | paired(plain)
        self._consider(position, LEADING)
        card = self._best(position, choice)
        twins = plain & whole_rank(card) | bit(card)
        if position.pack.throw_in_after_take or count(twins) > position.room:
            return make_move(ATTACK, bit(card), 0)
        return make_move(ATTACK, twins, 0)

    def _throw(self, position: Position, matching: int) -> int:
        """Plain cards always go while the talon lasts. Others must score above nothing."""
        if position.pack.size - position.drawn > 8:
            matching &= ~position.pack.trumps
        if not matching:
            return make_move(PASS, 0, 0)
        plain = matching & ~position.pack.trumps
        if (
            plain
            and position.drawn < position.pack.size
            and count(plain) <= position.most_at_once()
            and not position.taken
        ):
            return make_move(ATTACK, plain, 0)
        self._consider(position, LOADING if position.taken else THROWING)
        at_once = position.taken or not position.pack.throw_in_after_take
        left = matching
        for _ in range(min(count(matching), position.most_at_once()) if at_once else 1):
            card = self._best(position, left)
            if self.best_score + self._bias(position) <= 0:
                break
            left ^= bit(card)
        return make_move(PASS if left == matching else ATTACK, matching ^ left, 0)

    def _defend(self, position: Position, hand: int) -> int:
        """Cover the dearest open card first, transfer, or take: whichever scores most."""
        target = position.dearest(position.open)
        covers = (
            hand & position.pack.beaters[target] if self._could_cover_each(position, hand) else 0
        )
        twins = hand & whole_rank(target) if position.may_transfer else 0
        # A cover in suit always beats a take, until the ending makes it worth a thought.
        easy = covers & ~position.pack.trumps != 0 and position.drawn < position.pack.size
        covers &= ~position.pack.trumps if easy else covers
        if not twins and not covers:
            return make_move(TAKE, 0, 0)
        if not twins and easy:
            if covers & (covers - 1):
                self._consider(position, COVERING)
                covers = bit(self._best(position, covers))
            return make_move(COVER, covers, target)
        move = make_move(TAKE, 0, 0)
        score = NEVER if easy else self._taking(position)
        if covers:
            self._consider(position, COVERING)
            card = self._best(position, covers)
            covering = self.best_score + self._bias(position)
            if covering >= score:
                move, score = make_move(COVER, bit(card), target), covering
        if twins and position.room_to_transfer():
            self._consider(position, TRANSFERRING)
            card = self._best(position, twins)
            if self.best_score + self._bias(position) >= score:
                move = make_move(TRANSFER, bit(card), 0)
        return move

    def _or_show(self, position: Position, move: int) -> int:
        """Showing costs no card, so only a transfer that sheds a plain one comes before it."""
        trump = position.card_to_show(position.hands[position.turn])
        if not trump or (kind_of(move) == TRANSFER and cards_of(move) != trump):
            return move
        return make_move(SHOW, trump, 0)

    def _could_cover_each(self, position: Position, hand: int) -> bool:
        cards = position.open
        while cards:
            if not hand & position.pack.beaters[lowest(cards)]:
                return False
            cards &= cards - 1
        return True

    def _best(self, position: Position, cards: int) -> int:
        best = NEVER * 64
        while cards:
            card = lowest(cards)
            best = max(best, self._score(position, card) * 64 + 63 - card)
            cards &= cards - 1
        self.best_score = best >> 6
        return 63 - (best & 63)

    def _consider(self, position: Position, action: int) -> None:
        """Pick the row of weights, and work out what is the same for every card."""
        hand = position.hands[position.turn]
        self.covering = action == COVERING

        rival = position.defender
        if action == TRANSFERRING:
            rival = position.pack.defenders[position.active * 8 + position.defender]
        elif rival == position.turn:
            rival = position.leader
        self.rival_size = count(position.hands[rival])
        self.loose = position.pack.deck & ~(hand | position.table | position.discarded)
        talon = position.pack.size - position.drawn
        two_handed = (talon == 0) & (count(position.active) == 2)
        if two_handed and count(self.loose) == self.rival_size:
            self.known = self.loose
        else:
            self.known = position.hands[rival] & position.seen
        knows_the_hand = count(self.known) == self.rival_size
        self.unseen = 0 if knows_the_hand else self.loose & ~position.seen

        stage = 0 if two_handed and knows_the_hand else position.pack.stages[talon]
        self.row = (stage * ACTIONS + action) * ROW

    def _bias(self, position: Position) -> int:
        """What the situation adds to an action, whichever card is used."""
        hand, row = position.hands[position.turn], self.row
        return (
            self.weights[row + OWN_SIZE + min(count(hand), 9) - 1]
            + self.weights[row + RIVAL_SIZE + min(self.rival_size, 8)]
            + self.weights[row + PILE + min(count(position.table), 11)]
            + self.weights[row + OWN_TRUMPS + min(count(hand & position.pack.trumps), 3)]
        )

    def _score(self, position: Position, card: int) -> int:
        hand = position.hands[position.turn] ^ bit(card)
        trumps = position.pack.trumps
        is_trump = trumps >> card & 1
        twins = hand & whole_rank(card)
        pairing = count(twins & ~trumps) + 4 * (twins & trumps != 0) + 8 * is_trump
        loose = count(self.loose & whole_rank(card))
        if self.covering:
            answer = 2 * (position.table & whole_rank(card) != 0)
            answer += self.known & whole_rank(card) != 0
            answer += 4 * (position.room == 0)
        else:
            answer = self._answer(position, card, hand)
        return (
            self.weights[self.row + GRADE + position.pack.grades[card]]
            + self.weights[self.row + TWINS + pairing]
            + self.weights[self.row + SUIT + min(count(hand & whole_suit(card)), 3) + 4 * is_trump]
            + self.weights[self.row + LOOSE + loose]
            + self.weights[self.row + ANSWER + answer]
        )

    def _answer(self, position: Position, card: int, hand: int) -> int:
        """How the rival can meet the card, as one of ten cases."""
        beaters = position.pack.beaters[card]
        known = self.known & beaters
        in_suit = known & whole_suit(card)
        likeliest = in_suit if in_suit else known
        opens_my_ranks = not likeliest & ~whole_ranks(hand)
        seen = 1 + 2 * (in_suit != 0) + opens_my_ranks
        guessed = 5 + min(count(self.unseen & beaters & whole_suit(card)), 4)
        # Arithmetic in place of branches, which the processor would often guess wrong.
        guessing = (in_suit == 0) & (self.unseen != 0)
        return (seen + guessing * (guessed - seen)) * ((known | self.unseen & beaters) != 0)

    def _taking(self, position: Position) -> int:
        """The score of a take. Its row describes the table where the others describe a card."""
        self._consider(position, TAKING)
        table = position.table
        matching = whole_ranks(table) & ~table
        return (
            self._bias(position)
            + self.weights[self.row + GRADE + position.pack.grades[highest(position.open)]]
            + self.weights[
                self.row + TWINS + min(count(position.hands[position.turn] & matching), 11)
            ]
            + self.weights[self.row + SUIT + min(count(table & position.pack.trumps), 7)]
            + self.weights[self.row + LOOSE + min(count(self.unseen & matching), 5)]
            + self.weights[
                self.row + ANSWER + min(count(self.known & matching), position.most_at_once())
            ]
        )
