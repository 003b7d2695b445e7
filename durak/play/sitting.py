"""What the screens and the modes share during one run of the program."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from durak.bots.failures import BotError
from durak.play.progress.debrief import Debriefer
from durak.storage import games_file, settings_file
from durak.storage.saver import Saver
from durak.storage.settings import Settings
from durak.text import set_language


class Sitting:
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
        self.saver = Saver(games_file(), settings_file(), tell)
        self.debriefer = Debriefer(self.saver, debriefed)
        self.bot_failures: list[BotError] = []
        """These are reported in full when the program ends."""

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        if "language" in changes:
            set_language(self.settings.language)
        self.saver.change_settings(before, self.settings)
