"""A tournament's results. Intervals are taken over deals, as one deal's games share its luck."""

from dataclasses import dataclass, field
from math import sqrt

from durak.arena.match import Outcome

Z = 1.96


@dataclass
class Mean:
    """The mean of scores from 0 to 1."""

    count: int = 0
    total: float = 0.0
    squares: float = 0.0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def value(self) -> float:
        return self.total / self.count

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval. A score of 0 and one of 1 are added, so that it is wide at first."""
        count = self.count + 2
        variance = (self.squares + 1 - (self.total + 1) ** 2 / count) / (count - 1)
        margin = Z * sqrt(variance / self.count)
        return max(0.0, self.value - margin), min(1.0, self.value + margin)


@dataclass
class Entrant:
    """One bot's totals, over all the seats that it was named for."""

    name: str
    places: list[int]
    """Where its name stands in the list of bots."""
    score: Mean = field(default_factory=Mean)
    fools: int = 0


class Results:
    def __init__(self, bots: tuple[str, ...]) -> None:
        self.games = 0
        self.draws = 0
        self.bots = [
            Entrant(name, [place for place, other in enumerate(bots) if other == name])
            for name in dict.fromkeys(bots)
        ]

    def add(self, outcome: Outcome) -> None:
        self.games += len(outcome.scores)
        self.draws += outcome.draws
        for bot in self.bots:
            bot.score.add(sum(outcome.scores[place] for place in bot.places) / len(bot.places))
            bot.fools += sum(outcome.fools[place] for place in bot.places)

    def fool_rate(self, bot: Entrant) -> float:
        return bot.fools / (self.games * len(bot.places))
