"""How near a bot in the player's seat comes to its own rating after 100 rated games:

    python -m tools.benchmarks.rating [--games 400]

Each pair of levels plays real games when it is first needed. Careers then draw their results
from those games, so thousands of them cost no more than one. Nothing here assumes that the levels'
ratings are right: if they are not, the careers miss them.
"""

from __future__ import annotations

import argparse
import json
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from durak.bots import levels
from durak.player.rating import Rating

SEED = 2028
CAREERS, GAMES_A_CAREER, MARGIN = 1000, 100, 100


@cache
def real_scores(bot: str, opponent: str, games: int) -> list[float]:
    """The first level's score in each game. Against itself, each game counts from both seats."""
    if levels.LEVELS.index(bot) > levels.LEVELS.index(opponent):
        return [1 - score for score in real_scores(opponent, bot, games)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.jsonl")
        match = f"arena --bots {bot},{opponent} --games {games} --seed {SEED}"
        command = [sys.executable, "-m", "durak", *match.split(), "--records", str(path)]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        records = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return [
        float(seat not in record["result"]["fools"]) if record["result"]["fools"] else 0.5
        for record in records
        for seat, name in enumerate(record["names"])
        if name == bot
    ]


def career(bot: str, rng: Random, games: int) -> float:
    """The rating that a bot ends on, if it always takes the level on offer."""
    rating = Rating()
    for _ in range(GAMES_A_CAREER):
        opponent = rating.nearest_level
        apart = abs(levels.LEVELS.index(bot) - levels.LEVELS.index(opponent))
        # Only neighbours need many games: others seldom meet, and a level ties with itself.
        played = games if apart == 1 else max(2, games // 8)
        score = rng.choice(real_scores(bot, opponent, played))
        rating = rating.after(levels.rating(opponent), score)
    return rating.value


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="for two neighbouring levels")
    games = parser.parse_args().games
    rng = Random(SEED)
    for bot in levels.LEVELS:
        ends, own = [career(bot, rng, games) for _ in range(CAREERS)], levels.rating(bot)
        near = fmean(abs(end - own) <= MARGIN for end in ends)
        spread = f"ends at {fmean(ends):.0f}, deviation {stdev(ends):.0f}"
        print(f"{bot} ({own}): {spread}; within {MARGIN} points: {near:.1%}", flush=True)


if __name__ == "__main__":
    main()
