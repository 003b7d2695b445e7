"""What the playouts of one search have learnt, so that the later ones play better than the actor.

A node is a choice as its mover sees it, so one node serves every deal that looks the same to them.
Each mover tries the actor's best few moves there, and comes to favour the one that has scored best
for them. This is Monte Carlo tree search over information sets, with AlphaZero's rule (PUCT).
"""

from __future__ import annotations

from durak.search.kernel.bits import as_doubles, as_words, count, exp, scramble, sqrt, zeros
from durak.search.kernel.constants import BRANCHES, LONGEST_PATH, NEVER, TREE_BITS
from durak.search.kernel.networks import Actor
from durak.search.kernel.position import Position

CURIOSITY = 0.6
"""How much a move gains for having been tried seldom."""
DOUBT = 0.1
"""A move gets e times less of that for each such step that the actor scores it lower."""


class Tree:
    """A hash table, in which a node is `BRANCHES` places in a row, the actor's favourite first."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.memory = [bytearray(8 * BRANCHES << TREE_BITS) for _ in range(6)]
        self.keys, self.moves = as_words(self.memory[0]), as_words(self.memory[1])
        self.hunches, self.priors = as_doubles(self.memory[2]), as_doubles(self.memory[3])
        self.tries, self.totals = as_doubles(self.memory[4]), as_doubles(self.memory[5])
        # The branches that this playout has taken, and who took each.
        self.path, self.movers = zeros(LONGEST_PATH), zeros(LONGEST_PATH)
        self.length = 0

    def choose(self, position: Position) -> int:
        """The move to try next. The actor must have listed the position's choices."""
        key = self._key(position)
        node = (key >> 64 - TREE_BITS) * BRANCHES
        if self.keys[node] != key:
            best = self.actor.rate(position)
            if self.tries[node] > 1:  # the place belongs to a node that has proved useful
                return self.actor.choices.moves[best]
            self._plant(node, key, best)
        branch = self._most_promising(node)
        if self.length < LONGEST_PATH:
            self.path[self.length], self.movers[self.length] = branch, position.turn
            self.length += 1
        return self.moves[branch]

    def learn(self, scores: list[float]) -> None:
        """End the playout, with these scores for the seats."""
        for step in range(self.length):
            self.tries[self.path[step]] += 1
            self.totals[self.path[step]] += scores[self.movers[step]]
        self.length = 0

    def _key(self, position: Position) -> int:
        """A hash of all that the mover can see, and of nothing else."""
        facts = position.leader | position.taken << 3 | position.may_transfer << 4
        key = scramble(scramble(position.waiting) ^ facts ^ position.may_show << 5)
        for seat in range(position.pack.players):
            hand = position.hands[seat]
            known = hand if seat == position.turn else hand & position.seen
            key = scramble(key ^ known << 6 ^ count(hand))
        return scramble(
            position.table ^ scramble(position.open ^ scramble(position.discarded ^ key))
        )

    def _plant(self, node: int, key: int, best: int) -> None:
        """Branches that are left over get a hunch so low that they are never taken."""
        self.keys[node] = key
        top, total = self.actor.scores[best], 0.0
        for branch in range(node, node + BRANCHES):
            for place in range(self.actor.choices.length):
                if self.actor.scores[place] > self.actor.scores[best]:
                    best = place
            self.moves[branch] = self.actor.choices.moves[best]
            self.hunches[branch] = self.actor.scores[best] - top
            self.priors[branch] = exp(max(self.hunches[branch] / DOUBT, -20.0))
            self.tries[branch] = self.totals[branch] = 0.0
            self.actor.scores[best] = NEVER
            total += self.priors[branch]
        for branch in range(node, node + BRANCHES):
            self.priors[branch] /= total

    def _most_promising(self, node: int) -> int:
        """Each branch starts as if one try had scored what the actor's hunch suggests."""
        tries = level = 0.0
        for branch in range(node, node + BRANCHES):
            tries += self.tries[branch]
            level += self.totals[branch] - self.tries[branch] * self.hunches[branch]
        level /= max(tries, 1.0)
        best, most = node, 1.0 * NEVER
        for branch in range(node, node + BRANCHES):
            bonus = CURIOSITY * self.priors[branch] * sqrt(tries)
            total = self.totals[branch] + level + self.hunches[branch] + bonus
            if total / (self.tries[branch] + 1) > most:
                best, most = branch, total / (self.tries[branch] + 1)
        return best
