"""The course of a game, for the one person at the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Generic, NamedTuple, TypeVar

from durak.bots.failures import BotError
from durak.bots.levels import DEFAULT_BOT, level_title
from durak.engine import AnyMove, View
from durak.play.chatter import Chatter, Remark
from durak.play.coaching.choice import Choice
from durak.play.coaching.hints import Hint, hint_for
from durak.play.mode import Caption, Feature, Reply, Turn, Way
from durak.play.take_back import taken_back
from durak.player.series import Series
from durak.records.record import Record
from durak.search.deadline import Expired, never
from durak.text import tr
from durak.text.names import PLAYER_NAME, Name, shown_names
from durak.text.words import explain, sentence

T = TypeVar("T")


class Refused(Exception):
    """The player cannot do that. The message says why, in their language."""


class Question(NamedTuple, Generic[T]):
    """Thinking that may be done on any thread. It touches nothing that the table holds."""

    moment: int
    answer: Callable[[Expired], T]


class Score(NamedTuple):
    tally: tuple[int, ...]
    """How often each seat has been the fool."""
    next_dealer: int | None = None


class Table:
    """Nothing here waits. Whoever runs the table asks a question, has it answered at leisure,
    and brings the answer back. If the game has changed meanwhile, the answer is dropped."""

    def __init__(
        self,
        series: Series,
        way: Way,
        tell: Callable[[str], None],
        own_name: Callable[[], str],
        bot_failed: Callable[[BotError], None],
        after_move: Callable[[Series, AnyMove], Series] = Series.play,
    ) -> None:
        self.series = series
        self.moment = 0
        """Rises whenever the position changes."""
        self._way = way
        self._tell = tell
        self._own_name = own_name
        self._bot_failed = bot_failed
        self._after_move = after_move
        self._chatter = Chatter(Random(series.seed))
        way.keep(series)

    @property
    def view(self) -> View:
        return self.series.view

    @property
    def turn(self) -> Turn:
        return self._way.turn(self.series)

    @property
    def title(self) -> str:
        return self._way.title(self.series)

    @property
    def caption(self) -> Caption | None:
        return self._way.caption(self.series)

    @property
    def second_try(self) -> Series | None:
        return caption.back_to if (caption := self.caption) else None

    @property
    def record_to_share(self) -> Record:
        record = self.series.record
        if self.offers(Feature.RIDDLE):
            return Record.from_game([*record.positions()][self.series.joined_at])
        return record

    @property
    def names(self) -> list[Name]:
        return shown_names(self.series.named(self._own_name() or PLAYER_NAME).names)

    @property
    def levels(self) -> list[str]:
        return [
            level_title(bot) if self.offers(Feature.COMPANY) else "" for bot in self.series.bots
        ]

    def remark(self) -> Remark | None:
        """What someone says of the bout that has just ended. Ask once a bout."""
        if not self.offers(Feature.COMPANY):
            return None
        return self._chatter.remark(self.view, self.series.names, self.series.number)

    @property
    def bot_to_move(self) -> str:
        return level_title(self.series.bots[self.series.game.bout.to_move])

    def score(self, with_result: bool) -> Score:
        """Before this game, or after it. A screen may not have shown the result yet."""
        if with_result:
            return Score(self.series.tally, self.series.game.next_dealer)
        return Score(self.series.earlier_fools)

    def offers(self, feature: Feature) -> bool:
        return feature in self._way.features

    def play(self, move: AnyMove) -> None:
        """Make the player's move. Raises `Refused`."""
        if error := self.view.objection(move):
            raise Refused(sentence(explain(error)))
        if objection := self._way.objection(self.series, move):
            raise Refused(objection)
        self._become(self._after_move(self.series, move))

    def take_back(self) -> None:
        """Return to the player's last real choice, or where the caption says. Raises `Refused`."""
        earlier = taken_back(self.series) if self.offers(Feature.TAKE_BACKS) else self.second_try
        if earlier is None:
            raise Refused(tr("There is no move to take back."))
        self._become(earlier)

    def jump_to(self, series: Series) -> None:
        self._become(series)

    def give_up(self) -> None:
        """Lose a rated game here and now. The table must then be left."""
        if self.series.rated and not self.series.is_over:
            self._become(self.series.given_up())

    def go_on(self) -> bool:
        """Leave a caption that has been read, or a result. False if nothing follows."""
        assert self.turn in (Turn.READING, Turn.OVER)
        following = self._way.go_on(self.series)
        if following:
            self._become(following.named(self._own_name()))
        return following is not None

    def ask_for_reply(self) -> Question[Reply | BotError]:
        replier = self._way.replier(self.series)

        def answer(expired: Expired) -> Reply | BotError:
            try:
                return replier(expired)
            except BotError as error:
                return error

        return Question(self.moment, answer)

    def hear_reply(self, question: Question[Reply | BotError], reply: Reply | BotError) -> None:
        if question.moment != self.moment:
            return
        if isinstance(reply, BotError):
            self._bot_failed(reply)
            self.replace_bot(explain(reply))
        else:
            self._become(self._after_move(self.series, reply.move))

    def run_bots(self) -> None:
        """Make every automatic move, here and now."""
        while self.turn is Turn.AUTOMATIC:
            question = self.ask_for_reply()
            self.hear_reply(question, question.answer(never))

    def replace_bot(self, cause: str) -> None:
        """Give the seat that is to move to a built-in bot."""
        seat, bots = self.series.game.bout.to_move, list(self.series.bots)
        bots[seat] = "greedy" if bots[seat] == DEFAULT_BOT else DEFAULT_BOT
        self._become(replace(self.series, bots=tuple(bots)))
        notice = tr("{cause}. {bot} takes over the seat.", cause=cause, bot=bots[seat])
        self._tell(f"{self.names[seat]}: {notice}")

    def ask_for_hint(self) -> Question[Hint]:
        return Question(self.moment, partial(hint_for, self.view, self.names))

    def accept_hint(self, question: Question[Hint]) -> bool:
        """Whether the answer may still be shown. If so, the game is marked as hinted."""
        if question.moment != self.moment:
            return False
        self.note_help()
        return True

    def note_help(self) -> None:
        """The coach has spoken, so the game is marked as hinted."""
        self.series = replace(self.series, hinted=True)
        self._way.keep(self.series)

    def choice(self, hint: Hint | None = None) -> Choice:
        """The one that the player has now."""
        return Choice(self.series.game, self.names, hint.advice if hint else None)

    def _become(self, series: Series) -> None:
        self.series = series
        self.moment += 1
        self._way.keep(series)
