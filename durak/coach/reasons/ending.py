"""Why one move leads to a better ending than another, once the talon is short."""

from __future__ import annotations

from collections.abc import Iterator
from statistics import fmean

from durak.coach.reasons.contrast import Claim, Contrast, Counts, how_often
from durak.text import later
from durak.text.words import decimal


def ending_claims(pair: Contrast) -> Iterator[Claim]:
    better = [line.ending for line in pair.better_lines if line.ending]
    worse = [line.ending for line in pair.worse_lines if line.ending]
    if not (better and worse):
        return
    cards, trumps, leads = (
        Counts(fmean(own), fmean(other))
        for own, other in zip(zip(*better, strict=True), zip(*worse, strict=True), strict=True)
    )
    if leads.differ_by(0.15):
        text = later("the first lead with no talon is yours {often}; if you {worse}, {seldom}")
        fields = {"often": how_often(leads.better), "seldom": how_often(leads.worse)}
        yield Claim("leads the ending", 0.14 * leads.gain, pair.say(text, **fields))
    if trumps.differ_by(0.2):
        text = later(
            "if you {worse}, you average {fewer} trumps when the talon runs out; this way, {more}"
        )
        fields = {"more": decimal(trumps.better), "fewer": decimal(trumps.worse)}
        yield Claim("trumps in the ending", 0.1 * trumps.gain, pair.say(text, **fields))
    if cards.swapped.differ_by(0.5):
        text = later(
            "if you {worse}, you average {more} cards when the talon runs out; this way, {fewer}"
        )
        fields = {"more": decimal(cards.worse), "fewer": decimal(cards.better)}
        yield Claim("cards in the ending", -0.03 * cards.gain, pair.say(text, **fields))
