"""A way to play: all that differs between an ordinary game, the lesson and whatever comes next."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, Protocol

from durak.engine import AnyMove
from durak.player.series import Series
from durak.search.deadline import Expired


class Turn(Enum):
    """What the table is waiting for."""

    PLAYER = auto()
    AUTOMATIC = auto()
    """Another seat's move, or a pass that is the player's only move."""
    READING = auto()
    OVER = auto()


class Feature(Enum):
    """What a way to play may offer. The table shows and does only those that it does."""

    HINTS = auto()
    MEMORY = auto()
    TAKE_BACKS = auto()
    COMPANY = auto()
    """The others have levels, and make remarks."""
    TALLY = auto()
    SAVING = auto()
    TUTOR = auto()
    OPEN_HANDS = auto()
    """The cards that the others are known to hold lie face up."""
    SHARING = auto()
    """A share code may be had before the game is over, although it tells every hand."""
    RIDDLE = auto()
    """The share code stops where the player sat down, so that it gives no answer away."""


class Mood(Enum):
    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()


class Caption(NamedTuple):
    """Words in place of the story of the game, and perhaps the move that they ask for."""

    text: str
    move: AnyMove | None = None
    button: str = ""
    """What going on will do, if it is more than turning the page."""
    mood: Mood | None = None
    """A caption with a mood comments on the story, and stands below it."""
    back_to: Series | None = None
    """Where trying again leads, if that is offered."""


class Reply(NamedTuple):
    move: AnyMove
    least_seconds: float = 0.0
    """How long it must seem to take, so that a quick answer gives no hand away."""
    beats: float = 1.0
    """How long a person needs to follow it."""


class Way(Protocol):
    @property
    def features(self) -> frozenset[Feature]: ...

    def title(self, series: Series) -> str: ...

    def turn(self, series: Series) -> Turn: ...

    def caption(self, series: Series) -> Caption | None: ...

    def objection(self, series: Series, move: AnyMove) -> str:
        """Why the player may not make this legal move, or nothing."""

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        """What finds the automatic move. It may be run on any thread, and raise `BotError`."""

    def keep(self, series: Series) -> None:
        """Hears of the game as the player sits down, and after every change."""

    def go_on(self, series: Series) -> Series | None:
        """The game after a caption has been read, or the next game. None leaves the table."""
