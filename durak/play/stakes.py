"""Which tables can be rated, and what a rated game at one puts at stake."""

from __future__ import annotations

from collections.abc import Sequence

from durak.bots import levels
from durak.engine import Rules
from durak.player.rating import Rating, as_one_opponent
from durak.player.series import Kind
from durak.text import later, tr
from durak.text.house_rules import rule_tags

RATED_RULES = (
    "anyone_may_throw_in",
    "teams",
    "transfer",
    "transfer_in_first_bout",
    "transfer_by_showing",
    "deal_in_twos",
    "redeal_five_of_a_suit",
)
"""Those that the levels were rated under, and those that only change how cards are dealt."""
ONE_LEVEL = later("In a rated game every bot is of one level.")


def why_unrated(rules: Rules, bots: Sequence[str]) -> str:
    """Why a game at this table cannot be rated, or nothing if it can."""
    others = {name: value for name, value in rules.changes().items() if name not in RATED_RULES}
    if tags := rule_tags(Rules(**others)):  # type: ignore[arg-type]
        return tr("These rules cannot be rated: {rules}.", rules=", ".join(tags))
    for bot in bots:
        if bot not in levels.LEVELS:
            return tr("A game against {bot} cannot be rated.", bot=levels.level_title(bot))
    if len(set(bots)) > 1:
        return tr(ONE_LEVEL)
    return ""


def stakes(rating: Rating, rules: Rules, level: str) -> str:
    """The rating that a game against this level would change, and by how much."""
    kind = Kind.of(rules)
    opponent = as_one_opponent(levels.rating(level, kind), kind, rules.players)
    win, loss = (rating.after(opponent, score).gain_since(rating) for score in (1, 0))
    if kind is Kind.FULL_TABLE:
        change = tr("Getting out: {win:+}. The fool: {loss:+}.", win=win, loss=loss)
    else:
        change = tr("A win: {win:+}. A loss: {loss:+}.", win=win, loss=loss)
    return f"{kind.label} · {rating.headline(kind)}. {change}"


def level_advice(rating: Rating, kind: Kind) -> str:
    nearest = levels.level_title(rating.nearest_level(kind))
    return tr("The level nearest your rating: {level}.", level=nearest)
