"""Choose what to say for one plan against another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from durak.coach.contrast import Contrast
from durak.coach.principles import PRINCIPLES, Principle
from durak.coach.principles.principle import Claim
from durak.coach.wording import Plan
from durak.search.monte_carlo import Search
from durak.search.natural import more_natural
from durak.text import later


class Explanation(NamedTuple):
    text: str
    """A clause that can follow a colon."""
    principle: Principle | None = None


def explain_among(
    search: Search, plan: Plan, others: Sequence[Plan], names: Sequence[str]
) -> Explanation | None:
    """Set the plan against each of the others in turn, until there is something to say.

    If nothing tells it from a more natural plan, a principle that speaks for that one too would
    dodge the question, and is not cited.
    """
    passed_over: list[Plan] = []
    for other in others:
        found = explain(Contrast(search, plan, other, names))
        rivals = (Contrast(search, rival, other) for rival in passed_over)
        if found and not (found.principle and any(any(found.principle.claims(r)) for r in rivals)):
            return found
        if more_natural(search.view, plan[0], other[:1]):
            passed_over.append(other)
    return None


def explain(pair: Contrast) -> Explanation | None:
    """The weightiest thing that a principle has to say, or else that the forecast shows."""
    cited = [(claim, each) for each in PRINCIPLES for claim in each.claims(pair)]
    if cited:
        claim, principle = max(cited, key=lambda each: each[0].weight)
        return Explanation(claim.text, principle)
    observed = max(_observations(pair), default=None)
    return Explanation(observed.text) if observed else None


def _observations(pair: Contrast) -> Iterator[Claim]:
    """Differences that no principle accounts for."""
    view = pair.view
    can_wait = pair.is_attack and view.rules.throw_in_after_take and not view.taken
    if can_wait and pair.cards and not pair.shed:
        text = later("see the answer first, as you can still throw in {kept} afterwards")
        yield Claim(0.2, pair.say(text))
    takes = pair.shares(lambda line: line.taker == view.seat)
    if takes.gain < 0 and not pair.other_takes:
        text = later("if you {other}, you end up taking {that}; this way, {this}")
        yield Claim(-takes.gain, pair.say(text, **takes.words))
    takes = pair.shares(lambda line: line.takes_next)
    if takes.gain < 0:
        text = later("if you {other}, you have to pick up the next attack {that}; this way, {this}")
        yield Claim(-takes.gain, pair.say(text, **takes.words))
    trumps = pair.shares(
        lambda line: line.taker != view.seat and bool(pair.trumps_in(line.cards_of(view.seat)))
    )
    if trumps.gain < 0 and not pair.trumps_in(pair.cards):
        text = later("if you {other}, this bout costs you a trump {that}; this way, {this}")
        yield Claim(-trumps.gain, pair.say(text, **trumps.words))
