"""The settings in force, and the look that follows from them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from durak.storage.settings import Settings
from durak.text import set_language
from durak.tui.canvas.look import look_for


class Preferences:
    def __init__(self, settings: Settings, changed: Callable[[Settings, Settings], None]) -> None:
        """`changed` hears of the settings before and after each change."""
        self.settings = settings
        self._changed = changed
        self.fit_to(None)

    def fit_to(self, colours: str | None) -> None:
        """`colours` is Rich's name for the terminal's colour system, or None for no colour."""
        self._colours = colours
        self.look = look_for(self.settings, colours)

    def change(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        self.look = look_for(self.settings, self._colours)
        if "language" in changes:
            set_language(self.settings.language)
        self._changed(before, self.settings)
