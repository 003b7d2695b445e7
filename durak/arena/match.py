"""Play a match deal by deal, on as many cores as asked, with the same games whatever that is."""

from __future__ import annotations

import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from dataclasses import dataclass
from multiprocessing import active_children, get_context
from random import Random
from time import monotonic

from durak.bots.registry import BotError, checked_move, create_bot
from durak.engine import Game, Problem, Rules
from durak.records.record import Record

BATCH_SECONDS = 0.2


@dataclass(frozen=True)
class Outcome:
    """One deal, played once in every rotation. The tuples follow the bots as they were named."""

    scores: tuple[float, ...]
    """Each bot's mean score."""
    fools: tuple[int, ...]
    draws: int
    records: tuple[str, ...]


@dataclass(frozen=True)
class Match:
    bots: tuple[str, ...]
    rules: Rules
    seed: int
    keep_records: bool = False

    def play(self, deals: int, jobs: int) -> Generator[Outcome, None, None]:
        """The outcome of each deal, in order. Only a few are held at a time."""
        jobs = min(jobs, deals, 61 if sys.platform == "win32" else jobs)  # Windows allows no more
        if jobs == 1:
            yield from map(self.play_deal, range(deals))
            return
        with ProcessPoolExecutor(jobs, get_context("spawn"), _leave_interrupts_to_parent) as pool:
            try:
                yield from self._play_in(pool, deals, jobs)
            except BrokenProcessPool:
                names = ", ".join(self.bots)
                raise BotError("one of the bots ended its process: {names}", names=names) from None
            finally:
                for worker in active_children():
                    worker.terminate()

    def _play_in(self, pool: ProcessPoolExecutor, deals: int, jobs: int) -> Iterator[Outcome]:
        pending: deque[Future[tuple[list[Outcome], float]]] = deque()
        start, size = 0, 1
        while pending or start < deals:
            while start < deals and len(pending) < 4 * jobs:
                pending.append(
                    pool.submit(self._play_batch, range(start, min(start + size, deals)))
                )
                start += size
            outcomes, seconds = pending.popleft().result()
            size = max(1, min(100, int(BATCH_SECONDS * len(outcomes) / (seconds + 1e-6))))
            yield from outcomes

    def _play_batch(self, numbers: range) -> tuple[list[Outcome], float]:
        started = monotonic()
        return [self.play_deal(number) for number in numbers], monotonic() - started

    def play_deal(self, number: int) -> Outcome:
        rng = Random(f"{self.seed}/{number}")
        players = self.rules.players
        seating = self._shuffled_seating(rng)
        start = Game.deal(self.rules, rng)
        scores, fools, draws, records = [0.0] * players, [0] * players, 0, []
        for turn in range(players):
            entrants = seating[turn:] + seating[:turn]
            names = [self.bots[entrant] for entrant in entrants]
            try:
                with redirect_stdout(sys.stderr):  # a plug-in's prints must not spoil --json
                    game = _play_game(start, names, rng)
            except BotError as cause:
                place = number * players + turn + 1
                raise Problem("game {number}: {cause}", number=place, cause=cause) from None
            assert game.result is not None
            draws += not game.result.fools
            for seat, entrant in enumerate(entrants):
                scores[entrant] += score(game, seat) / players
                fools[entrant] += seat in game.result.fools
            if self.keep_records:
                records.append(Record.from_game(game, [name[-255:] for name in names]).to_json())
        return Outcome(tuple(scores), tuple(fools), draws, tuple(records))

    def _shuffled_seating(self, rng: Random) -> list[int]:
        seating = list(range(self.rules.players))
        sides = 2 if self.rules.teams else 1
        for side in range(sides):
            members = seating[side::sides]
            seating[side::sides] = rng.sample(members, len(members))
        return seating


def score(game: Game, seat: int) -> float:
    """A fool scores 0 and the others 1. In a draw those who began the last bout share the loss."""
    assert game.result is not None
    if game.is_drawn_for(seat):
        return 1 - 1 / (2 if game.rules.teams else len(game.bout.roles.active))
    return float(seat not in game.result.fools)


def _play_game(game: Game, names: list[str], rng: Random) -> Game:
    bots = [create_bot(name, rng.getrandbits(64)) for name in names]
    try:
        while (seat := game.to_move) is not None:
            game = game.play(checked_move(names[seat], bots[seat].choose, game.view(seat)))
    except BotError as cause:
        number = len(Record.from_game(game).moves) + 1
        raise BotError("move {number}: {cause}", number=number, cause=cause) from None
    return game


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
