"""The second half of a double-click must not land on whatever the first half brought."""

from __future__ import annotations

from textual.events import MouseDown

DOUBLE_CLICK_SECONDS = 0.4


class DoubleClicks:
    def __init__(self) -> None:
        self._last: tuple[MouseDown, object] | None = None

    def is_echo(self, press: MouseDown, scene: object) -> bool:
        """Whether it repeats the last press, though `scene` has changed since then."""
        if self._last:
            first, earlier_scene = self._last
            quick = press.time - first.time < DOUBLE_CLICK_SECONDS
            if quick and press.screen_offset == first.screen_offset and scene != earlier_scene:
                return True
        self._last = press, scene
        return False
