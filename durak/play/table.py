"""The course of a game, for the one person at the table."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from durak.background import Expired
from durak.bots.failures import BotError
from durak.bots.levels import DEFAULT_BOT, level_title
from durak.engine import AnyMove, Pass, View
from durak.play.chatter import Chatter, Remark
from durak.play.commands import TAKE_BACK, Action, Command, Refused
from durak.play.mode import Caption, Mode, Mood, Turn
from durak.play.opponents import Reply
from durak.player.series import Series
from durak.text import tr
from durak.text.names import PLAYER_NAME, Name, shown_names
from durak.text.results import match_verdict
from durak.text.words import explain, sentence


class ReplyRequest(NamedTuple):
    """A request for the automatic move. `answer` may be called on any thread."""

    version: int
    answer: Callable[[Expired], Reply | BotError]


class Score(NamedTuple):
    """The tally and the result, as the heading and the result panel show them."""

    tally: tuple[int, ...]
    """How often each seat has been the fool."""
    next_dealer: int | None = None
    limit: int | None = None
    """In a match, the times as the fool that end it."""
    match_verdict: str = ""
    """Who has won or lost the match, if this game has ended one."""
    notes: tuple[str, ...] = ()
    """What the mode has to add to the result."""


class Table:
    """A game in progress, with no screen. It makes the player's moves and the automatic ones.

    No method waits for a bot. A front end calls `ask_for_reply`, runs the request's `answer` on any
    thread, and passes that to `hear_reply`, which drops it if the game has changed meanwhile.
    """

    def __init__(self, mode: Mode) -> None:
        self.mode = mode
        self.series = mode.first_game
        self.version = 0
        """Rises whenever the position changes."""
        self._sitting = mode.sitting
        self._passed_bout: int | None = None
        self._chatter = Chatter(Random(mode.first_game.seed))
        mode.on_change(self.series)

    @property
    def view(self) -> View:
        return self.series.view

    @property
    def turn(self) -> Turn:
        turn = self.mode.turn(self.series)
        return Turn.AUTOMATIC if turn is Turn.PLAYER and self._is_passing else turn

    @property
    def _is_passing(self) -> bool:
        """Whether it is the player's throw in a bout for which they chose "pass all"."""
        view = self.view
        return view.bout.number == self._passed_bout and view.objection(Pass()) is None

    @property
    def title(self) -> str:
        title = self.mode.title(self.series)
        is_unsaved = self.mode.is_saved and self._sitting.saver.is_behind
        return title + " · " + tr("not saved yet") if is_unsaved else title

    @property
    def caption(self) -> Caption | None:
        return self.mode.caption(self.series)

    @property
    def names(self) -> list[Name]:
        return shown_names(self.series.named(self._sitting.settings.name or PLAYER_NAME).names)

    @property
    def common_level(self) -> str:
        """The level that all the bots share, or "" if they differ or there is only one."""
        levels = [level for level in self.levels if level]
        return levels[0] if len(levels) > 1 and len(set(levels)) == 1 else ""

    @property
    def levels(self) -> list[str]:
        return [level_title(bot) if self.mode.keeps_score else "" for bot in self.series.bots]

    @property
    def bot_to_move(self) -> str:
        return level_title(self.series.bots[self.series.game.bout.to_move])

    def remark(self) -> Remark | None:
        """What someone says of the bout that has just ended. Ask once a bout."""
        if not self.mode.keeps_score:
            return None
        return self._chatter.remark(self.view, self.series.names, self.series.number)

    def score(self, with_result: bool) -> Score | None:
        """The score after this game, or before it if the result has not been shown yet."""
        if not self.mode.keeps_score:
            return None
        series = self.series
        if not with_result:
            return Score(series.earlier_fools)
        limit, outcome = series.match and series.match.limit, series.match_outcome
        verdict = match_verdict(self.view, series.tally, self.names, outcome) if outcome else ""
        notes = self.mode.result_notes(series)
        return Score(series.tally, series.game.next_dealer, limit or None, verdict, notes)

    def offers(self, command: Command) -> bool:
        """Whether the mode has this command."""
        return any(offered.name == command.name for offered in self.mode.commands)

    # What the player does

    def play(self, move: AnyMove) -> None:
        """Make the player's move. Raises `Refused`."""
        if error := self.view.objection(move):
            raise Refused(sentence(explain(error)))
        if objection := self.mode.objection(self.series, move):
            raise Refused(objection)
        self._make(move)

    def pass_all(self) -> None:
        """Pass now, and at each later throw of this bout. Raises `Refused`."""
        bout = self.view.bout.number
        self.play(Pass())
        self._passed_bout = bout

    def take_back(self) -> None:
        """Go back to the player's last choice. Raises `Refused` if there is none."""
        earlier = self.offers(TAKE_BACK) and self.mode.taken_back(self.series)
        if not earlier:
            raise Refused(tr("There is no move to take back."))
        self.jump_to(earlier)

    def withdraw_wrong_answer(self) -> bool:
        """Where a move is to be found, take a wrong one back. Returns whether there was one."""
        caption = self.caption
        is_wrong = bool(self.mode.asks_to_find and caption and caption.mood is Mood.BAD)
        if is_wrong:
            self.take_back()
        return is_wrong

    def run(self, action: Action) -> bool:
        """Carry out a command of the mode's own, or return False. Raises `Refused`."""
        method = getattr(self.mode, f"do_{action.name}", None)
        if method:
            self.jump_to(method(self.series, *action.arguments))
        return method is not None

    @property
    def can_be_given_up(self) -> bool:
        return self.mode.can_be_given_up(self.series)

    def adopt_changes(self) -> bool:
        """Take in what another screen has done to the game, and return whether it did anything."""
        changed = self.mode.changed_elsewhere(self.series)
        if changed:
            self.jump_to(changed)
        return changed is not None

    def go_on(self) -> bool:
        """Leave a caption that has been read, or a result. False if the mode has ended."""
        assert self.turn in (Turn.READING, Turn.OVER)
        following = self.mode.go_on(self.series)
        if following:
            self.jump_to(following.named(self._sitting.settings.name))
        return following is not None

    def note_help(self) -> None:
        """Mark the game as played with hints."""
        self.series = replace(self.series, hinted=True)
        self.mode.on_change(self.series)

    def _make(self, move: AnyMove) -> None:
        self._set_series(self.mode.with_move(self.series, move))

    def jump_to(self, series: Series) -> None:
        """Change the game by something other than a move."""
        self._passed_bout = None
        self._set_series(series)

    def _set_series(self, series: Series) -> None:
        self.series = series
        self.version += 1
        self.mode.on_change(series)

    # What the others do

    def ask_for_reply(self) -> ReplyRequest:
        """The request for the next automatic move."""
        replier = self.mode.replier(self.series)

        def answer(expired: Expired) -> Reply | BotError:
            try:
                return replier(expired)
            except BotError as error:
                return error

        return ReplyRequest(self.version, answer)

    def hear_reply(self, request: ReplyRequest, reply: Reply | BotError) -> None:
        """Play the reply, or replace a bot that failed. An outdated reply is dropped."""
        if request.version != self.version:
            return
        if isinstance(reply, BotError):
            self._sitting.bot_failures.append(reply)
            self._replace_bot(explain(reply))
        elif reply.move is None:
            self._set_series(self.series)
        else:
            self._make(reply.move)

    def replace_slow_bot(self) -> None:
        self._replace_bot(tr("{bot} did not answer", bot=self.bot_to_move))

    def _replace_bot(self, cause: str) -> None:
        """Give the seat that is to move to a built-in bot, and say why. The game is not rated."""
        seat, bots = self.series.game.bout.to_move, list(self.series.bots)
        bots[seat] = "greedy" if bots[seat] == DEFAULT_BOT else DEFAULT_BOT
        self._set_series(replace(self.series, bots=tuple(bots), rated=False))
        notice = tr("{cause}. {bot} takes over the seat.", cause=cause, bot=bots[seat])
        self._sitting.tell(f"{self.names[seat]}: {notice}")
