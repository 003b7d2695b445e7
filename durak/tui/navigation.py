"""Where a screen can send the player. It names the place, and the app opens it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from textual.message import Message
from textual.screen import Screen

from durak.engine import AnyMove, View
from durak.play.coaching.choice import Choice
from durak.play.exercise import Exercise
from durak.player.series import Series
from durak.records.record import Record

if TYPE_CHECKING:
    from durak.play.analysis.board import Board


class Place(Enum):
    BACK = auto()
    SET_UP = auto()
    HOUSE_RULES = auto()
    OPPONENTS = auto()
    LESSON = auto()
    PRACTICE = auto()
    RATED = auto()
    OPEN_RECORD = auto()
    PROGRESS = auto()
    HISTORY = auto()
    SETTINGS = auto()
    HELP = auto()


class Topic(Enum):
    """The help, with this part of it first."""

    BOARD = auto()
    PROGRESS = auto()
    PUZZLES = auto()


class ToTable(NamedTuple):
    series: Series
    save_id: int | None = None


class ToReview(NamedTuple):
    series: Series
    step: int = 0
    """It opens after so many moves."""


class ToWhyNot(NamedTuple):
    choice: Choice
    move: AnyMove


class ToLine(NamedTuple):
    choice: Choice
    move: AnyMove


class ToTutorOffer(NamedTuple):
    game: ToTable


class ToLog(NamedTuple):
    view: View
    names: Sequence[str]


class ToShare(NamedTuple):
    record: Record


class ToAnalysis(NamedTuple):
    """The editor of a position. With a record, the board opens over it."""

    record: Record | None = None
    place: int | None = None
    """How many of its moves to show. All, if None."""


class ToBoard(NamedTuple):
    board: Board


class ToPause(NamedTuple):
    title: str
    log: ToLog
    is_saved: bool
    give_up: Callable[[], None] | None = None
    """Only a rated game can be given up."""


Destination = (
    Place
    | Topic
    | Exercise
    | ToTable
    | ToTutorOffer
    | ToWhyNot
    | ToLine
    | ToReview
    | ToLog
    | ToShare
    | ToAnalysis
    | ToBoard
    | ToPause
)


class Go(Message):
    def __init__(self, source: Screen[None], destination: Destination) -> None:
        super().__init__()
        self.source = source
        self.destination = destination
