"""The queue in front of the disk. One thread does all reading and writing, so no key waits."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread, Timer
from time import monotonic
from typing import TypeVar

from durak.engine import Problem
from durak.player.series import Series
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from durak.storage.schema import Damaged
from durak.storage.settings import Settings, save_settings
from durak.storage.side_files import SideFile, read_side_files, write_side_file
from durak.storage.unsaved import Unsaved
from durak.text import tr, trn
from durak.text.words import explain, printable

RETRY_SECONDS = 1.0
SETTINGS_DELAY_SECONDS = 0.2
QUIT_SECONDS = 0.5
"""How long quitting waits for the database, and then for the side file."""

T = TypeVar("T")


class Saver:
    """What cannot be written is tried again until it can. `tell` hears of each outage and of
    its end, on the saver's own thread."""

    def __init__(self, games: Path, settings: Path, tell: Callable[[str], None]) -> None:
        self._store = GameStore(games)
        self._settings_file = settings
        self._tell = tell
        self._unsaved = Unsaved()
        self._tries: deque[Callable[[GameStore], None]] = deque()
        self._side_files: list[SideFile] = []
        self._unrated: set[int] = set()
        self._outages: set[str] = set()
        """What cannot be written just now: any of "games", "tries" and "settings"."""
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._closing = Lock()
        self._is_closed = False
        self._thread = Thread(target=self._work, daemon=True)
        self._thread.start()

    def save(self, series: Series, replaces: int | None = None) -> int:
        """Queue a save in place of the game's last one, and return its id."""
        save_id = self._unsaved.add(SavedGame(series, () if replaces is None else (replaces,)))
        if replaces in self._unrated:
            self._unrated.add(save_id)
        self._write_soon()
        return save_id

    def is_unrated(self, save_id: int) -> bool:
        """Whether this save's game lost its rating, as another copy ended the deal first."""
        return save_id in self._unrated

    def discard(self, save_id: int) -> None:
        self._unsaved.discard(save_id)
        self._write_soon()

    def save_try(self, write: Callable[[GameStore], None]) -> None:
        """Queue what came of a puzzle or another exercise."""
        self._tries.append(write)
        self._write_soon()

    def change_settings(self, before: Settings, after: Settings) -> None:
        self._unsaved.change_settings(before, after)
        # Editing the file is work for Python, which would slow the paint that shows the change.
        delay = Timer(SETTINGS_DELAY_SECONDS, self._write_soon)
        delay.daemon = True
        delay.start()

    def report_settings(self, mistakes: Sequence[Exception]) -> None:
        """Tell of mistakes in the file, once, however often they keep it from being written."""
        if mistakes:
            causes = "; ".join(map(_cause, mistakes[:3]))
            self._begin_outage("settings", tr("Settings will not be saved: {cause}", cause=causes))

    @property
    def is_behind(self) -> bool:
        """Some move that was shown is not stored, and will not be in an instant."""
        since = self._unsaved.waiting_since
        return since is not None and ("games" in self._outages or monotonic() > since + 1)

    def waiting(self) -> list[SavedGame]:
        """The saves that are not stored yet, oldest first."""
        return self._unsaved.games()

    def flush(self) -> Future[None]:
        """Done once everything that is queued has had another try."""
        return self._submit(self._write)

    def read(self, query: Callable[[GameStore], T]) -> Future[T]:
        """The answer, after all earlier saves, or a `Problem`."""
        return self._submit(partial(self._use_store, query))

    def latest(
        self, finished: bool, count: int = 1, before: int | None = None
    ) -> Future[list[SavedGame]]:
        """Games, newest first. Those that still wait to be stored are among them."""
        return self.read(partial(self._latest, finished=finished, count=count, before=before))

    def recent(self) -> Future[list[SavedGame]]:
        """The last game, and if that is finished, the last unfinished one too."""

        def query(store: GameStore) -> list[SavedGame]:
            games = [*self._latest(store, False, 1)[:1], *self._latest(store, True, 1)[:1]]
            games.sort(key=lambda game: game.order or game.when.timestamp() * 1e6, reverse=True)
            return games if games and games[0].series.is_over else games[:1]

        return self.read(query)

    def close(self) -> str:
        """Wait a moment, and put what is left in a side file. Returns what the player must know."""
        with self._closing:
            if self._is_closed:
                return ""
            self._is_closed = True
            self._jobs.put(None)
            self._thread.join(QUIT_SECONDS)
            loss = self._set_aside() if self._unsaved.games() or self._unsaved.discards() else ""
            if self._tries and not loss:
                return tr("the latest puzzle results could not be saved")
            return loss

    def _set_aside(self) -> str:
        games, failure = self._unsaved.games(), [tr("the disk does not answer")]

        def write() -> None:
            try:
                write_side_file(self._store.path.parent, games, self._unsaved.discards())
            except OSError as error:
                failure[:] = [printable(f"{self._store.path.parent}: {error.strerror}")]
            else:
                self._retire_side_files()
                failure.clear()

        writer = Thread(target=write, daemon=True)
        writer.start()
        writer.join(QUIT_SECONDS)
        safe = {game.save_id for file in self._side_files for game in file.games}
        lost = sum(game.save_id not in safe for game in games)
        if not (failure and lost):
            return ""
        return trn(
            "the latest moves of {n} game could not be saved: {cause}",
            "the latest moves of {n} games could not be saved: {cause}",
            lost,
            cause=failure[0],
        )

    def _latest(
        self, store: GameStore, finished: bool, count: int, before: int | None = None
    ) -> list[SavedGame]:
        waiting = self._unsaved.games()
        hidden = self._unsaved.outdated() | {game.save_id for game in waiting}
        stored = store.latest(
            finished, count + len(waiting) + len(self._unsaved.discards()), before
        )
        current = [game for game in stored if game.save_id not in hidden][:count]
        if before:
            return current
        return [g for g in reversed(waiting) if g.series.is_over == finished] + current

    def _write_soon(self) -> None:
        if "games" not in self._outages:  # or tries that must fail would pile up before a read
            self._jobs.put(self._write)

    def _submit(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def job() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(work())
                except Exception as error:
                    future.set_exception(error)

        self._jobs.put(job)
        return future

    # The rest runs on the saver's thread.

    def _work(self) -> None:
        self._side_files = read_side_files(self._store.path.parent)
        self._unsaved.add_older([game for file in self._side_files for game in file.games])
        for file in self._side_files:
            for save_id in file.discards:
                self._unsaved.discard(save_id)
        self._write()
        while job := self._next_job():
            job()
        self._write()
        self._store.close()

    def _next_job(self) -> Callable[[], None] | None:
        with suppress(Empty):
            busy = self._outages or self._store.is_open
            return self._jobs.get(timeout=RETRY_SECONDS if busy else None)
        # At rest the file is closed, so that it can be copied, or mended by another copy.
        return self._write if self._outages else self._store.close

    def _write(self) -> None:
        self._write_games()
        self._write_tries()
        if change := self._unsaved.settings():
            self._write_settings(*change)

    def _write_games(self) -> None:
        try:
            for game in self._unsaved.games():
                self._use_store(partial(GameStore.save, game=game))
                self._unsaved.stored(game)
            if discards := self._unsaved.discards():
                self._use_store(partial(GameStore.discard, save_ids=discards))
                self._unsaved.discarded(discards)
        except Exception as error:  # whatever it is, this thread must live to try again
            notice = tr("Games are not being saved: {cause}", cause=_cause(error))
            self._begin_outage("games", notice + ". " + tr("Saving is tried again every second."))
        else:
            self._retire_side_files()
            self._end_outage("games", tr("Saving works again, and every move is stored."))

    def _write_tries(self) -> None:
        try:
            while self._tries:
                self._use_store(self._tries[0])
                self._tries.popleft()
        except Exception as error:
            notice = tr("Puzzle results are not being saved: {cause}", cause=_cause(error))
            self._begin_outage("tries", notice + ". " + tr("Saving is tried again every second."))
        else:
            self._end_outage("tries", tr("The puzzle results are saved again."))

    def _write_settings(self, before: Settings, after: Settings) -> None:
        try:
            save_settings(self._settings_file, before, after)
        except Exception as error:
            self.report_settings([error])
        else:
            self._unsaved.settings_stored(after)
            self._end_outage("settings", tr("The settings are saved again."))

    def _begin_outage(self, topic: str, notice: str) -> None:
        if topic not in self._outages:
            self._outages.add(topic)
            self._tell(notice)

    def _end_outage(self, topic: str, notice: str) -> None:
        if topic in self._outages:
            self._outages.remove(topic)
            self._tell(notice)
            self._jobs.put(self._write)  # for what was queued during this last try

    def _retire_side_files(self) -> None:
        files, self._side_files = self._side_files, []
        for file in files:
            file.retire()

    def _use_store(self, work: Callable[[GameStore], T]) -> T:
        try:
            return work(self._store)
        except Damaged:
            from durak.storage.repair import repair

            kept, games = repair(self._store)
            self._tell(
                tr(
                    "The saved games were damaged. Carried over: {games}. The old file is kept "
                    "as {path}",
                    games=trn("{n} game", "{n} games", games),
                    path=printable(str(kept)),
                )
            )
            return work(self._store)


def _cause(error: Exception) -> str:
    return explain(error) if isinstance(error, Problem) else printable(repr(error))
