"""Self-play that writes the networks' training examples, called lessons, for tools/training.

At each choice the critic looks one move ahead. The actor is to learn those values without seeing
the other hands. The critic is to learn their mean, corrected by how the game then went (TD(λ)).

A lesson is a row of whole numbers: a position's features, then the number of questions, and for
each its features and the right answer. A list of features starts with its length.
"""

from __future__ import annotations

from durak.search.kernel.bits import as_ints, count, exp, nogil, zeros
from durak.search.kernel.choices import Choices
from durak.search.kernel.constants import (
    LONGEST_LESSON,
    MOST_CHOICES,
    MOST_FEATURES,
    NOBODY,
    UNIT,
)
from durak.search.kernel.features import Features
from durak.search.kernel.networks import Actor, Critic
from durak.search.kernel.position import BitPosition

LAMBDA = 0.75
"""λ: how much of a later surprise is passed back to the choice before it."""
RANDOM_MOVE_ODDS = 40
"""One move in this many is made at random, so that the critic also learns of bad positions."""


class Notebook:
    """The lessons for one network. `length` numbers of `memory` are written."""

    def __init__(self, memory: bytearray) -> None:
        self.memory = memory
        self.numbers = as_ints(memory)
        self.length = 0
        self.room = len(memory) // 4 - MOST_FEATURES * MOST_CHOICES

    def write(self, number: int) -> None:
        self.numbers[self.length] = number
        self.length += 1

    def write_features(self, features: Features) -> None:
        self.write(features.length)
        for place in range(features.length):
            self.write(features.numbers[place])


class Lessons:
    def __init__(
        self, actor: Actor, critic: Critic, actors: Notebook, critics: Notebook, temperature: float
    ) -> None:
        """A move is made e times less often for each step of `temperature` that it is worse."""
        self.actor, self.critic = actor, critic
        self.actors, self.critics = actors, critics
        self.temperature = temperature
        self.features = Features()
        self.choices = Choices()
        self.odds = zeros(MOST_CHOICES)
        # For each choice of the game and each seat:
        self.expected = zeros(6 * LONGEST_LESSON)
        self.obtained = zeros(6 * LONGEST_LESSON)
        self.blanks = zeros(6 * LONGEST_LESSON)
        self.lambdas = zeros(LONGEST_LESSON)

    def play(self, position: BitPosition, games: int) -> None:
        """`position` needs a depth of one."""
        with nogil:
            for _ in range(games):
                start = self.critics.length
                if not self._play_game(position):
                    self.critics.length = start

    def _play_game(self, position: BitPosition) -> bool:
        position.pack.shuffle(0)
        position.deal()
        self.actor.choices.settle(position)
        steps = 0
        while position.turn != NOBODY:
            is_full = (
                self.actors.length > self.actors.room or self.critics.length > self.critics.room
            )
            if is_full or steps == LONGEST_LESSON:
                return False
            chosen = self._pick(position, steps)
            self._ask_critic(position, steps)
            self._teach_actor(position, steps, chosen)
            position.play(self.actor.choices.moves[chosen])
            self.actor.choices.settle(position)
            steps += 1
        for seat in range(position.pack.players):
            self._fill_blanks(seat, steps, position.score(seat))
        return True

    def _pick(self, position: BitPosition, step: int) -> int:
        """Fill `odds` with how likely each choice is, and return the place of one."""
        chosen = self.actor.rate(position)
        best, length, total = self.actor.scores[chosen], self.actor.choices.length, 0.0
        for place in range(length):
            self.odds[place] = exp((self.actor.scores[place] - best) / self.temperature)
            total += self.odds[place]
        luck = position.pack.roll(65536) / 65536.0
        for place in range(length):
            self.odds[place] /= total
            chosen = place if luck >= 0 else chosen
            luck -= self.odds[place]
        is_random = position.pack.roll(RANDOM_MOVE_ODDS) == 0
        self.lambdas[step] = 0.0 if is_random else LAMBDA
        return position.pack.roll(length) if is_random else chosen

    def _ask_critic(self, position: BitPosition, step: int) -> None:
        """Write the critic's lesson, with blanks for the answers."""
        asked = position.active
        if position.pack.teams or count(asked) == 2:
            asked = 1 << position.turn
        self.features.of_position(position, True)
        self.critics.write_features(self.features)
        self.critics.write(count(asked))
        for seat in range(position.pack.players):
            self.blanks[step * 6 + seat] = 0
            self.expected[step * 6 + seat] = 0.0
            if asked >> seat & 1:
                self.features.of_seat(position, seat)
                self.critics.write_features(self.features)
                self.blanks[step * 6 + seat] = self.critics.length
                self.critics.write(0)

    def _teach_actor(self, position: BitPosition, step: int, chosen: int) -> None:
        self.features.of_position(position, False)
        self.actors.write_features(self.features)
        self.actors.write(self.actor.choices.length)
        for place in range(self.actor.choices.length):
            self.features.of_move(position, self.actor.choices.moves[place])
            self.actors.write_features(self.features)
            position.deeper.copy(position)
            position.deeper.play(self.actor.choices.moves[place])
            self.choices.settle(position.deeper)
            self.critic.look(position.deeper)
            for seat in range(position.pack.players):
                chance = self.critic.chance(position.deeper, seat)
                self.expected[step * 6 + seat] += self.odds[place] * chance
                if place == chosen:
                    self.obtained[step * 6 + seat] = chance
                if seat == position.turn:
                    self.actors.write(int(chance * UNIT * UNIT))

    def _fill_blanks(self, seat: int, steps: int, value: float) -> None:
        for step in range(steps - 1, -1, -1):
            at = step * 6 + seat
            value = self.expected[at] + self.lambdas[step] * (value - self.obtained[at])
            if self.blanks[at]:
                self.critics.numbers[self.blanks[at]] = int(value * UNIT * UNIT)
