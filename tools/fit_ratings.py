"""Rate the levels by arena games: python -m tools.fit_ratings [--rounds 8] KIND...

It prints each match, and writes the scales of the kinds named to durak/bots/ratings.json.
"""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Mapping
from random import Random
from statistics import fmean, stdev

from durak import Rules
from durak.bots.levels import LEVELS, RATINGS_FILE
from durak.player.rating import Rating, as_one_opponent
from durak.player.series import Kind
from tools.level_matches import Results, play_rounds

SEED = 2027
ANCHOR, ANCHOR_RATING = "greedy", 1000
RESAMPLES = 50


def expected_score(ratings: Mapping[str, float], bot: str, level: str, rules: Rules) -> float:
    """For `bot` in the player's seat, with `level` in every other."""
    table = as_one_opponent(ratings[level], Kind.of(rules), rules.players)
    return Rating(ratings[bot]).expected_score(table)


def fitted(results: Results) -> dict[str, int]:
    """The likeliest ratings: those at which each level's expected score is what it got."""
    games: Counter[tuple[str, str, Rules]] = Counter()
    scores = dict.fromkeys(LEVELS, 0.0)
    met = dict.fromkeys(LEVELS, 0)
    for (bot, level), deals in results.items():
        for rules, score in deals:
            games[bot, level, rules] += rules.players
            for name, side in ((bot, 1), (level, -1)):
                scores[name] += side * score * rules.players
                met[name] += rules.players
    ratings = dict.fromkeys(LEVELS, 0.0)
    for _ in range(400):
        surprises = dict(scores)
        for (bot, level, rules), count in games.items():
            expected = count * expected_score(ratings, bot, level, rules)
            surprises[bot] -= expected
            surprises[level] += expected
        for name in LEVELS:
            ratings[name] += 500 * surprises[name] / met[name]
    return {level: round(ratings[level] - ratings[ANCHOR] + ANCHOR_RATING) for level in LEVELS}


def resampled(results: Results, rng: Random) -> Results:
    """As many deals again, drawn from those played. What differs between such draws is luck."""
    return {pair: rng.choices(deals, k=len(deals)) for pair, deals in results.items()}


def options(description: str | None, rounds: int) -> tuple[list[Kind], int]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("kinds", nargs="+", type=Kind, choices=list(Kind))
    parser.add_argument("--rounds", type=int, default=rounds, help="of matches, for each kind")
    given = parser.parse_args()
    return given.kinds, given.rounds


def main() -> None:
    stored, rng = json.loads(RATINGS_FILE.read_bytes()), Random(SEED)
    for kind, results in play_rounds(*options(__doc__, 8), SEED).items():
        for (bot, level), deals in results.items():
            games = sum(deal.rules.players for deal in deals)
            score = fmean(deal.score for deal in deals)
            print(f"{kind}: {bot} against {level}: {score:.1%} of {games} games")
        stored[kind] = fitted(results)
        others = [fitted(resampled(results, rng)) for _ in range(RESAMPLES)]
        for level, rating in stored[kind].items():
            print(f"{kind}: {level} {rating} ± {2 * stdev(each[level] for each in others):.0f}")
    RATINGS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
