"""The settings file: TOML that a person may edit. While it has a mistake, it is not written."""

import json
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field, fields, replace
from itertools import combinations, cycle, islice
from pathlib import Path
from typing import Any

from durak.bots.levels import DEFAULT_BOT
from durak.bots.registry import canonical_name
from durak.engine import Problem, Rules, excerpt, with_suggestion
from durak.player.series import LONGEST_MATCH
from durak.records.record import MAX_NAME, read_rules
from durak.storage.files import write_whole
from durak.text import LANGUAGES

SPEEDS = ("slow", "normal", "fast", "instant")
CHOICES = {
    "language": ("auto", *LANGUAGES),
    "theme": ("dark", "light", "terminal"),
    "speed": SPEEDS,
    "hand_order": ("rank", "suit"),
    "rated": ("no", "yes", "nearest"),
}


@dataclass(frozen=True)
class Settings:
    name: str = ""
    language: str = "auto"
    theme: str = "dark"
    four_colours: bool = False
    speed: str = "normal"
    hand_order: str = "rank"
    ascii: bool = False
    show_memory: bool = False
    lesson_offered: bool = False
    bots: tuple[str, ...] = (DEFAULT_BOT,)
    rules: Rules = field(default_factory=Rules)
    remarks: bool = True
    memory_beside: bool = True
    """In a large window, where it costs no room. `show_memory` is for a small one."""
    tutor: bool = False
    rated: str = "no"
    """With "nearest", a rated game is against the level nearest the rating, and not `bots`."""
    match: int = 0
    """The times as the fool that end a match, or 0 for no match. `rated` goes before it."""

    @property
    def seated_bots(self) -> list[str]:
        """One for each seat but the player's."""
        return list(islice(cycle(self.bots), self.rules.players - 1))


def load_settings(path: Path) -> tuple[Settings, list[Problem]]:
    """The settings, with a default in place of each mistake, and those mistakes."""
    try:
        return _parse(_read(path), path)
    except Problem as problem:
        return Settings(), [problem]


def save_settings(path: Path, before: Settings, after: Settings) -> None:
    """Write what differs between the two, and keep the rest of the file and its comments.

    Raises `Problem` if the file has a mistake or cannot be written.
    """
    import tomlkit

    text = _read(path)
    stored, mistakes = _parse(text, path)
    if mistakes:
        raise mistakes[0]
    try:
        document = tomlkit.parse(text)
        changes = _differences(before, after)
        if changes.pop("rules", None):
            table = document.setdefault("rules", tomlkit.table())
            table.update(_rules_to_write(stored.rules, before.rules, after.rules))
        document.update(changes)
        write_whole(path, tomlkit.dumps(document).encode())
    except (OSError, ValueError) as error:
        raise _in(path, getattr(error, "strerror", error)) from None


def _differences(before: Settings | Rules, after: Settings | Rules) -> dict[str, Any]:
    values = {key.name: getattr(after, key.name) for key in fields(after)}
    return {name: value for name, value in values.items() if value != getattr(before, name)}


def _rules_to_write(stored: Rules, before: Rules, after: Rules) -> dict[str, Any]:
    """The changed rules, and as few others as it takes to leave a mix that can be played."""
    changes, others = _differences(before, after), _differences(stored, after)
    for count in range(len(others)):
        for extra in combinations(others.items(), count):
            with suppress(Problem):
                replace(stored, **changes | dict(extra))
                return changes | dict(extra)
    return changes | others


def _read(path: Path) -> str:
    try:
        data = path.read_bytes()
        return data.decode(json.detect_encoding(data))
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise _in(path, error.strerror) from None
    except UnicodeDecodeError:
        raise _in(path, Problem("the text is not UTF-8")) from None


def _parse(text: str, path: Path) -> tuple[Settings, list[Problem]]:
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise _in(path, error) from None
    settings, mistakes = Settings(), []
    for key, value in data.items():
        try:
            settings = replace(settings, **{key: _checked(key, value)})
        except Problem as problem:
            mistakes.append(_in(path, problem))
    return settings, mistakes


def _checked(key: str, value: Any) -> Any:
    shown = excerpt(value)
    if key not in (known := [setting.name for setting in fields(Settings)]):
        raise with_suggestion(
            Problem("there is no setting called {name}", name=excerpt(key)), key, known
        )
    if key == "rules":
        if not isinstance(value, dict):
            raise Problem("rules must be a [rules] section, not {value}", value=shown)
        return read_rules({"players": Rules().players, **value})
    if key == "bots":
        names = [value] if isinstance(value, str) else value
        if not (isinstance(names, list) and names and all(n and type(n) is str for n in names)):
            raise Problem("bots must be a list of names, not {value}", value=shown)
        return tuple(map(canonical_name, names))
    if key == "name":
        if not isinstance(value, str) or len(value) > MAX_NAME:
            raise Problem("name must be text of at most 255 characters, not {value}", value=shown)
        return value
    if key == "match":
        if type(value) is not int or not 0 <= value <= LONGEST_MATCH:
            raise Problem("match must be a number from 0 to 99, not {value}", value=shown)
        return value
    if key in CHOICES:
        if (choice := str(value).strip().lower()) not in CHOICES[key]:
            choices = ", ".join(CHOICES[key])
            raise Problem(
                "{key} must be one of {choices}, not {value}", key=key, choices=choices, value=shown
            )
        return choice
    if not isinstance(value, bool):
        raise Problem("{key} must be true or false, not {value}", key=key, value=shown)
    return value


def _in(path: Path, cause: object) -> Problem:
    return Problem("{place}: {cause}", place=path, cause=cause)
