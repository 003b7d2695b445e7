"""A sequential test, which ends a match as soon as the games so far are evidence enough."""

from math import log

from durak.arena.standings import Mean

ERROR_RATE = 0.05
FEWEST_DEALS = 30
"""The test needs the scores' spread, which fewer deals do not tell."""


def verdict(scores: Mean, even: float, gain: float) -> bool | None:
    """True if the mean score is `gain` above `even`, False if it is `even`, or None if unsure.

    This is Wald's test of the ratio of likelihoods, with the scores taken to be normal.
    """
    if scores.count < FEWEST_DEALS:
        return None
    variance = max(scores.squares / scores.count - scores.value**2, 1 / scores.count**2)
    evidence = scores.count * gain * (scores.value - even - gain / 2) / variance
    return evidence > 0 if abs(evidence) >= log((1 - ERROR_RATE) / ERROR_RATE) else None
