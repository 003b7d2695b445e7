"""Deals of the hidden cards, drawn in proportion to how well they explain the others' play.

The sampler walks from deal to deal by swapping two cards of the pack (Metropolis). Each other
player is taken either to play the cheapest card always, or to think roughly as the actor does.
"""

from __future__ import annotations

from durak.search.kernel.bits import bit, count
from durak.search.kernel.networks import Actor
from durak.search.kernel.position import BitPosition

GREEDY_PRIOR = 0.1
"""How likely a stranger is to play the cheapest card always."""
GREEDY_EXCEPTIONS = 0.01
"""How often such a player still does something else."""
LEAST_LIKELIHOOD = 0.05
"""No move is held to be less likely than this, so that one odd move proves little."""
TEMPERATURE = 0.02
"""A move that the actor scores this much lower is taken to be played e times less often."""
DUEL_FACTOR = 0.5
"""Both shrink by this factor with two players, where the actor foretells a move better.
Without it, the sampled rival holds too few trumps."""


class Clue:
    """Another player's move, with the position before it and the places dealt to them by then."""

    def __init__(
        self, position: BitPosition, move: int, places: int, actor: Actor, earlier: Clue | None
    ) -> None:
        self.position = BitPosition(position.pack)
        self.position.copy(position)
        self.move = move
        self.places = places
        self.earlier = earlier
        self.if_greedy = self.if_actor = 1.0
        self.weigh(actor)

    def weigh(self, actor: Actor) -> None:
        self.was_greedy, self.was_actor = self.if_greedy, self.if_actor
        self.if_greedy = 1.0 if self.position.greedy_move() == self.move else GREEDY_EXCEPTIONS
        factor = DUEL_FACTOR if self.position.pack.players == 2 else 1.0
        likelihood = actor.likelihood(self.position, self.move, factor * TEMPERATURE)
        self.if_actor = factor * LEAST_LIKELIHOOD + (1 - factor * LEAST_LIKELIHOOD) * likelihood


class Sampler:
    """Redeals `position` in place.

    `owners` gives the seat that each place in the pack went to, or -1 if to nobody, and
    `allowed` the places that each card can have come from.
    """

    def __init__(
        self,
        position: BitPosition,
        actor: Actor,
        owners: list[int],
        allowed: list[int],
        clues: Clue | None,
    ) -> None:
        self.position = position
        self.actor = actor
        self.owners = owners + [-1] * (52 - len(owners))
        self.allowed = allowed
        self.clues = clues
        choices = [count(allowed[position.pack.order[place]]) for place in range(len(owners))]
        hidden = [place for place in range(len(owners)) if choices[place] > 1]
        self.hidden = hidden + [0] * (52 - len(hidden))
        self.hidden_count = len(hidden)
        self.held_count = len([place for place in hidden if owners[place] >= 0])
        cards = [position.pack.order[place] for place in hidden]
        unseen = [card for card in cards if not position.seen >> card & 1]
        self.unseen = sorted(unseen) + [0] * (52 - len(unseen))
        self.unseen_count = len(unseen)
        self.if_greedy = [1.0] * 6
        self.if_actor = [1.0] * 6
        self.weight = self._weigh(0, 0, 0)

    def walk(self, steps: int) -> None:
        """Try so many swaps. Every other one is of two unseen cards.

        The rest may also move a card that has been seen to another time at which it was drawn.
        Those alone would seldom change a hand, late in a game.
        """
        for step in range(steps if self.held_count else 0):
            if step & 1 and self.unseen_count:
                place = self._unseen_place()
                other = self._unseen_place()
            else:
                place = self.hidden[self.position.pack.roll(self.held_count)]
                other = self.hidden[self.position.pack.roll(self.hidden_count)]
            self._try_swap(min(place, other), max(place, other))

    def _unseen_place(self) -> int:
        """Where a random unseen card lies."""
        card, place = self.unseen[self.position.pack.roll(self.unseen_count)], 0
        while self.position.pack.order[place] != card:
            place += 1
        return place

    def _try_swap(self, place: int, other: int) -> None:
        """`place` comes first, so if either has been dealt, it has."""
        card, partner = self.position.pack.order[place], self.position.pack.order[other]
        fits = self.allowed[card] >> other & self.allowed[partner] >> place & 1
        if not fits or self.owners[place] < 0:
            return
        pair = bit(card) ^ bit(partner)
        weight = self._weigh(place, other, pair)
        if weight * 65536 < self.weight * self.position.pack.roll(65536):
            self._undo(self.clues, place, other, pair)
            return
        self.weight = weight
        self.position.pack.swap(place, other)
        self.position.exchange(self.owners[place], pair)
        if self.owners[other] >= 0:
            self.position.exchange(self.owners[other], pair)

    def _weigh(self, place: int, other: int, pair: int) -> float:
        """The likelihood of all that was played, had `pair` come in each other's places."""
        for seat in range(self.position.pack.players):
            self.if_greedy[seat], self.if_actor[seat] = GREEDY_PRIOR, 1 - GREEDY_PRIOR
        self._swap_in(self.clues, place, other, pair)
        weight = 1.0
        for seat in range(self.position.pack.players):
            weight *= self.if_greedy[seat] + self.if_actor[seat]
        return weight

    def _swap_in(self, clue: Clue | None, place: int, other: int, pair: int) -> None:
        if clue is None:
            return
        seat = clue.position.turn
        if (clue.places >> place ^ clue.places >> other) & 1:
            clue.position.exchange(seat, pair)
            clue.weigh(self.actor)
        self.if_greedy[seat] *= clue.if_greedy
        self.if_actor[seat] *= clue.if_actor
        self._swap_in(clue.earlier, place, other, pair)

    def _undo(self, clue: Clue | None, place: int, other: int, pair: int) -> None:
        if clue is None:
            return
        if (clue.places >> place ^ clue.places >> other) & 1:
            clue.position.exchange(clue.position.turn, pair)
            clue.if_greedy, clue.if_actor = clue.was_greedy, clue.was_actor
        self._undo(clue.earlier, place, other, pair)

    def next_deal(self, steps: int) -> int:
        """Move on to another deal. Returns the seats that play the cheapest card in it."""
        self.walk(steps)
        self.position.pack.shuffle(self.position.drawn)
        self._weigh(0, 0, 0)
        greedy = 0
        for seat in range(self.position.pack.players):
            either = self.if_greedy[seat] + self.if_actor[seat]
            if self.position.pack.roll(65536) * either < self.if_greedy[seat] * 65536:
                greedy |= 1 << seat
        return greedy
