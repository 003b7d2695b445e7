"""Keys and clicks as the terminal sends them: key names in any layout, and double clicks."""

import re

from textual.events import Key, MouseDown

from durak.text.words import SUIT_SIGNS

DOUBLE_CLICK_SECONDS = 0.4
_LATIN_KEYS = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
_NO_KEY = re.compile(
    r"(left|right|iso_level\d)_(shift|control|alt|super|hyper|meta)"
    r"|(caps|num|scroll)_lock|replacement_character"
)
"""Not keys: a modifier alone (in the Kitty protocol), or a byte that is not UTF-8."""


def key_name(event: Key) -> str:
    """The key as if typed in the Latin layout with Caps Lock off. Empty if it is no key."""
    if event.character and event.character in SUIT_SIGNS:
        return event.character
    *modifiers, name = event.key.lower().split("+")
    if _NO_KEY.fullmatch(name):
        return ""
    if len(name) == 1:
        name, modifiers = name.translate(_LATIN_KEYS), [m for m in modifiers if m != "shift"]
    name = "+".join([*(m for m in modifiers if m != "caps_lock"), name])
    return "question_mark" if name == "shift+slash" else name


class DoubleClicks:
    """Keeps a double click from also pressing whatever its first half put under the mouse."""

    def __init__(self) -> None:
        self._last: tuple[MouseDown, object] | None = None

    def is_echo(self, press: MouseDown, scene: object) -> bool:
        """Whether this is the second half of a double click, and `scene` has changed between."""
        if self._last:
            first, earlier_scene = self._last
            quick = press.time - first.time < DOUBLE_CLICK_SECONDS
            if quick and press.screen_offset == first.screen_offset and scene != earlier_scene:
                return True
        self._last = press, scene
        return False
