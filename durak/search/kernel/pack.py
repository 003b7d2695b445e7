"""What all the positions of one search share: the rules, the cards' order and the random state."""

from __future__ import annotations

from functools import cache
from zlib import crc32

from durak.engine import ALL_CARDS, Rules, Suit
from durak.engine.result import judge
from durak.engine.rules import MOST_AT_ONCE
from durak.engine.seats import Seats, assign_roles, drawing_order, next_leader
from durak.search.kernel.bits import bit, scramble, whole_suit
from durak.search.kernel.constants import PHASE_OF_TALON


class Pack:
    """`order` lists the cards: each seat's first hand in turn, then the talon from its top.

    Those are the `size` cards in play at the start. After them may come cards that are `aside`:
    out of play, though nobody saw them go.

    The rules are held as tables of the engine's own answers. `signature` stands for the rules
    and the trumps in a hash. `guarded` is the plain cards that no trump covers.
    """

    def __init__(
        self, rules: Rules, order: list[int], trump_card: int, seed: int, aside: int = 0
    ) -> None:
        self.players = rules.players
        self.size = len(order) - aside
        self.aside = aside
        self.teams = rules.teams
        self.transfer = rules.transfer
        self.transfer_in_first_bout = rules.transfer_in_first_bout
        self.transfer_by_showing = rules.transfer_by_showing
        self.throw_in_after_take = rules.throw_in_after_take
        self.anyone_may_throw_in = rules.anyone_may_throw_in
        self.limit_by_hand, self.draws = rules.limit_by_hand, rules.draws
        self.most_at_once = MOST_AT_ONCE
        self.limits = _limits(rules, self.size < rules.deck)
        self.signature = crc32(f"{rules} {trump_card % 4}".encode())
        seating = _seating(rules)
        self.defenders = seating["defenders"]
        self.throwers = seating["throwers"]
        self.leaders = seating["leaders"]
        self.drawers = seating["drawers"]
        self.fools = seating["fools"]

        self.deck = bit(52) - bit(52 - rules.deck)
        self.trumps = whole_suit(trump_card)
        self.beaters = _beaters(rules, ALL_CARDS[trump_card].suit)
        self.grades = [0] * 52
        self.guarded = 0
        ranks = rules.deck // 4
        for card in range(52 - rules.deck, 52):
            is_trump = bit(card) & self.trumps != 0
            if not (is_trump or self.beaters[card] & self.trumps):
                self.guarded |= bit(card)
            self.grades[card] = round((card // 4 - 13 + ranks) * 8 / (ranks - 1)) + 9 * is_trump

        self.phases = list(PHASE_OF_TALON)

        self.random_state = seed
        self.order = order + [0] * (52 - len(order))
        self.first = [0] * 53
        self.restack(0)

    def roll(self, sides: int) -> int:
        self.random_state = scramble(self.random_state)
        return (self.random_state >> 32) * sides >> 32

    def swap(self, place: int, other: int) -> None:
        self.order[place], self.order[other] = self.order[other], self.order[place]

    def shuffle(self, start: int) -> None:
        """Shuffle the talon from `start` on with the cards aside. Its last card stays put."""
        last = self.size - 1
        for place in range(start + 1, last):
            self.swap(place, start + self.roll(place - start + 1))
        if start < last:
            for place in range(self.size, self.size + self.aside):
                other = start + self.roll(place - start)
                self.swap(place, other if other < last else other + 1)
        self.restack(start)

    def restack(self, start: int) -> None:
        """Keep `first` such that `first[b] ^ first[a]` is the set of cards in `order[a:b]`."""
        self.first[start] = 0
        for place in range(start, self.size):
            self.first[place + 1] = self.first[place] | bit(self.order[place])


def _queue(seats: Seats) -> int:
    """Seats in order, four bits each from the lowest up, each with its fourth bit set."""
    return sum([(8 | seat) << 4 * place for place, seat in enumerate(seats)])


@cache
def _beaters(rules: Rules, trumps: Suit) -> list[int]:
    """For each card, the set of cards that cover it."""
    deck = list(enumerate(ALL_CARDS))[-rules.deck :]
    return [
        sum([bit(number) for number, card in deck if rules.beats(card, target, trumps)])
        for target in ALL_CARDS
    ]


@cache
def _limits(rules: Rules, began_with_discards: bool) -> list[int]:
    """The limit for 64 sizes of the defender's hand: until a bout is beaten, and then after."""
    return [rules.limit(size, gone) for gone in (began_with_discards, True) for size in range(64)]


@cache
def _seating(rules: Rules) -> dict[str, list[int]]:
    """The engine's answers to who does what, for every set of active seats."""
    defenders, throwers, leaders = [0] * 512, [0] * 512, [0] * 1024
    drawers, fools = [0] * 64, [0] * 512
    everyone = tuple(range(rules.players))
    for mask in range(2**rules.players):
        active = tuple([seat for seat in everyone if mask >> seat & 1])
        for seat in everyone:
            # The seat is the last defender. If nobody is left, it played the last card.
            result = judge(rules, active, (seat,), 0)
            if result:
                fools[mask * 8 + seat] = sum([1 << fool for fool in result.fools])
                continue
            for taken in (0, 1):
                leaders[mask * 16 + seat * 2 + taken] = next_leader(rules, active, seat, taken > 0)
            if seat in active:
                roles = assign_roles(rules, active, seat)
                defenders[mask * 8 + seat] = roles.defender
                throwers[mask * 8 + seat] = _queue(roles.throwers)
    for opener in everyone:
        for defender in everyone:
            drawers[opener * 8 + defender] = _queue(drawing_order(everyone, opener, defender))
    return dict(
        defenders=defenders, throwers=throwers, leaders=leaders, drawers=drawers, fools=fools
    )
