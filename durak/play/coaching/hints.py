"""The coach's advice, put into words for the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from durak.engine import AnyMove, View
from durak.search.deadline import Expired, never
from durak.text.words import move_name

if TYPE_CHECKING:
    from durak.coach.advice import Advice


class Hint(NamedTuple):
    """The coach's advice on one position, in the words that the table shows."""

    headline: str
    move: AnyMove | None = None
    rankings: tuple[str, ...] = ()
    """The top three moves in a sentence, then the top two, then one. A small window shows one."""
    scale: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """Each move with its outlook, best first. `scale` says what an outlook means."""
    warning: str = ""
    advice: Advice | None = None
    plan: tuple[AnyMove, ...] = ()
    """The move, and the rest of the defence if it is a cover."""


def hint_for(view: View, names: Sequence[str], expired: Expired) -> Hint:
    """Search the position, and return the hint with its reason."""
    from durak.coach.advice import advise  # slow to import, and seldom needed

    return hint_of(advise(view, expired, names=names), expired)


def hint_of(advice: Advice, expired: Expired = never) -> Hint:
    """The whole hint for this advice. Finding its reason takes a short search."""
    return figures_of(advice)._replace(headline=advice.headline(expired), plan=advice.plan(expired))


def figures_of(advice: Advice) -> Hint:
    """The moves and their chances, with no reason. This is quick."""
    from durak.coach.advice import roughness

    view, rankings = advice.view, tuple(map(advice.ranking, (3, 2, 1)))
    scale = advice.scale()
    options = tuple((move_name(o.move, view), advice.outlook(o.move)) for o in advice.options)
    return Hint("", advice.best.move, rankings, scale, options, roughness(), advice)
