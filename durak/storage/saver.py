"""The queue in front of the disk. One thread does all reading and writing, so no key waits."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock
from time import monotonic
from typing import TypeVar

from durak.background import in_background
from durak.engine import Problem
from durak.player.series import Series
from durak.storage.games import GameStore, RatedState
from durak.storage.saved_game import SavedGame
from durak.storage.schema import Damaged
from durak.storage.settings import Settings, save_settings
from durak.storage.side_files import SideFile, read_side_files, write_side_file
from durak.storage.unsaved import Unsaved
from durak.text import later, tr, trn
from durak.text.words import explain, printable

RETRY_SECONDS = 1.0
"""With nothing queued for this long, the saver writes whatever still waits."""
QUIT_SECONDS = 0.5
"""How long quitting waits for the database, and then for the side file."""

# The three things that can have an outage, each known by its notice.
_GAMES = later("Games are not being saved: {cause}")
_TRIES = later("Puzzle results are not being saved: {cause}")
_SETTINGS = later("Settings will not be saved: {cause}")

T = TypeVar("T")


class Saver:
    """Saves games, puzzle results and settings in the background, and retries until it can.

    `tell` is called on the saver's own thread with a notice for the player: of an outage, its
    end, a repair or a lost rating.
    """

    def __init__(self, games: Path, settings: Path, tell: Callable[[str], None]) -> None:
        self._store = GameStore(games)
        self._settings_file = settings
        self._tell = tell
        self._unsaved = Unsaved()
        self._tries: deque[Callable[[GameStore], None]] = deque()
        self._side_files: list[SideFile] = []
        """The side files whose games are not all stored yet."""
        self._side_files_seen: set[Path] = set()
        self._unrated: set[int] = set()
        self._stored_state = RatedState()
        """The rated state as the store last had it."""
        self._outages: set[str] = set()
        self._is_copied = True
        self._copying: Future[None] | None = None
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._closing = Lock()
        self._is_closed = False
        self._worker = in_background(self._work)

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
        """Queue a change of settings. It is written with the next save, or at the next pause."""
        self._unsaved.change_settings(before, after)

    def report_settings(self, mistakes: Sequence[Exception]) -> None:
        """Tell of mistakes in the file, once, however often they keep it from being written."""
        if mistakes:
            self._begin_outage(_SETTINGS, "; ".join(map(_cause, mistakes[:3])))

    @property
    def is_behind(self) -> bool:
        """Whether saving has failed, or a save has waited for more than a second."""
        since = self._unsaved.waiting_since
        return since is not None and (_GAMES in self._outages or monotonic() > since + 1)

    def waiting(self) -> list[SavedGame]:
        """The saves that are not stored yet, oldest first."""
        return self._unsaved.games()

    def flush(self) -> Future[None]:
        """Done once everything that is queued has had another try."""
        return self._queue(self._write)

    def submit(self, job: Callable[[GameStore], T]) -> Future[T]:
        """Run a job on the store, after all earlier saves. It may fail with a `Problem`."""
        return self._queue(partial(self._use_store, job))

    def read(self, query: Callable[[GameStore], T]) -> Future[T]:
        """Submit a job that writes nothing."""
        return self.submit(query)

    def rated_state(self) -> Future[RatedState]:
        """The ratings and the open rated game, counting saves that are still queued.

        It never fails with a `Problem`: if the store cannot be read, it goes by what it last held.
        """
        return self._queue(self._read_rated_state)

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

    def to_resume(self) -> Future[SavedGame | None]:
        """The last unfinished game, or the last result of a match whose next deal a kill lost."""
        recent = self.recent()

        def query(store: GameStore) -> SavedGame | None:
            return next((game for game in recent.result() if game.series.can_go_on), None)

        return self.read(query)

    def close(self) -> str:
        """Wait a moment, and put what is left in a side file. Returns a notice of any loss."""
        with self._closing:
            if self._is_closed:
                return ""
            self._is_closed = True
            self._jobs.put(None)
            wait([self._worker], QUIT_SECONDS)
            loss = self._set_aside() if self._unsaved.games() or self._unsaved.discards() else ""
            if self._tries and not loss:
                return tr("the latest puzzle results could not be saved")
            return loss

    def _set_aside(self) -> str:
        folder, earlier = self._store.path.parent, list(self._side_files)
        games, discards = self._unsaved.games(), self._unsaved.discards()

        def write() -> None:
            write_side_file(folder, games, discards)
            for file in earlier:
                file.retire()

        writing = in_background(write)
        if not wait([writing], QUIT_SECONDS).done:
            cause = tr("the disk does not answer")
        elif error := writing.exception():
            cause = printable(f"{folder}: {getattr(error, 'strerror', error)}")
        else:
            return ""
        safe = {game.save_id for file in earlier for game in file.games}
        if not (lost := sum(game.save_id not in safe for game in games)):
            return ""
        return trn(
            "the latest moves of {n} game could not be saved: {cause}",
            "the latest moves of {n} games could not be saved: {cause}",
            lost,
            cause=cause,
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

    def _read_rated_state(self) -> RatedState:
        outdated, queued = self._unsaved.outdated(), self._unsaved.games()
        with suppress(Problem):
            self._stored_state = self._use_store(partial(RatedState.read, outdated=outdated))
        ratings, stored = self._stored_state
        games = [stored, *queued] if stored and stored.save_id not in outdated else queued
        rated = [game for game in games if game.series.rated and not self.is_unrated(game.save_id)]
        ended = [game.series.record.start for game in rated if game.series.is_over]
        still_open = [game for game in rated if game.series.record.start not in ended]
        return RatedState(ratings, still_open[-1] if still_open else None)

    def _write_soon(self) -> None:
        if _GAMES not in self._outages:  # or tries that must fail would pile up before a read
            self._jobs.put(self._write)

    def _queue(self, work: Callable[[], T]) -> Future[T]:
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
        self._write()
        while job := self._next_job():
            job()
        self._write()
        self._store.close()

    def _next_job(self) -> Callable[[], None] | None:
        with suppress(Empty):
            return self._jobs.get(timeout=RETRY_SECONDS)
        return self._on_idle

    def _on_idle(self) -> None:
        self._write()
        if not (self._is_copied or self._outages or (self._copying and self._copying.running())):
            self._is_copied, self._copying = True, in_background(self._copy)

    def _copy(self) -> None:
        """Make a dated copy if one is due. After a failure, the next save tries again."""
        from durak.storage.copies import copy_if_due  # not needed on the way to the table

        try:
            copy_if_due(self._store.path)
        except Damaged:
            self._queue(self._repair)

    def _write(self) -> None:
        for topic, write in (
            (_GAMES, self._write_games),
            (_TRIES, self._write_tries),
            (_SETTINGS, self._write_settings),
        ):
            try:
                write()
            except Exception as error:  # whatever it is, this thread must live to try again
                self._begin_outage(topic, _cause(error))

    def _write_games(self) -> None:
        self._take_in_side_files()
        for game in self._unsaved.games():
            is_rated = self._use_store(partial(GameStore.save, game=game))
            if is_rated:
                open_game = None if game.series.is_over else game
                self._stored_state = self._stored_state._replace(open_game=open_game)
            elif game.series.rated:
                self._unrate(game.save_id)
            self._unsaved.stored(game)
            self._is_copied = False
        if discards := self._unsaved.discards():
            self._use_store(partial(GameStore.discard, save_ids=discards))
            self._unsaved.discarded(discards)
        while self._side_files:
            self._side_files.pop().retire()
        self._end_outage(_GAMES, tr("Saving works again, and every move is stored."))

    def _take_in_side_files(self) -> None:
        """Queue the saves in any new side file. Another durak may leave one at any time."""
        if files := read_side_files(self._store.path.parent, self._side_files_seen):
            self._side_files_seen.update(file.path for file in files)
            self._unsaved.add_older([game for file in files for game in file.games])
            for save_id in (save_id for file in files for save_id in file.discards):
                self._unsaved.discard(save_id)
            self._side_files += files

    def _unrate(self, save_id: int) -> None:
        is_news = save_id not in self._unrated
        self._unrated.add(save_id)
        self._unrated.update(g.save_id for g in self._unsaved.games() if save_id in g.replaces)
        if is_news:
            self._tell(
                tr("Another copy of durak ended this rated deal first, so this game is unrated.")
            )

    def _write_tries(self) -> None:
        while self._tries:
            self._use_store(self._tries[0])
            self._tries.popleft()
            self._is_copied = False
        self._end_outage(_TRIES, tr("The puzzle results are saved again."))

    def _write_settings(self) -> None:
        if change := self._unsaved.settings():
            save_settings(self._settings_file, *change)
            self._unsaved.settings_stored(change[1])
            self._end_outage(_SETTINGS, tr("The settings are saved again."))

    def _begin_outage(self, topic: str, cause: str) -> None:
        if topic not in self._outages:
            self._outages.add(topic)
            retry = "" if topic == _SETTINGS else ". " + tr("Saving is tried again every second.")
            self._tell(tr(topic, cause=cause) + retry)

    def _end_outage(self, topic: str, notice: str) -> None:
        if topic in self._outages:
            self._outages.remove(topic)
            self._tell(notice)
            self._jobs.put(self._write)  # for what was queued during this last try

    def _use_store(self, work: Callable[[GameStore], T]) -> T:
        try:
            return work(self._store)
        except Damaged:
            self._repair()
            return work(self._store)

    def _repair(self) -> None:
        from durak.storage.repair import repair  # not needed on the way to the table

        kept, count = repair(self._store.path)
        self._store.passed_over.clear()
        games = trn("{n} game", "{n} games", count)
        if kept:
            notice = tr(
                "The saved games were damaged. Carried over: {games}. The old file is kept "
                "as {path}",
                games=games,
                path=printable(str(kept)),
            )
        else:
            notice = tr("The saved games were missing. Restored from a copy: {games}.", games=games)
        self._tell(notice)


def _cause(error: Exception) -> str:
    return explain(error) if isinstance(error, Problem) else printable(repr(error))
