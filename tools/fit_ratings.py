"""Rate the levels by arena games: python -m tools.fit_ratings

It prints each match, and writes the ratings to durak/bots/ratings.json, with `greedy` at 1000.
"""

from __future__ import annotations

import json
from concurrent.futures import ProcessPoolExecutor

from durak import Rules
from durak.arena.match import Match
from durak.arena.standings import Mean
from durak.bots.levels import LEVELS, RATINGS_FILE
from durak.player.rating import Rating
from durak.search import kernel

SEED = 2027
ANCHOR, ANCHOR_RATING = "greedy", 1000
MATCHES = {
    ("greedy", "novice"): 3000,
    ("tactician", "greedy"): 4000,
    ("counter", "tactician"): 1000,
    ("expert", "counter"): 800,
    ("master", "expert"): 400,
    ("master", "counter"): 200,
}
Scores = dict[tuple[str, str], Mean]


def fitted(scores: Scores) -> dict[str, int]:
    """The likeliest Elo ratings: those at which each level's expected score is what it got."""
    ratings = dict.fromkeys(LEVELS, 0.0)
    step = 400 / sum(score.count for score in scores.values())
    for _ in range(20_000):
        for (first, second), score in scores.items():
            expected = Rating(ratings[first]).expected_score(ratings[second])
            surprise = step * score.count * (score.value - expected)
            ratings[first] += surprise
            ratings[second] -= surprise
    return {level: round(ratings[level] - ratings[ANCHOR] + ANCHOR_RATING) for level in LEVELS}


def main() -> None:
    if not kernel.COMPILED:
        raise SystemExit("The kernel is not compiled.")
    scores: Scores = {}
    with ProcessPoolExecutor() as pool:
        for bots, games in MATCHES.items():
            score = scores[bots] = Mean()
            match = Match(bots, Rules(), SEED)
            for outcome in pool.map(match.play_deal, range(games // 2), chunksize=5):
                score.add(outcome.scores[0])
            margin = score.interval[1] - score.value
            print(*bots, f"{games} games: {score.value:.1%} ± {margin:.1%}", flush=True)
    stored = fitted(scores)
    RATINGS_FILE.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8", newline="\n")
    print(stored)


if __name__ == "__main__":
    main()
