"""The two neural networks, which were trained together by self-play, in tools/training.

The actor picks moves, and is told only what the mover can know. The critic is shown all the
hands of a made-up deal, and says what it is worth if the actor plays every seat.
"""

from __future__ import annotations

from durak.search.kernel.bits import cards_of, count, exp, kind_of, target_of, zeros
from durak.search.kernel.choices import Choices
from durak.search.kernel.constants import COVER, MOST_CHOICES, NARROW, NOBODY, POINTS, UNIT
from durak.search.kernel.features import Features
from durak.search.kernel.layers import answer, as_layers, summarise
from durak.search.kernel.position import BitPosition


class Actor:
    """Scores moves. The difference between two scores is that between the moves' chances.

    After `rate`, `scores` has one for each of `choices`.
    """

    def __init__(self, weights: bytes) -> None:
        self.weights = weights
        self.layers = as_layers(weights)
        self.summary = zeros(NARROW)
        self.features = Features()
        self.choices = Choices()
        self.scores = zeros(MOST_CHOICES)

    def choose(self, position: BitPosition) -> int:
        self.choices.list_for(position)
        return self.choices.moves[self.rate(position) if self.choices.length > 1 else 0]

    def choose_cover(self, position: BitPosition) -> int:
        """The best next cover of a defence that has begun. It takes only if it must."""
        self.choices.list_for(position)
        self.choices.length = max(self.choices.length - 1, 1)  # the take is listed last
        return self.choices.moves[self.rate(position) if self.choices.length > 1 else 0]

    def rate(self, position: BitPosition) -> int:
        """Score the listed choices, and return the place of the best."""
        self.look(position)
        best = 0
        for place in range(self.choices.length):
            self.scores[place] = self.score(position, self.choices.moves[place])
            if self.scores[place] > self.scores[best]:
                best = place
        return best

    def likelihood(self, position: BitPosition, move: int, temperature: float) -> float:
        """How often a player who thinks roughly as the actor does would make the move.

        They make it e times less often for each step of `temperature` that it scores lower.
        """
        self.choices.list_for(position)
        if self.choices.length == 1:
            return 1.0 if self.choices.moves[0] == move else 0.0
        best = self.rate(position)
        chosen = total = 0.0
        for place in range(self.choices.length):
            odds = exp((self.scores[place] - self.scores[best]) / temperature)
            total += odds
            if self._is_part_of(self.choices.moves[place], move):
                chosen += odds
        return chosen / total

    def _is_part_of(self, choice: int, move: int) -> bool:
        """Whether the move includes the choice. It may add cards, or cover in another order."""
        if kind_of(choice) != kind_of(move):
            return False
        if kind_of(move) == COVER and target_of(choice) != target_of(move):
            return True
        return not cards_of(choice) & ~move

    def look(self, position: BitPosition) -> None:
        self.features.of_position(position, False)
        summarise(self.layers, self.features.numbers, self.features.length, self.summary)

    def score(self, position: BitPosition, move: int) -> float:
        """The position must be the one last looked at."""
        self.features.of_move(position, move)
        output = answer(self.layers, self.summary, self.features.numbers, self.features.length)
        return output / (1.0 * UNIT * UNIT * POINTS)


class Critic:
    """Gives each seat's chance in a position whose hands are all known."""

    def __init__(self, weights: bytes) -> None:
        self.weights = weights
        self.layers = as_layers(weights)
        self.summary = zeros(NARROW)
        self.features = Features()

    def look(self, position: BitPosition) -> None:
        """Read the position, for `chance`. It must be over, or at a real choice."""
        if position.turn != NOBODY:
            self.features.of_position(position, True)
            summarise(self.layers, self.features.numbers, self.features.length, self.summary)

    def chance(self, position: BitPosition, seat: int) -> float:
        """The seat's expected score. The position must be the one last looked at."""
        if position.turn == NOBODY:
            return position.score(seat)
        if not (position.pack.teams or position.active >> seat & 1):
            return 1.0
        if position.pack.teams or count(position.active) == 2:
            movers = self._ask(position, position.turn)
            return movers if position.is_ally(seat, position.turn) else 1.0 - movers
        return self._ask(position, seat)

    def _ask(self, position: BitPosition, seat: int) -> float:
        self.features.of_seat(position, seat)
        output = answer(self.layers, self.summary, self.features.numbers, self.features.length)
        return 1.0 / (1.0 + exp(-output / (1.0 * UNIT * UNIT)))
