"""What the screens and the modes share during one run of the program."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from durak.bots.failures import BotError
from durak.engine import Problem, Rules
from durak.play.progress.debrief import Debriefer
from durak.player.series import Series
from durak.storage import games_file, settings_file
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from durak.storage.settings import Settings
from durak.text import set_language, tr
from durak.text.words import explain

SAVE_SECONDS = 0.05
"""The longest wait for a position to be stored, before the player is asked to go on."""

T = TypeVar("T")


class Sitting:
    """One run of the program: its settings, its saver, and a way to show the player a notice."""

    def __init__(
        self,
        settings: Settings,
        tell: Callable[[str], None],
        debriefed: Callable[[], object],
        seed: int | None = None,
    ) -> None:
        """`tell` shows the player a notice, and `debriefed` is called when more is known of a
        game that has ended. Either may be called from any thread."""
        self.settings = settings
        self.tell = tell
        self.seed = seed
        self._casting = Random(seed)
        self.cast_seed = self._casting.getrandbits(32)
        """The seed that decides who sits at the next new table."""
        self.saver = Saver(games_file(), settings_file(), tell)
        self.debriefer = Debriefer(self.saver, lambda: self.settings, debriefed)
        self.bot_failures: list[BotError] = []
        """The bots' failures, to be reported in full when the program ends."""

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        if "language" in changes:
            set_language(self.settings.language)
        self.saver.change_settings(before, self.settings)

    def new_table(self, rules: Rules, bots: Sequence[str], seed: int | None) -> Series:
        """A first deal, with the characters that the set-up screen introduced."""
        cast_seed, self.cast_seed = self.cast_seed, self._casting.getrandbits(32)
        return Series.begin(rules, bots, self.settings.name, seed, cast_seed)

    def give_up(self, saved: SavedGame) -> None:
        """Store an unfinished rated game as lost. A table that has it open will show that."""
        self.debriefer.save(saved.series.given_up(), saved.save_id)

    def read(self, query: Callable[[GameStore], T]) -> T | None:
        """Run a query on the saved games and wait for it, as `answer_of` does."""
        return self.answer_of(self.saver.read(query))

    def answer_of(self, reading: Future[T]) -> T | None:
        """Wait for a query. If it fails, tell the player why and return None."""
        try:
            return reading.result()
        except Problem as problem:
            self.tell(tr("Saved games cannot be read: {cause}", cause=explain(problem)))
            return None
