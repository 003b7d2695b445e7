"""What is waiting to be written. The player's thread adds to it, and the saver's takes from it."""

from dataclasses import replace
from threading import Lock
from time import monotonic

from durak.storage.saved_game import SavedGame
from durak.storage.settings import Settings


class Unsaved:
    """The saves, deletions and settings that wait. Only a game's latest save is kept."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._games: dict[int, SavedGame] = {}
        self._discards: set[int] = set()
        self._settings: tuple[Settings, Settings] | None = None
        self.waiting_since: float | None = None

    def add(self, game: SavedGame) -> int:
        with self._lock:
            self._games[game.save_id] = replace(game, replaces=self._withdraw(game.replaces))
            self.waiting_since = self.waiting_since or monotonic()
        return game.save_id

    def add_older(self, games: list[SavedGame]) -> None:
        """Saves from an earlier run, oldest first. They go before this run's."""
        with self._lock:
            newer, self._games = list(self._games.values()), {}
            for game in games + newer:
                self._games[game.save_id] = replace(game, replaces=self._withdraw(game.replaces))
                self.waiting_since = self.waiting_since or monotonic()

    def discard(self, save_id: int) -> None:
        with self._lock:
            self._discards.update(self._withdraw((save_id,)))

    def _withdraw(self, save_ids: tuple[int, ...]) -> tuple[int, ...]:
        """Drop these saves. Returns their ids, with those that they were to replace."""
        dropped = [self._games.pop(save_id) for save_id in save_ids if save_id in self._games]
        return (*save_ids, *(earlier for game in dropped for earlier in game.replaces))

    def games(self) -> list[SavedGame]:
        """Oldest first."""
        with self._lock:
            return list(self._games.values())

    def discards(self) -> tuple[int, ...]:
        with self._lock:
            return tuple(self._discards)

    def outdated(self) -> set[int]:
        """The ids of stored saves that are about to be replaced or deleted."""
        with self._lock:
            return self._discards.union(*(game.replaces for game in self._games.values()))

    def stored(self, game: SavedGame) -> None:
        with self._lock:
            self._games.pop(game.save_id, None)
            self.waiting_since = monotonic() if self._games else None

    def discarded(self, save_ids: tuple[int, ...]) -> None:
        with self._lock:
            self._discards.difference_update(save_ids)

    def change_settings(self, before: Settings, after: Settings) -> None:
        with self._lock:
            self._settings = self._settings[0] if self._settings else before, after

    def settings(self) -> tuple[Settings, Settings] | None:
        """The settings as they were last written, and as they are now."""
        return self._settings

    def settings_stored(self, stored: Settings) -> None:
        with self._lock:
            if self._settings:
                latest = self._settings[1]
                self._settings = None if latest == stored else (stored, latest)
