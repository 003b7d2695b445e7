"""The characters who sit at the table. All that is particular to them is in the TOML files."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from durak.text import language

USUAL_LEVEL = "tactician"
"""Its characters also play for any bot that is not a level."""


class Character(NamedTuple):
    name: str
    ru: str
    sex: str
    face: str
    level: str

    @property
    def shown_name(self) -> str:
        return self.ru if language() == "ru" else self.name

    @property
    def about(self) -> str:
        return str(_read(language())[self.name]["about"])


@cache
def characters() -> dict[str, Character]:
    return {name: Character(name, **facts) for name, facts in _read("people").items()}


def cast(bots: Sequence[str]) -> list[Character]:
    """A different character for each bot, of that bot's level."""
    free, seated = list(characters().values()), []
    for bot in bots:
        of_level = [each for each in free if each.level == bot.partition(":")[0]]
        seated.append((of_level or [each for each in free if each.level == USUAL_LEVEL])[0])
        free.remove(seated[-1])
    return seated


def lines_for(name: str, moment: str) -> tuple[list[str], list[str]]:
    """What this character might say at such a moment, and what anyone might."""
    voices = _read(language())
    return voices[name].get(moment, []), voices["anyone"][moment]


@cache
def _read(file: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(f"{file}.toml").read_text(encoding="utf-8"))
