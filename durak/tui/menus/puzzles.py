"""The menus of puzzles: the next one, today's, themes, failed ones and the player's blunders."""

from datetime import date
from functools import partial

from textual import events, on

from durak.play.modes.puzzle import PuzzleGame
from durak.play.practice import Exercise, failed_puzzles, set_exercise
from durak.play.puzzle_themes import THEMES, theme_scores
from durak.play.sitting import Sitting
from durak.storage.practice import PuzzleLog, count_blunders, read_puzzle_log
from durak.text import tr, trn
from durak.tui.background import answer_of
from durak.tui.menus.menu import MenuScreen, Row


class PuzzlesScreen(MenuScreen):
    TOPIC = PuzzleGame.topic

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
        return tr("Puzzles")

    def rows(self) -> list[Row]:
        return [
            self._puzzle_row(),
            self._daily_row(),
            self._themes_row(),
            self._retry_row(),
            self._blunder_row(),
            self.back_row(),
        ]

    def _practise(self, exercise: Exercise) -> None:
        self.play_when_ready(partial(set_exercise, self.sitting, exercise))

    def _puzzle_row(self) -> Row:
        log, note = self._puzzles, tr("Endings in which only one move wins, chosen for your level.")
        if log.tried:
            note += "\n" + tr("Solved: {n} of {tried}.", n=log.solved, tried=len(log.first_tries))
        rating = tr("rating {rating}", rating=round(log.rating.value)) if log.tried else ""
        return Row(tr("Next puzzle"), note, rating, run=partial(self._practise, Exercise.PUZZLE))

    def _themes_row(self) -> Row:
        note = tr("Three players, teams, or one idea at a time.")
        return Row(
            tr("Pick a theme…"),
            note,
            run=lambda: self.go(ThemesScreen(self.sitting, self._puzzles)),
        )

    def _retry_row(self) -> Row:
        note = tr("Each stays until you solve it at once, with no help. Retries are not rated.")
        failed = len(failed_puzzles(self._puzzles))
        run = partial(self._practise, Exercise.RETRY) if failed else None
        return Row(tr("Retry failed puzzles"), note, str(failed or tr("none")), run=run)

    def _blunder_row(self) -> Row:
        note = tr("The worst moves from your games come back until you find a sound one.")
        run = partial(self._practise, Exercise.BLUNDER) if self._blunders else None
        return Row(tr("Your own blunders"), note, str(self._blunders or tr("none")), run=run)

    def _daily_row(self) -> Row:
        log, today = self._puzzles, date.today()
        note = tr("The same for everyone today. Win it every day to keep a streak.")
        if days := log.streak(today):
            note += "\n" + trn("Streak: {n} day.", "Streak: {n} days.", days)
        state = tr("solved") if today in log.days else ""
        return Row(tr("Daily puzzle"), note, state, run=partial(self._practise, Exercise.DAILY))


class ThemesScreen(MenuScreen):
    def __init__(self, sitting: Sitting, log: PuzzleLog) -> None:
        super().__init__(sitting)
        self._scores = theme_scores(log)

    def heading(self) -> str:
        return tr("Themes")

    def rows(self) -> list[Row]:
        return [*map(self._row, THEMES), self.back_row()]

    def _row(self, name: str) -> Row:
        theme, (solved, tried) = THEMES[name], self._scores[name]
        score = tr("solved {n} of {tried}", n=solved, tried=tried) if tried else ""
        prepare = partial(set_exercise, self.sitting, Exercise.PUZZLE, theme=name)
        return Row(tr(theme.title), theme.note, score, run=partial(self.play_when_ready, prepare))
