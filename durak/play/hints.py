"""The coach's advice, put into words for the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from durak.engine import AnyMove, View
from durak.search.deadline import Expired
from durak.text import tr
from durak.text.words import move_name


class Hint(NamedTuple):
    headline: str
    move: AnyMove | None = None
    ranking: str = ""
    """The top moves on one line, for a small window."""
    scale: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """Each move with its outlook, best first. `scale` says what an outlook means."""
    warning: str = ""


def hint_for(view: View, bots: Sequence[str], expired: Expired) -> Hint:
    from durak.coach.advice import advise, roughness  # slow to import, and seldom needed

    advice = advise(view, bots, expired)
    scale = tr("With best play") if advice.is_solved else tr("Chance to get out")
    if advice.too_close:
        scale += tr("; too close to call")
    options = tuple((move_name(o.move, view), advice.outlook(o.move)) for o in advice.options)
    return Hint(advice.headline(), advice.best.move, advice.ranking(), scale, options, roughness())
