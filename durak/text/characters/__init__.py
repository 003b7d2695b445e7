"""The characters who sit at the table. All that is particular to them is in the TOML files."""

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from durak.text import language


class Character(NamedTuple):
    name: str
    ru: str
    sex: str
    face: str
    level: str
    style: str | None = None
    """A name in `durak.bots.styles`. With none, the character plays the plain level."""

    @property
    def shown_name(self) -> str:
        return self.ru if language() == "ru" else self.name

    @property
    def about(self) -> str:
        """A line that introduces the character, with their habit if they have a style."""
        return str(_read(language())[self.name]["about"])


@cache
def characters() -> dict[str, Character]:
    """Every character, by English name."""
    return {name: Character(name, **facts) for name, facts in _read("people").items()}


def cast(bots: Sequence[str], rng: Random | None = None) -> list[Character | None]:
    """The character who sits for each bot, or None for a bot that is not a level.

    A character's name seats that character. Each level gets a different one of its own: drawn by
    `rng`, or else the first in people.toml.
    """
    free = [each for each in characters().values() if each.name not in bots]
    if rng:
        rng.shuffle(free)

    def draw(level: str) -> Character | None:
        character = next((each for each in free if each.level == level), None)
        if character:
            free.remove(character)
        return character

    return [characters().get(bot) or draw(bot.partition(":")[0]) for bot in bots]


def lines_for(name: str, moment: str) -> tuple[list[str], list[str]]:
    """What this character might say at such a moment, and what anyone might."""
    voices = _read(language())
    return voices[name].get(moment, []), voices["anyone"][moment]


@cache
def _read(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))
