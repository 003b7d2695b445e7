"""Play one bot against another: python -m tools.benchmarks.versus [COMMIT] [--table NAME]

The two take alternate seats, and each deal is played twice, with the seats swapped. The score is
the share of games whose fool is on the other side, a draw counting half, so 50% is even at every
table. Their bot may be that of a commit, which is then installed apart, under build/versus.

A sequential test ends the match once it is decided. That flatters the score: a figure needs
--all.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass, field
from functools import cache
from math import log
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from durak import Game, Move, Record, Rules, create_bot
from durak.arena.standings import Mean
from tools import ROOT
from tools.benchmarks.tables import TABLES

ERROR_RATE = 0.05
FEWEST_DEALS = 30
"""The sequential test needs the scores' spread, which fewer deals do not tell."""


def installed(commit: str) -> Path:
    """The Python of an environment that has the commit installed."""
    git = ["git", "-C", str(ROOT)]
    name = subprocess.check_output(
        [*git, "rev-parse", "--verify", f"{commit}^{{commit}}"], text=True
    )
    folder = ROOT / "build" / "versus" / name.strip()
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    if not (folder / "ready").exists():
        with tempfile.TemporaryDirectory() as source:
            archive = Path(source, "source.zip")
            subprocess.run([*git, "archive", "-o", archive, commit], check=True)
            with zipfile.ZipFile(archive) as files:
                files.extractall(source)
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            subprocess.run([python, "-m", "pip", "install", "-q", source], check=True)
        (folder / "ready").touch()
    return python


@cache
def _server(python: Path) -> subprocess.Popen[str]:
    line = [str(python), "-I", str(Path(__file__).with_name("rival.py"))]
    return subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


class PlayedDeal(NamedTuple):
    score: float
    """Our mean over the two games."""
    games: list[Game]
    """We had the even seats in the first, and the odd ones in the second."""
    seconds: tuple[list[float], list[float]]
    """The CPU time of each of our choices, and of each of theirs."""


@dataclass
class Totals:
    scores: Mean = field(default_factory=Mean)
    ours: Mean = field(default_factory=Mean)
    theirs: Mean = field(default_factory=Mean)

    def add(self, deal: PlayedDeal) -> None:
        self.scores.add(deal.score)
        for clock, times in zip((self.ours, self.theirs), deal.seconds, strict=True):
            for seconds in times:
                clock.add(seconds)

    def __str__(self) -> str:
        low, high = self.scores.interval
        return (
            f"{2 * self.scores.count} games: {self.scores.value:.1%} ± {50 * (high - low):.1f}. "
            f"A choice takes {1000 * self.ours.value:.2f} ms, "
            f"{self.ours.value / self.theirs.value:.2f} times theirs."
        )


class Pairing(NamedTuple):
    ours: str
    theirs: str
    rules: Rules
    seed: int
    python: Path | None = None
    """The Python of another commit, if their bot is that commit's."""

    def play_deal(self, number: int) -> PlayedDeal:
        rng, players = Random(f"{self.seed}/{number}"), self.rules.players
        start, total, games = Game.deal(self.rules, rng), 0.0, []
        clocks: tuple[list[float], list[float]] = [], []
        for side in (0, 1):
            seeds = [rng.getrandbits(64) for _ in range(players)]
            ours = range(side, players, 2)
            bots = {seat: create_bot(self.ours, seeds[seat]) for seat in ours}
            if not self.python:
                theirs = range(1 - side, players, 2)
                bots |= {seat: create_bot(self.theirs, seeds[seat]) for seat in theirs}
            game = start
            while (seat := game.to_move) is not None:
                moves, started = game.legal_moves(), process_time()
                if len(moves) == 1:
                    move: Move = moves[0]
                elif seat in bots:
                    move = bots[seat].choose(game.view(seat))
                    clocks[seat not in ours].append(process_time() - started)
                else:
                    move, seconds = self._their_move(game, seeds[seat])
                    clocks[1].append(seconds)
                game = game.play(move)
            fools = game.result.fools if game.result else ()
            total += fools[0] not in ours if fools else 0.5
            games.append(game)
        return PlayedDeal(total / 2, games, clocks)

    def _their_move(self, game: Game, seed: int) -> tuple[Move, float]:
        server = _server(self.python)
        assert server.stdin and server.stdout
        question = json.dumps([self.theirs, seed, Record.from_game(game).to_json()])
        print(question, file=server.stdin, flush=True)
        move, seconds = json.loads(server.stdout.readline())
        return Move.parse(move), seconds


def verdict(scores: Mean, gain: float) -> bool | None:
    """True if the mean score is `gain` above even, False if it is even, or None if unsure.

    This is Wald's test of the ratio of likelihoods, with the scores taken to be normal.
    """
    if scores.count < FEWEST_DEALS:
        return None
    variance = max(scores.squares / scores.count - scores.value**2, 1 / scores.count**2)
    evidence = scores.count * gain * (scores.value - 0.5 - gain / 2) / variance
    return evidence > 0 if abs(evidence) >= log((1 - ERROR_RATE) / ERROR_RATE) else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?")
    parser.add_argument("--table", choices=TABLES, default="2")
    parser.add_argument("--ours", default="master", metavar="BOT")
    parser.add_argument("--theirs", default="master", metavar="BOT")
    parser.add_argument("--games", type=int, default=2000, help="the most that are played")
    parser.add_argument("--gain", type=float, default=3, help="the points that the test looks for")
    parser.add_argument("--all", action="store_true", help="play every game, with no early stop")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    rules = TABLES[options.table]
    python = installed(options.commit) if options.commit else None
    pairing = Pairing(options.ours, options.theirs, rules, options.seed, python)
    totals, better = Totals(), None
    with get_context("spawn").Pool(options.jobs) as pool:
        for deal in pool.imap(pairing.play_deal, range((options.games + 1) // 2)):
            totals.add(deal)
            if totals.scores.count % 50 == 0:
                print(totals, file=sys.stderr)
            better = verdict(totals.scores, options.gain / 100)
            if better is not None and not options.all:
                break
    print(totals, {True: "Better.", False: "Not better.", None: "Undecided."}[better])


if __name__ == "__main__":
    main()
