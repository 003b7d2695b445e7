"""The strength table of docs/bots.md: python -m tools.benchmarks.strength [WORD ...]

With words, only the matches that name all of them are played. Nothing was tuned on this seed.
"""

import subprocess
import sys
from collections.abc import Iterator

SEED = "2027"
FLAT = "tools/benchmarks/flat.py:Flat"
LADDER = [("greedy", "random", 2400), ("tactician", "greedy", 4800), ("counter", "tactician", 1200)]
LADDER += [("master", "counter", 480)]


Pairing = tuple[list[str], int, list[str]]
"""The bots, the number of games, and the house rules' flags."""


def ladder(better: str, worse: str, games: int) -> Iterator[Pairing]:
    pair = [better, worse]
    yield pair, games, []
    yield pair, games, ["--transfer"]
    yield pair * 2, games, []
    yield pair * 3, games, []
    yield pair * 2, games, ["--teams"]


MATCHES: list[Pairing] = [
    (["master", FLAT], 1000, []),
    (["master", "greedy"], 1000, []),
    (["master", *["greedy"] * 3], 1000, []),
    (["counter", "greedy"], 4000, []),
    ([FLAT, "greedy"], 400, []),
    (["tactician", "greedy"], 10_000, []),
    *((["tactician", *["greedy"] * others], 6000, []) for others in (2, 3, 4, 5)),
    *(match for rung in LADDER for match in ladder(*rung)),
]

if __name__ == "__main__":
    for bots, games, flags in MATCHES:
        arguments = ["--bots", ",".join(bots), "--games", str(games), "--seed", SEED, *flags]
        if all(word in " ".join(arguments) for word in sys.argv[1:]):
            print("\ndurak arena", *arguments, flush=True)
            subprocess.run([sys.executable, "-m", "durak", "arena", *arguments], check=True)
