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
"""House rules allowed in a rated game: the levels' ratings hold under them."""
SEARCHING_LEVELS = ("counter", "expert", "master")
"""The levels that play worse without the compiled kernel."""
ONE_LEVEL = later("In a rated game every bot is of one level.")


def why_unrated(rules: Rules, bots: Sequence[str]) -> str:
    """Why a game at this table cannot be rated, or nothing if it can."""
    others = {name: value for name, value in rules.changes().items() if name not in RATED_RULES}
    if tags := rule_tags(Rules(**others)):  # type: ignore[arg-type]
        return tr("These rules cannot be rated: {rules}.", rules=", ".join(tags))
    for bot in bots:
        if bot not in levels.LEVELS:
            return tr("A game against {bot} cannot be rated.", bot=levels.level_title(bot))
        if reason := why_weakened(bot):
            return reason
    if len(set(bots)) > 1:
        return tr(ONE_LEVEL)
    return ""


def why_weakened(level: str) -> str:
    """Why this build plays the level below its rating, or nothing if it does not."""
    from durak.search.kernel import COMPILED  # not needed on the way to the table

    if COMPILED or level not in SEARCHING_LEVELS:
        return ""
    title = levels.level_title(level)
    return tr("{level} plays worse with no compiled kernel, and cannot be rated.", level=title)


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
