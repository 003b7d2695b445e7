"""A mode: all that differs between an ordinary game, the lesson, a puzzle and the rest."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from durak.background import Expired
from durak.engine import AnyMove, Pass, View
from durak.play.commands import USUAL_COMMANDS, Button, Command, Topic
from durak.play.opponents import Opponents, Reply
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.records.record import Record
from durak.text import tr


class Turn(Enum):
    """What the table is waiting for."""

    PLAYER = auto()
    AUTOMATIC = auto()
    """Another seat's move, or a pass that is the player's only move."""
    READING = auto()
    """For the player to read the caption, and go on."""
    OVER = auto()


class Mood(Enum):
    """Whether a caption is good news or bad, which decides its colour."""

    NEUTRAL = auto()
    GOOD = auto()
    BAD = auto()


class Caption(NamedTuple):
    """What a mode says to the player, and perhaps the move that it asks for."""

    text: str
    move: AnyMove | None = None
    enter_label: str = ""
    """The label of Enter's button, if it does more than turn the page."""
    mood: Mood | None = None
    """A caption with a mood comments on the story, and stands below it."""
    other_buttons: tuple[Button, ...] = ()
    tip: str = ""
    """What to press or click. The table on screen says it after the text."""


class Mode:
    """The base of every mode: game after game against bots, with all help and nothing saved.

    A mode overrides what differs. For a command of its own, it adds a `Command` to `commands` and a
    method `do_<name>(series)`, which returns the game as it is to be, or raises `Refused`.
    """

    commands: tuple[Command, ...] = USUAL_COMMANDS
    """All that the player may do, in the order of the footer."""
    topic: Topic | None = None
    """A part of Help about this mode, which then comes first. Help lists `commands` anyway."""
    is_saved = False
    keeps_score = True
    """The table shows the tally and the result, and the bots have levels and make remarks."""
    has_tutor = False
    shows_known_hands = False
    """A hand whose cards are all known lies face up."""
    ends_with_tutor_offer = False
    asks_to_find = False
    """The player is to find the move, so none is chosen for them and Enter alone plays nothing."""
    opens_on_top = False
    """The table opens over the screen that started it, and Esc leads back there."""

    def __init__(self, sitting: Sitting, first_game: Series) -> None:
        self.sitting = sitting
        self.first_game = first_game
        self._opponents = Opponents()

    def title(self, series: Series) -> str:
        return tr("Durak · game {number}", number=series.number)

    def turn(self, series: Series) -> Turn:
        """What the table waits for. To stop a game early, return `READING` and give a caption."""
        if series.game.result:
            return Turn.OVER
        if series.game.to_move == series.seat and not can_only_pass(series.view):
            return Turn.PLAYER
        return Turn.AUTOMATIC

    def caption(self, series: Series) -> Caption | None:
        """What the mode has to say now, if anything."""
        return None

    def objection(self, series: Series, move: AnyMove) -> str:
        """Why the player may not make this legal move, or nothing if they may."""
        return ""

    def before_help(self) -> None:
        """Called before the coach is asked. It may raise `Refused`, to warn of a cost."""

    def with_move(self, series: Series, move: AnyMove) -> Series:
        """The game once a legal move has been made, by the player or by anyone else."""
        return series.play(move)

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        """A function that finds the automatic move. It runs on another thread.

        A mode that must search to grade the player's move does so here, and replies with no move.
        """
        if series.game.to_move == series.seat:
            return lambda expired: Reply(Pass())
        return self._opponents.replier(series)

    def on_change(self, series: Series) -> None:
        """Called at the start and after each change to the game, so that the mode can save."""

    def taken_back(self, series: Series) -> Series | None:
        """The game at the player's last real choice, or None if there is none to go back to.

        A move that was the only legal one is no choice. A result is final.
        """
        if series.game.result:
            return None
        *earlier, _ = series.record.positions()
        for game in reversed(earlier[series.joined_at :]):
            if game.view(series.seat).has_choice:
                return replace(series, game=game, took_back=True)
        return None

    def can_be_given_up(self, series: Series) -> bool:
        return False

    def give_up(self, series: Series) -> None:
        """Store the game as lost. The table hears of it through `changed_elsewhere`."""
        raise NotImplementedError

    def changed_elsewhere(self, series: Series) -> Series | None:
        """The game as another screen has left it, or None if it is as it was."""
        return None

    def record_to_share(self, series: Series) -> Record | None:
        """The record for a share code, or None while showing every hand would spoil the game."""
        return series.record if series.game.result else None

    def result_notes(self, series: Series) -> tuple[str, ...]:
        """Up to two lines to stand beside the result of this game."""
        return ()

    def work_on_notes(self, expired: Expired) -> bool:
        """Do a slow step of the work for `result_notes`, on any thread. False if none is left."""
        return False

    def go_on(self, series: Series) -> Series | None:
        """The game after the player has read a caption or a result. None ends the mode."""
        return series.next_game()

    def next_mode(self, expired: Expired) -> Mode | None:
        """The mode to play once this one has ended, or None to leave the table. It may be slow."""
        return None


def can_only_pass(view: View) -> bool:
    return view.objection(Pass()) is None and not view.has_choice
