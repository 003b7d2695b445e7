"""The search tree of the playouts, through which the later ones play better than the actor.

A node is a choice as its mover sees it, so one node serves every deal that looks the same to them.
Each mover tries the actor's best few moves there, and comes to favour the one that has scored best
for them. This is Monte Carlo tree search over information sets, with AlphaZero's rule (PUCT).
"""

from __future__ import annotations

from durak.search.kernel.bits import as_doubles, as_words, count, exp, scramble, sqrt, zeros
from durak.search.kernel.constants import (
    BRANCHES,
    KEY,
    LONGEST_PATH,
    MOVE,
    NEVER,
    NODE_SIZE,
    PRIOR,
    SCORE,
    TOTAL,
    TREE_BITS,
    TRIES,
)
from durak.search.kernel.networks import Actor
from durak.search.kernel.position import BitPosition

EXPLORATION = 0.6
"""How much a move gains for having been tried seldom."""
PRIOR_TEMPERATURE = 0.1
"""A move gets e times less of that for each such step that the actor scores it lower."""


class Tree:
    """A hash table of nodes. Branch 0 of a node is the actor's favourite."""

    def __init__(self, actor: Actor) -> None:
        self.actor = actor
        self.memory = bytearray(8 * NODE_SIZE << TREE_BITS)
        self.words, self.numbers = as_words(self.memory), as_doubles(self.memory)
        # The branches that this playout has taken, and who took each.
        self.path, self.movers = zeros(LONGEST_PATH), zeros(LONGEST_PATH)
        self.length = 0

    def choose(self, position: BitPosition) -> int:
        """The move to try next. The actor must have listed the position's choices."""
        key = self._key(position)
        node = (key >> 64 - TREE_BITS) * NODE_SIZE
        if self.words[node + KEY] != key:
            best = self.actor.rate(position)
            if self.numbers[node + TRIES] > 1:  # the place belongs to a node that has proved useful
                return self.actor.choices.moves[best]
            self._add_node(node, key, best)
        branch = self._most_promising(node)
        if self.length < LONGEST_PATH:
            self.path[self.length], self.movers[self.length] = branch, position.turn
            self.length += 1
        return self.words[branch + MOVE]

    def learn(self, scores: list[float]) -> None:
        """End the playout, with these scores for the seats."""
        for step in range(self.length):
            self.numbers[self.path[step] + TRIES] += 1
            self.numbers[self.path[step] + TOTAL] += scores[self.movers[step]]
        self.length = 0

    def _key(self, position: BitPosition) -> int:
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

    def _add_node(self, node: int, key: int, best: int) -> None:
        """Branches that are left over get a score so low that they are never taken."""
        self.words[node + KEY] = key
        top, total = self.actor.scores[best], 0.0
        for branch in range(node, node + BRANCHES):
            for place in range(self.actor.choices.length):
                if self.actor.scores[place] > self.actor.scores[best]:
                    best = place
            self.words[branch + MOVE] = self.actor.choices.moves[best]
            self.numbers[branch + SCORE] = self.actor.scores[best] - top
            self.numbers[branch + PRIOR] = exp(
                max(self.numbers[branch + SCORE] / PRIOR_TEMPERATURE, -20.0)
            )
            self.numbers[branch + TRIES] = self.numbers[branch + TOTAL] = 0.0
            self.actor.scores[best] = NEVER
            total += self.numbers[branch + PRIOR]
        for branch in range(node, node + BRANCHES):
            self.numbers[branch + PRIOR] /= total

    def _most_promising(self, node: int) -> int:
        """Each branch starts as if one try had scored what the actor's score suggests."""
        tries = level = 0.0
        for branch in range(node, node + BRANCHES):
            tries += self.numbers[branch + TRIES]
            level += (
                self.numbers[branch + TOTAL]
                - self.numbers[branch + TRIES] * self.numbers[branch + SCORE]
            )
        level /= max(tries, 1.0)
        best, most = node, 1.0 * NEVER
        for branch in range(node, node + BRANCHES):
            bonus = EXPLORATION * self.numbers[branch + PRIOR] * sqrt(tries)
            total = self.numbers[branch + TOTAL] + level + self.numbers[branch + SCORE] + bonus
            if total / (self.numbers[branch + TRIES] + 1) > most:
                best, most = branch, total / (self.numbers[branch + TRIES] + 1)
        return best
