"""A position in which to find a good move: a mistake of the player's, or a principle's example."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import time
from typing import NamedTuple

from durak.background import Expired
from durak.bots.levels import DEFAULT_BOT
from durak.coach.advice import Advice, advise
from durak.coach.grades import Grade
from durak.coach.principles import Principle
from durak.engine import AnyMove, Cover, Game
from durak.play.commands import BACK, HAND, HELP, HINT, LOG, MEMORY, SHOW_ME, TAKE_BACK, Refused
from durak.play.mode import Caption, Mode, Mood, Turn
from durak.play.opponents import Reply
from durak.play.sitting import Sitting
from durak.player.report import GradedMove
from durak.player.series import Series
from durak.records.record import Record
from durak.storage.practice import Blunder, note_blunder
from durak.text import later, tr
from durak.text.words import move_name


class Task(NamedTuple):
    """A position to find a move in, with its title and its question."""

    series: Series
    title: str
    question: str
    played: AnyMove | None = None
    """The move that was made here in the game, if it comes from one."""


class _Verdict(NamedTuple):
    is_good: bool
    words: str


class FindMove(Mode):
    """The mode that asks for a good move, and hides the answer until the player asks for it.

    Any good move is accepted. A defence is asked for whole, one cover after another.
    """

    commands = (
        *HAND, TAKE_BACK.labelled(""), HINT.labelled(later("answer")), SHOW_ME, MEMORY, LOG, HELP,
        BACK,
    )  # fmt: skip
    keeps_score = False
    shows_known_hands = True
    asks_to_find = True
    opens_on_top = True

    def __init__(
        self,
        sitting: Sitting,
        task: Task,
        expired: Expired,
        set_next: Callable[[Expired], Mode] | None = None,
        note_first_try: Callable[[bool], None] | None = None,
    ) -> None:
        """Search the position, which is slow.

        `set_next` prepares the mode that follows. `note_first_try` is told whether the player found
        a good move at once, with no help.
        """
        super().__init__(sitting, task.series)
        self._task = task
        self._set_next = set_next
        self._note_first_try = note_first_try
        self._names = task.series.names_in_review
        self._advice = advise(task.series.view, expired, names=self._names, also=task.played)
        self._verdicts: dict[Game, _Verdict] = {}
        """By the position that a move led to."""

    def title(self, series: Series) -> str:
        return self._task.title

    def turn(self, series: Series) -> Turn:
        if series.game == self.first_game.game:
            return Turn.PLAYER
        if series.game not in self._verdicts:
            return Turn.AUTOMATIC
        is_good = self._verdicts[series.game].is_good
        return Turn.PLAYER if is_good and _defence_goes_on(series) else Turn.READING

    def caption(self, series: Series) -> Caption:
        verdict, back = self._verdicts.get(series.game), (BACK.button(tr("Back")),)
        if verdict is None:
            is_asking = series.game == self.first_game.game
            return Caption(self._task.question if is_asking else "", mood=Mood.NEUTRAL)
        if not verdict.is_good:
            return Caption(verdict.words, None, tr("Try again"), Mood.BAD, back)
        if _defence_goes_on(series):
            return Caption(tr("Good so far. Finish the defence."), mood=Mood.GOOD)
        if self._set_next:
            return Caption(verdict.words, None, tr("Next"), Mood.GOOD, back)
        return Caption(verdict.words, None, tr("Back"), Mood.GOOD)

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        verdicts = self._verdicts

        def reply(expired: Expired) -> Reply:
            verdicts[series.game] = self._grade_last_move(series, expired)
            return Reply(None, beats=0)

        return reply

    def _grade_last_move(self, series: Series, expired: Expired) -> _Verdict:
        *_, before, _ = series.record.positions()
        move, view = series.record.moves[-1].move, before.view(series.seat)
        advice = self._advice
        if before != self.first_game.game or all(each.move != move for each in advice.options):
            advice = advise(view, expired, names=self._names, also=move)
        return _verdict_on(move, advice, expired)

    def on_change(self, series: Series) -> None:
        if self._note_first_try and self.turn(series) is Turn.READING:
            self._note_first_try(self._verdicts[series.game].is_good and not series.hinted)
            self._note_first_try = None

    def taken_back(self, series: Series) -> Series | None:
        if series.game == self.first_game.game:
            return None
        self._verdicts = {}  # a search that this cuts short must not grade the next try
        return replace(self.first_game, hinted=series.hinted)

    def go_on(self, series: Series) -> Series | None:
        return None if self._verdicts[series.game].is_good else self.taken_back(series)

    def next_mode(self, expired: Expired) -> Mode | None:
        return self._set_next(expired) if self._set_next else None


def _defence_goes_on(series: Series) -> bool:
    view = series.view
    has_covered = isinstance(series.record.moves[-1].move, Cover)
    return has_covered and view.to_move == view.seat and bool(view.open_cards)


def _verdict_on(move: AnyMove, advice: Advice, expired: Expired) -> _Verdict:
    """What the coach says of a try. A bad one gets no reason, which would give the answer away."""
    if advice.grade(move) <= Grade.GOOD:
        return _Verdict(True, advice.why_not(move, expired))
    words = tr(
        "{grade}: {move} ({outlook}). The best move does better ({best}).",
        grade=advice.grade(move).title,
        move=move_name(move, advice.view),
        outlook=advice.outlook(move),
        best=advice.outlook(advice.best.move),
    )
    return _Verdict(False, words)


def _task_at(series: Series, number: int, title: str) -> Task:
    """The position before the move with this number, counted from 1."""
    before = series.played_on_from(list(series.record.positions())[number - 1])
    played = series.record.moves[number - 1].move
    name = move_name(played, before.view)
    question = tr("Here you chose to {move}. Find a better move.", move=name)
    return Task(before, title, question, played)


def numbers_to_learn_from(grades: dict[int, Grade]) -> list[int]:
    """The move numbers of the mistakes and blunders, or if there are none, the inaccuracies."""
    for least in (Grade.MISTAKE, Grade.INACCURACY):
        if numbers := [number for number, grade in sorted(grades.items()) if grade >= least]:
            return numbers
    raise Refused(tr("You made no mistakes."))


def stored_grades(moves: Sequence[GradedMove]) -> dict[int, Grade]:
    """The grades in a report, by move number."""
    named = {grade.name.lower(): grade for grade in Grade}
    return {move.number: named[move.grade] for move in moves if move.grade in named}


def mistakes_of(
    sitting: Sitting, series: Series, numbers: Sequence[int], expired: Expired, place: int = 0
) -> FindMove:
    """The mode that sets a game's mistakes one after another. `numbers` are their move numbers."""
    title = tr(
        "Mistake {place} of {total} · move {number}",
        place=place + 1,
        total=len(numbers),
        number=numbers[place],
    )
    has_more = place + 1 < len(numbers)
    set_next = partial(mistakes_of, sitting, series, numbers, place=place + 1) if has_more else None
    return FindMove(sitting, _task_at(series, numbers[place], title), expired, set_next)


def own_blunder(
    sitting: Sitting, blunder: Blunder, expired: Expired, set_next: Callable[[Expired], Mode]
) -> FindMove:
    """A blunder from an earlier game. It comes back until it is put right at the first try."""

    def note(is_mended: bool) -> None:
        sitting.saver.save_try(partial(note_blunder, blunder, is_mended, time()))

    title = tr("Your own blunder, {day}", day=blunder.saved.when.date())
    task = _task_at(blunder.saved.series, blunder.number, title)
    return FindMove(sitting, task, expired, set_next, note)


def example_of(sitting: Sitting, principle: Principle, expired: Expired) -> FindMove:
    """The mode that sets a principle's example."""
    game = principle.example()
    series = Series.from_record(Record.from_game(game), game.bout.to_move, [DEFAULT_BOT])
    return FindMove(sitting, Task(series, tr(principle.title), tr("Find the best move.")), expired)
