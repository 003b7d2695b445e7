"""Where a screen can send the player. It names the place, and the app opens it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from textual.message import Message
from textual.screen import Screen

from durak.engine import View
from durak.storage.series import Series


class Place(Enum):
    BACK = auto()
    SET_UP = auto()
    HOUSE_RULES = auto()
    OPPONENTS = auto()
    LESSON = auto()
    HISTORY = auto()
    SETTINGS = auto()
    HELP = auto()


@dataclass(frozen=True)
class ToTable:
    series: Series
    save_id: int | None = None


@dataclass(frozen=True)
class ToReview:
    series: Series


@dataclass(frozen=True)
class ToLog:
    view: View
    names: list[str]


@dataclass(frozen=True)
class ToPause:
    title: str
    log: ToLog
    is_saved: bool


Destination = Place | ToTable | ToReview | ToLog | ToPause


@dataclass
class Go(Message):
    source: Screen[None]
    destination: Destination
