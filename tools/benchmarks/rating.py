"""How near a bot in the player's seat comes to its own rating after 100 rated games:

    python -m tools.benchmarks.rating [--rounds 4] KIND...

The levels play real games, on deals that the ratings were not fitted on. Careers then draw their
results from those games, so thousands of them cost no more than one. Where two levels have not
met, the chance comes from a scale fitted to these games alone. So nothing here assumes that the
stored ratings are right: if they are not, the careers miss them.
"""

from __future__ import annotations

from collections import defaultdict
from random import Random
from statistics import fmean, quantiles

from durak import Rules
from durak.bots import levels
from durak.player.rating import Rating, as_one_opponent
from durak.player.series import Kind
from tools.fit_ratings import expected_score, fitted, options, resampled
from tools.level_matches import TABLES, Results, play_rounds

SEED = 2028
CAREERS, GAMES_A_CAREER = 500, 100
RESAMPLES, CAREERS_A_RESAMPLE = 40, 50

Draws = dict[tuple[str, str], list[tuple[Rules, float]]]
"""For a bot and the level that it faces: tables, each with the bot's chance there."""


def draws_from(results: Results, kind: Kind) -> Draws:
    scale = fitted(results)
    draws: Draws = defaultdict(list)
    for bot in levels.LEVELS:
        for level in levels.LEVELS:
            modelled = [(rules, expected_score(scale, bot, level, rules)) for rules in TABLES[kind]]
            draws[bot, level] += results.get((bot, level)) or modelled
    return draws


def career(bot: str, kind: Kind, draws: Draws, rng: Random) -> Rating:
    """The rating that a bot ends on, if it always takes the level on offer."""
    rating = Rating()
    for _ in range(GAMES_A_CAREER):
        level = rating.nearest_level(kind)
        rules, chance = rng.choice(draws[bot, level])
        table = as_one_opponent(levels.rating(level, kind), kind, rules.players)
        rating = rating.after(table, rng.random() < chance)
    return rating


def shares(kind: Kind, results: Results, careers: int, rng: Random) -> dict[str, float]:
    """How often each level ends nearest itself, and how often what the player is shown is true."""
    draws = draws_from(results, kind)
    ends = [(bot, career(bot, kind, draws, rng)) for bot in levels.LEVELS for _ in range(careers)]

    def is_named(bot: str, end: Rating) -> bool:
        low, high = (levels.rating(level, kind) for level in end.likely_levels(kind))
        return low <= levels.rating(bot, kind) <= high

    return {
        **{
            level: fmean(end.nearest_level(kind) == bot for bot, end in ends if bot == level)
            for level in levels.LEVELS
        },
        "all levels": fmean(end.nearest_level(kind) == bot for bot, end in ends),
        "among the levels named": fmean(is_named(bot, end) for bot, end in ends),
        "within the margin": fmean(
            abs(end.value - levels.rating(bot, kind)) <= 2 * end.deviation for bot, end in ends
        ),
    }


def main() -> None:
    rng = Random(SEED)
    for kind, results in play_rounds(*options(__doc__, 4), SEED).items():
        games = sum(deal.rules.players for deals in results.values() for deal in deals)
        print(f"{kind}: {games} games, which alone give {fitted(results)}")
        others = [
            shares(kind, resampled(results, rng), CAREERS_A_RESAMPLE, rng) for _ in range(RESAMPLES)
        ]
        for name, share in shares(kind, results, CAREERS, rng).items():
            low, *_, high = quantiles((each[name] for each in others), n=40, method="inclusive")
            print(f"  {name}: {share:.0%} ({low:.0%} to {high:.0%})", flush=True)


if __name__ == "__main__":
    main()
