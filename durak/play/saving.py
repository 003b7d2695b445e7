"""Saving for the app. A failure is told once, and the game goes on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from durak.engine import Problem
from durak.storage import games_file, settings_file
from durak.storage.games import Damaged, GameStore, SavedGame
from durak.storage.settings import save_settings
from durak.text import tr
from durak.text.words import explain, printable

T = TypeVar("T")


class Keeper:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._store = GameStore(games_file())
        self._tell = tell
        self._told: set[str] = set()

    def games(self, work: Callable[[GameStore], T], otherwise: T) -> T:
        """Use the store. A damaged file is kept under another name, and a new one is begun."""
        try:
            try:
                return work(self._store)
            except Damaged:
                kept = printable(str(self._store.set_aside()))
                self._once(
                    "damage",
                    tr("The saved games were damaged. The file is kept as {path}", path=kept),
                )
                return work(self._store)
        except Problem as problem:
            self._once("saving", tr("Games are not being saved: {cause}", cause=explain(problem)))
            return otherwise

    def latest(self, finished: bool, count: int = 1, skip: int = 0) -> list[SavedGame]:
        return self.games(lambda store: store.latest(finished, count, skip), [])

    def remember(self, changes: dict[str, Any]) -> None:
        try:
            save_settings(settings_file(), changes)
        except Problem as mistake:
            self.report_settings([mistake])
        except OSError as error:  # the games, in the same folder or on the same disk, fail too
            cause = printable(f"{settings_file()}: {error.strerror}")
            self._once("saving", tr("Nothing can be saved: {cause}", cause=cause))

    def report_settings(self, problems: list[Problem]) -> None:
        if problems:
            causes = "; ".join(map(explain, problems[:3]))
            self._once("settings", tr("Settings will not be saved: {cause}", cause=causes))

    def close(self) -> None:
        self._store.close()

    def _once(self, topic: str, message: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._tell(message)
