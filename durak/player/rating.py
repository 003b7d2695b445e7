"""The player's rating, which tables can be rated, and what a rated game puts at stake."""

from __future__ import annotations

from collections.abc import Sequence
from math import log, log10
from typing import NamedTuple

from durak.bots import levels
from durak.engine import Rules
from durak.player.series import Kind
from durak.text import later, tr
from durak.text.house_rules import rule_tags

DRIFT = 6.0
"""How far a player's true strength may move in a game. It keeps an old rating from freezing."""
SETTLED = 75.0
"""A rating is new until its deviation falls below this, which takes about 25 games."""
LIKELY = 1.28
"""The truth is within this many deviations 4 times in 5."""
_POINTS = 400 / log(10)
"""Rating points to one unit of log odds."""


def as_one_opponent(level_rating: float, kind: Kind, players: int) -> float:
    """The rating of a single opponent who is as hard to escape as this whole table.

    Each rival is one more who may be the fool instead, so three of them treble the odds. Among
    equals, four players then each expect to score ¾. A team is one rival.
    """
    return level_rating - 400 * log10(1 if kind is Kind.TEAMS else players - 1)


class Rating(NamedTuple):
    """A rating by Glicko's method, against opponents whose own ratings are known exactly."""

    value: float = 1000.0
    deviation: float = 250.0
    games: int = 0

    def after(self, opponent: float, score: float) -> Rating:
        """The rating after one more game. `score` is 0 for the fool, ½ for a draw, or else 1."""
        expected = self.expected_score(opponent)
        learnt = expected * (1 - expected) / _POINTS**2
        variance = 1 / (1 / (self.deviation**2 + DRIFT**2) + learnt)
        value = self.value + variance / _POINTS * (score - expected)
        return Rating(value, variance**0.5, self.games + 1)

    def expected_score(self, opponent: float) -> float:
        return 1 / (1 + 10 ** ((opponent - self.value) / 400))

    @property
    def is_new(self) -> bool:
        return self.deviation >= SETTLED

    def nearest_level(self, kind: Kind) -> str:
        return min(levels.LEVELS, key=lambda level: abs(levels.rating(level, kind) - self.value))

    def likely_levels(self, kind: Kind) -> tuple[str, str]:
        """The weakest and the strongest level that the player's true strength may be nearest."""
        low, high = (Rating(self.value + side * LIKELY * self.deviation) for side in (-1, 1))
        return low.nearest_level(kind), high.nearest_level(kind)

    def gain_since(self, earlier: Rating) -> int:
        """The change from an earlier rating, with both rounded as they are shown."""
        return round(self.value) - round(earlier.value)

    def headline(self, kind: Kind) -> str:
        """Such as "Rating 1200". It has its margin while new, and always with over two players.

        At such tables the levels' ratings lie within the margin of each other.
        """
        is_close = kind in (Kind.FULL_TABLE, Kind.TEAMS)
        return tr("Rating {rating}", rating=self._with_margin() if is_close else self)

    def _with_margin(self) -> str:
        """The rating with its 95% margin, such as "1200 ± 140"."""
        return f"{round(self.value)} ± {round(2 * self.deviation, -1):.0f}"

    def __str__(self) -> str:
        return self._with_margin() if self.is_new else str(round(self.value))


RATED_RULES = (
    "anyone_may_throw_in",
    "teams",
    "transfer",
    "transfer_in_first_bout",
    "transfer_by_showing",
    "deal_in_twos",
    "redeal_five_of_a_suit",
)
"""House rules allowed in a rated game: the levels' ratings hold under them."""
SEARCHING_LEVELS = ("counter", "expert", "master")
"""The levels that play worse without the compiled kernel."""
ONE_LEVEL = later("In a rated game every bot is of one level.")


def why_unrated(rules: Rules, bots: Sequence[str]) -> str:
    """Why a game at this table cannot be rated, or nothing if it can."""
    others = {name: value for name, value in rules.changes().items() if name not in RATED_RULES}
    if tags := rule_tags(Rules(**others)):  # type: ignore[arg-type]
        return tr("These rules cannot be rated: {rules}.", rules=", ".join(tags))
    bots = [levels.level_of(bot) or bot for bot in bots]
    for bot in bots:
        if bot not in levels.LEVELS:
            return tr("A game against {bot} cannot be rated.", bot=levels.level_title(bot))
        if reason := why_unrated_without_kernel(bot):
            return reason
    if len(set(bots)) > 1:
        return tr(ONE_LEVEL)
    return ""


def why_unrated_without_kernel(level: str) -> str:
    """Why this build plays the level below its rating, or nothing if it does not."""
    from durak.search.kernel import COMPILED  # not needed on the way to the table

    if COMPILED or level not in SEARCHING_LEVELS:
        return ""
    title = levels.level_title(level)
    return tr("{level} plays worse with no compiled kernel, and cannot be rated.", level=title)


def stakes(rating: Rating, rules: Rules, level: str) -> str:
    """The rating that a game against this level would change, and by how much."""
    kind = Kind.of(rules)
    opponent = as_one_opponent(
        levels.rating(levels.level_of(level) or level, kind), kind, rules.players
    )
    win, loss = (rating.after(opponent, score).gain_since(rating) for score in (1, 0))
    if kind is Kind.FULL_TABLE:
        change = tr("Getting out: {win:+}. The fool: {loss:+}.", win=win, loss=loss)
    else:
        change = tr("A win: {win:+}. A loss: {loss:+}.", win=win, loss=loss)
    return f"{kind.label} · {rating.headline(kind)}. {change}"


def level_advice(rating: Rating, kind: Kind) -> str:
    nearest = levels.level_title(rating.nearest_level(kind))
    return tr("The level nearest your rating: {level}.", level=nearest)
