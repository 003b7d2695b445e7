"""What the player asks to practise, and what follows it."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    PUZZLE = auto()
    DAILY = auto()


class Exercise(NamedTuple):
    kind: Kind

    def following(self) -> Exercise:
        return Exercise(Kind.PUZZLE)
