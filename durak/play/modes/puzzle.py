"""A puzzle as a way to play: win against the best defence, or see a wrong move refuted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import NamedTuple

from durak.engine import AnyMove, Pass
from durak.play.mode import Caption, Feature, Mood, Reply, Turn
from durak.player.series import Series
from durak.puzzles.proof import best_move, exact_scores
from durak.puzzles.puzzle import SEAT, Puzzle
from durak.records.record import Record
from durak.search.deadline import Expired
from durak.search.ending import DRAW, WIN
from durak.storage.games import GameStore
from durak.storage.practice import PuzzleLog, PuzzleTry, note_day, note_try
from durak.text import tr, trn
from durak.text.names import shown_names
from durak.text.story import verdict
from durak.text.words import move_name

BEATS_A_MOVE = 1.5


class Slip(NamedTuple):
    """A move that let the win go."""

    before: Series
    move: AnyMove
    score: float

    def __str__(self) -> str:
        move = move_name(self.move, self.before.view)
        if self.score == DRAW:
            return tr("If you {move}, it is only a draw.", move=move)
        return tr("If you {move}, you lose.", move=move)


class PuzzleGame:
    """The first wrong move or hint fails the puzzle, which can still be played to its end."""

    features = frozenset(
        {Feature.HINTS, Feature.MEMORY, Feature.OPEN_HANDS, Feature.SHARING, Feature.RIDDLE}
    )

    def __init__(
        self,
        puzzle: Puzzle,
        log: PuzzleLog,
        write: Callable[[Callable[[GameStore], None]], None],
        day: date | None = None,
    ) -> None:
        """`day` is given for the daily puzzle. `write` queues a change to the database."""
        self.puzzle = puzzle
        self._log = log
        self._rating_before = log.rating
        self._write = write
        self._day = day
        self._series = Series.from_record(Record.from_game(puzzle.game), SEAT, ["master"])
        self._try: PuzzleTry | None = None
        self._slip: Slip | None = None
        self._is_paused = False
        """A refutation waits for the player after each of the other's moves."""
        exact_scores(self._series.view)  # remembered, so that the first move does not wait for it

    def first_game(self) -> Series:
        return self._series

    def title(self, series: Series) -> str:
        name = tr("Puzzle {number}", number=self.puzzle.number)
        if self._day:
            name = tr("Daily puzzle, {day}", day=self._day)
        return f"{name} · {self.puzzle.grade} ({self.puzzle.rating})"

    def turn(self, series: Series) -> Turn:
        if series.game.result or self._is_paused:
            return Turn.READING
        if self._slip or series.game.to_move != SEAT or _must_pass(series):
            return Turn.AUTOMATIC
        return Turn.PLAYER

    def caption(self, series: Series) -> Caption:
        if self._slip:
            return self._refutation(series, self._slip)
        if series.game.result:
            return Caption(self._praise(), button=tr("Next puzzle"), mood=Mood.GOOD)
        if len(series.record.moves) == series.joined_at:
            return Caption(tr("Only one move wins. Find it."), mood=Mood.NEUTRAL)
        return Caption(tr("Right. Now play on to the win."), mood=Mood.GOOD)

    def _refutation(self, series: Series, slip: Slip) -> Caption:
        back_to = replace(slip.before, hinted=series.hinted)
        if series.game.result:
            text = verdict(series.view, shown_names(series.names))
            return Caption(text, button=tr("Try again"), mood=Mood.BAD, back_to=back_to)
        return Caption(str(slip), button=tr("See why"), mood=Mood.BAD, back_to=back_to)

    def _praise(self) -> str:
        assert self._try is not None
        words = [tr("Solved!") if self._try.solved else tr("You got there in the end.")]
        if change := self._log.rating.gain_since(self._rating_before):
            rating = f"{round(self._log.rating.value)} ({change:+})"
            words.append(tr("Puzzle rating: {rating}.", rating=rating))
        if self._day:
            days = self._log.streak(self._day)
            words.append(trn("Streak: {n} day.", "Streak: {n} days.", days))
        return " ".join(words)

    def objection(self, series: Series, move: AnyMove) -> str:
        return ""

    def replier(self, series: Series) -> Callable[[Expired], Reply]:
        """The rival's view is all that this rests on, since nothing is hidden."""
        return lambda expired: Reply(best_move(series.game, expired), beats=BEATS_A_MOVE)

    def keep(self, series: Series) -> None:
        before, self._series = self._series, series
        moves = series.record.moves[len(before.record.moves) :]
        if self._slip and series.game == self._slip.before.game:
            self._slip, self._is_paused = None, False
        elif moves and not self._slip and moves[0].seat == SEAT:
            score = exact_scores(before.view)[moves[0].move]
            self._slip = None if score == WIN else Slip(before, moves[0].move, score)
        if self._slip and moves:
            self._is_paused = series.game.to_move == SEAT and not _must_pass(series)

        if self._slip or series.hinted:
            self._settle(solved=False)
        if series.game.result and not self._slip:
            self._settle(solved=True)
            if self._day:
                self._log.days.add(self._day)
                self._write(partial(note_day, self._day))

    def _settle(self, solved: bool) -> None:
        if self._try is None:
            self._try = PuzzleTry(self.puzzle.setting, self.puzzle.rating, solved)
            self._log.add(self._try)
            self._write(partial(note_try, self._try))

    def go_on(self, series: Series) -> Series | None:
        if series.game.result:
            return self.caption(series).back_to
        self._is_paused = False
        return series


def _must_pass(series: Series) -> bool:
    return series.view.legal_moves == (Pass(),)
