"""Play one bot against another: python -m tools.benchmarks.versus [COMMIT] [--table NAME]

The two take alternate seats, and each deal is played twice, with the seats swapped. The score is
the share of games whose fool is on the other side, a draw counting half, so 50% is even at every
table. Their bot may be that of a commit, which is then installed apart, under build/versus.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import dataclass
from functools import cache
from multiprocessing import get_context
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple

from durak import Game, Move, Record, Rules, create_bot
from durak.arena.standings import Mean
from tools import ROOT
from tools.benchmarks.sequential import verdict
from tools.benchmarks.tables import TABLES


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


@dataclass
class Clock:
    """CPU time over the moves at which there was a choice."""

    seconds: float = 0.0
    choices: int = 0

    def add(self, seconds: float, choices: int = 1) -> None:
        self.seconds += seconds
        self.choices += choices

    @property
    def mean(self) -> float:
        return self.seconds / self.choices


class Pairing(NamedTuple):
    ours: str
    theirs: str
    python: Path | None
    rules: Rules
    seed: int

    def play_deal(self, number: int) -> tuple[float, Clock, Clock]:
        """Our mean score over the deal's two games, then our clock and theirs."""
        rng, players = Random(f"{self.seed}/{number}"), self.rules.players
        start, total, clocks = Game.deal(self.rules, rng), 0.0, (Clock(), Clock())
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
                    clocks[seat not in ours].add(process_time() - started)
                else:
                    move, seconds = self._their_move(game, seeds[seat])
                    clocks[1].add(seconds)
                game = game.play(move)
            fools = game.result.fools if game.result else ()
            total += fools[0] not in ours if fools else 0.5
        return total / 2, *clocks

    def _their_move(self, game: Game, seed: int) -> tuple[Move, float]:
        server = _server(self.python)
        assert server.stdin and server.stdout
        question = json.dumps([self.theirs, seed, Record.from_game(game).to_json()])
        print(question, file=server.stdin, flush=True)
        move, seconds = json.loads(server.stdout.readline())
        return Move.parse(move), seconds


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
    pairing = Pairing(options.ours, options.theirs, python, rules, options.seed)
    scores, ours, theirs, better = Mean(), Clock(), Clock(), None

    def report() -> str:
        low, high = scores.interval
        return (
            f"{2 * scores.count} games: {scores.value:.1%} ({low:.1%} to {high:.1%}). "
            f"A choice takes {1000 * ours.mean:.1f} ms, "
            f"{ours.mean / theirs.mean:.2f} times theirs."
        )

    with get_context("spawn").Pool(options.jobs) as pool:
        for deal, *clocks in pool.imap(pairing.play_deal, range((options.games + 1) // 2)):
            scores.add(deal)
            for total, clock in zip((ours, theirs), clocks, strict=True):
                total.add(clock.seconds, clock.choices)
            if scores.count % 50 == 0:
                print(report(), file=sys.stderr)
            better = verdict(scores, 0.5, options.gain / 100)
            if better is not None and not options.all:
                break
    print(report(), {True: "Better.", False: "Not better.", None: "Undecided."}[better])


if __name__ == "__main__":
    main()
