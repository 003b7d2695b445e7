"""The menu of ways to get better: the lesson, the puzzles and the rest."""

from __future__ import annotations

from datetime import date
from functools import partial

from textual import events, on

from durak.play.modes.lesson import Lesson
from durak.play.practice import Exercise, set_exercise
from durak.play.sitting import Sitting
from durak.storage.practice import PuzzleLog, count_blunders, read_puzzle_log
from durak.text import tr, trn
from durak.tui.background import answer_of
from durak.tui.menus.lists import Row, yes_or_no
from durak.tui.menus.menu import MenuScreen
from durak.tui.menus.pause import progress_row
from durak.tui.menus.settings import TUTOR_NOTE
from durak.tui.navigation import Place


class PracticeScreen(MenuScreen):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._puzzles = PuzzleLog()
        self._blunders = 0

    @on(events.ScreenResume)
    def _look_up_the_figures(self) -> None:
        self.start(self._read_figures, "figures")

    async def _read_figures(self) -> None:
        self._puzzles = await answer_of(self.sitting.saver.read(read_puzzle_log), self, PuzzleLog())
        self._blunders = await answer_of(self.sitting.saver.read(count_blunders), self, 0)
        self.show_rows()

    def heading(self) -> str:
        return tr("Learn and practise")

    def rows(self) -> list[Row]:
        lesson = tr("A five-minute lesson at the table.")
        board = tr("Set up any position or open a share code, and see each move's chance.")
        return [
            self._puzzle_row(),
            self._daily_row(),
            self._blunder_row(),
            Row(tr("Analysis board"), board, run=partial(self.go, Place.EDITOR)),
            Row(tr("Learn to play"), lesson, run=partial(self.play, Lesson)),
            progress_row(self),
            self._tutor_row(),
            self.back_row(),
        ]

    def _practise(self, exercise: Exercise) -> None:
        self.play_when_ready(partial(set_exercise, self.sitting, exercise))

    def _puzzle_row(self) -> Row:
        log, note = self._puzzles, tr("Endings in which only one move wins, chosen for your level.")
        if log.tries:
            note += "\n" + tr("Solved: {n} of {tried}.", n=log.solved, tried=len(log.tries))
        rating = tr("rating {rating}", rating=round(log.rating.value)) if log.tries else ""
        return Row(tr("Puzzles"), note, rating, run=partial(self._practise, Exercise.PUZZLE))

    def _blunder_row(self) -> Row:
        note = tr("The worst moves from your games come back until you find a sound one.")
        run = partial(self._practise, Exercise.BLUNDER) if self._blunders else None
        return Row(tr("Your own blunders"), note, str(self._blunders or tr("none")), run=run)

    def _tutor_row(self) -> Row:
        is_on = self.sitting.settings.tutor

        def switch(by: int) -> None:
            self.sitting.change_settings(tutor=not is_on)

        return Row(tr("Tutor"), tr(TUTOR_NOTE), yes_or_no(is_on), change=switch)

    def _daily_row(self) -> Row:
        log, today = self._puzzles, date.today()
        note = tr("The same for everyone today. Win it every day to keep a streak.")
        if days := log.streak(today):
            note += "\n" + trn("Streak: {n} day.", "Streak: {n} days.", days)
        state = tr("solved") if today in log.days else ""
        return Row(tr("Daily puzzle"), note, state, run=partial(self._practise, Exercise.DAILY))
