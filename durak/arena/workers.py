"""Play a tournament on as many cores as asked, with the same games whatever that is."""

import os
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import NamedTuple

from durak.arena.match import NOBODY, Activity, Outcome, Tournament, in_game
from durak.background import in_background
from durak.bots.failures import BotError
from durak.bots.registry import is_built_in
from durak.engine import Problem

BATCH_SECONDS = 0.2
SLOW_SECONDS = 3.0
SECONDS_TO_LEAVE = 5.0
MOST_JOBS_A_CORE = 4
MOST_JOBS_ON_WINDOWS = 60


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def play_tournament(
    tournament: Tournament,
    deals: int,
    jobs: int,
    tell: Callable[[Problem], None] = lambda notice: None,
) -> Generator[Outcome, None, None]:
    """Yield the outcome of each deal, in order. `tell` is called once for each slow plug-in.

    A plug-in always plays in a worker, so that this process can name it whatever it does.
    """
    jobs = min(jobs, deals, MOST_JOBS_A_CORE * cores())
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    if jobs == 1 and all(map(is_built_in, tournament.bots)):
        tournament.load_bots(Activity())
        yield from map(tournament.play_deal, range(deals))
        return
    workers: list[_Worker] = []
    try:
        for _ in range(jobs):
            workers.append(_Worker(tournament, has_keyboard=jobs == 1))
        yield from _in_order(workers, deals, _Watch(tournament, tell))
        for worker in workers:
            worker.connection.close()
        for worker in workers:
            worker.process.join(SECONDS_TO_LEAVE)  # a plug-in may have files to close
    finally:
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()


class _Batch(NamedTuple):
    """The outcomes of a range of deals, up to the first in which a bot failed."""

    outcomes: list[Outcome]
    seconds: float
    failure: BotError | None


class _Worker:
    def __init__(self, tournament: Tournament, has_keyboard: bool) -> None:
        context = get_context("spawn")
        self.activity: Activity = context.RawValue(Activity, NOBODY)
        self.connection, theirs = context.Pipe()
        self.process = context.Process(
            target=_serve, args=(tournament, theirs, self.activity, has_keyboard)
        )
        self.process.start()
        theirs.close()
        self.order: range | None = None
        self._last_seen = self.activity.now, monotonic()

    def start(self, order: range) -> None:
        self.order = order
        with suppress(ConnectionError):  # it has died, as `collect` will find
            self.connection.send(order)

    def collect(self) -> _Batch | None:
        """The finished batch, if there is one. Raises `EOFError` if the worker has died."""
        alive = self.process.is_alive()
        try:
            if self.connection.poll():
                batch: _Batch = self.connection.recv()
                return batch
        except OSError:
            alive = False
        if not alive:
            raise EOFError
        return None

    def seconds_stuck(self) -> float:
        if self.activity.now != self._last_seen[0]:
            self._last_seen = self.activity.now, monotonic()
        return monotonic() - self._last_seen[1]


class _Watch:
    """Names the bot when a worker is stuck or has died."""

    def __init__(self, tournament: Tournament, tell: Callable[[Problem], None]) -> None:
        self._tournament = tournament
        self._tell = tell
        self._unnamed = {name for name in tournament.bots if not is_built_in(name)}

    def look_at(self, worker: _Worker) -> None:
        bot, game, move = worker.activity.now
        if worker.seconds_stuck() < SLOW_SECONDS or bot == NOBODY:
            return
        if (name := self._tournament.bots[bot]) in self._unnamed:
            self._unnamed.remove(name)
            notice = Problem("bot {name} has not answered yet; Ctrl+C stops the match", name=name)
            self._tell(self._placed(notice, game, move))

    def death_of(self, worker: _Worker) -> Problem:
        bot, game, move = worker.activity.now
        if bot == NOBODY:
            return Problem("a worker process ended before its games did")
        cause = Problem("bot {name} ended its process", name=self._tournament.bots[bot])
        return self._placed(cause, game, move)

    def _placed(self, cause: Problem, game: int, move: int) -> Problem:
        return Problem(
            "seed {seed}: {cause}", seed=self._tournament.seed, cause=in_game(cause, game, move)
        )


def _in_order(workers: list[_Worker], deals: int, watch: _Watch) -> Iterator[Outcome]:
    """Keep every worker busy, and hold only a few batches that came ahead of their turn."""
    early: dict[int, _Batch] = {}
    ordered = delivered = 0
    size = 1
    while delivered < deals:
        for worker in workers:
            if worker.order is None and ordered < deals and len(early) < 4 * len(workers):
                worker.start(range(ordered, min(ordered + size, deals)))
                ordered += size
        busy = [(worker, worker.order) for worker in workers if worker.order is not None]
        wait([worker.connection for worker, _ in busy], BATCH_SECONDS)
        for worker, order in busy:
            try:
                batch = worker.collect()
            except EOFError:
                raise watch.death_of(worker) from None
            if batch:
                early[order.start], worker.order = batch, None
                size = max(1, min(100, int(BATCH_SECONDS * len(order) / (batch.seconds + 1e-6))))
            watch.look_at(worker)
        while batch := early.pop(delivered, None):
            yield from batch.outcomes
            if batch.failure:
                raise batch.failure
            delivered += len(batch.outcomes)


def _serve(
    tournament: Tournament, parent: Connection, activity: Activity, has_keyboard: bool
) -> None:
    """The main loop of a worker: play each range of deals that the parent sends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears it too, and ends the workers
    in_background(_end_with_parent)
    with suppress(OSError):
        os.dup2(2, 1)  # a plug-in's prints must not spoil --json
        if has_keyboard:  # so that input() and breakpoint() work with one job
            sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout = sys.stderr
    with suppress(EOFError, ConnectionError):
        while True:
            parent.send(_play_batch(tournament, parent.recv(), activity))


def _play_batch(tournament: Tournament, order: range, activity: Activity) -> _Batch:
    started, outcomes, failure = monotonic(), [], None
    try:
        tournament.load_bots(activity)
        for number in order:
            outcomes.append(tournament.play_deal(number, activity))
    except BotError as error:
        failure = error
    activity.bot = NOBODY
    return _Batch(outcomes, monotonic() - started, failure)


def _end_with_parent() -> None:
    """Exit when the parent does. One that is killed outright cannot end its workers."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
