"""The strength table of docs/bots.md: python -m tools.benchmarks.strength [WORD ...]

With words, only the matches that name all of them are played. Nothing was tuned on this seed.
"""

import subprocess
import sys

SEED = "2027"
FLAT = "tools/benchmarks/flat.py:Flat"

Pairing = tuple[list[str], int]
"""The bots and the number of games."""


def step(better: str, worse: str, games: int) -> list[Pairing]:
    """Half of the seats each, with two, four and six players."""
    return [([better, worse] * pairs, games) for pairs in (1, 2, 3)]


MATCHES: list[Pairing] = [
    *step("greedy", "novice", 2400),
    *step("tactician", "greedy", 2400),
    *step("counter", "tactician", 600),
    (["expert", "counter"], 600),
    (["master", "expert"], 140),
    (["master", "greedy"], 1000),
    (["master", FLAT], 1000),
]

if __name__ == "__main__":
    for bots, games in MATCHES:
        arguments = ["--bots", ",".join(bots), "--games", str(games), "--seed", SEED]
        if all(word in " ".join(arguments) for word in sys.argv[1:]):
            print("\ndurak arena", *arguments, flush=True)
            subprocess.run([sys.executable, "-m", "durak", "arena", *arguments], check=True)
