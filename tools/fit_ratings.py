"""Rate the levels by arena games: python -m tools.fit_ratings [--rounds 8] KIND...

One level sits in the player's seat, and a neighbouring level in every other. It prints each
score, and writes the scales of the kinds named to durak/bots/ratings.json.
"""

import argparse
import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import count, cycle, islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from durak import Rules
from durak.arena.match import Tournament
from durak.bots.levels import LEVELS, RATINGS_FILE
from durak.player.rating import Rating, as_one_opponent
from durak.player.series import Kind
from durak.search.kernel import COMPILED

SEED = 2027
ANCHOR, ANCHOR_RATING = "greedy", 1000
RESAMPLES = 50
TABLES = {
    Kind.ONE_AGAINST_ONE: [Rules()],
    Kind.TRANSFER: [
        Rules(transfer=True),
        Rules(transfer=True, transfer_in_first_bout=True),
        Rules(transfer=True),
        Rules(transfer=True, transfer_by_showing=True),
    ],
    Kind.FULL_TABLE: [
        Rules(3),
        Rules(4, anyone_may_throw_in=True),
        Rules(5),
        Rules(6, anyone_may_throw_in=True),
        Rules(4),
        Rules(5, anyone_may_throw_in=True),
        Rules(6),
        Rules(3, transfer=True),
    ],
    Kind.TEAMS: [
        Rules(4, teams=True),
        Rules(6, teams=True, anyone_may_throw_in=True),
        Rules(4, teams=True, anyone_may_throw_in=True),
        Rules(4, teams=True, transfer=True),
    ],
}
"""The rounds take a kind's tables in turn."""
GAMES_A_ROUND = {
    ("novice", "greedy"): 120,
    ("greedy", "novice"): 120,
    ("greedy", "tactician"): 120,
    ("tactician", "greedy"): 120,
    ("tactician", "counter"): 24,
    ("counter", "tactician"): 60,
    ("counter", "expert"): 24,
    ("expert", "counter"): 48,
    ("master", "expert"): 12,
}
"""For the level in the player's seat and the level in the others. Slow bots play fewer."""


class PlayedDeal(NamedTuple):
    """One deal, played once from each seat."""

    rules: Rules
    score: float
    """The mean of those games."""


Results = dict[tuple[str, str], list[PlayedDeal]]


def play_rounds(kind: Kind, rounds: int) -> Results:
    results: Results = defaultdict(list)
    numbers = count()
    for rules in islice(cycle(TABLES[kind]), rounds):
        for (bot, level), games in GAMES_A_ROUND.items():
            tournament = Tournament((bot, *[level] * (rules.players - 1)), rules, SEED)
            for number in islice(numbers, games // rules.players):
                results[bot, level].append(
                    PlayedDeal(rules, tournament.play_deal(number).scores[0])
                )
    return results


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
        for (bot, level, rules), played in games.items():
            expected = played * expected_score(ratings, bot, level, rules)
            surprises[bot] -= expected
            surprises[level] += expected
        for name in LEVELS:
            ratings[name] += 500 * surprises[name] / met[name]
    return {level: round(ratings[level] - ratings[ANCHOR] + ANCHOR_RATING) for level in LEVELS}


def resampled(results: Results, rng: Random) -> Results:
    """As many deals again, drawn from those played. What differs between such draws is luck."""
    return {pair: rng.choices(deals, k=len(deals)) for pair, deals in results.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="+", type=Kind, choices=list(Kind))
    parser.add_argument("--rounds", type=int, default=8, help="of matches, for each kind")
    options = parser.parse_args()
    if not COMPILED:
        raise SystemExit("The kernel is not compiled.")
    stored, rng = json.loads(RATINGS_FILE.read_bytes()), Random(SEED)
    for kind in options.kinds:
        results = play_rounds(kind, options.rounds)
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
