"""The first screen: go back to a game, or set up a new one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from textual import events, on
from textual.geometry import Region

from durak.bots.levels import level_title
from durak.engine import TABLE_SIZES
from durak.play.commands import (
    HELP,
    QUIT,
    Command,
)
from durak.play.modes.lesson import Lesson
from durak.play.sitting import Sitting
from durak.play.starting import new_game, resumed
from durak.player.statistics import describe, opponent_of, opponent_title
from durak.storage.saved_game import SavedGame
from durak.text import later, tr
from durak.text.characters import cast
from durak.text.house_rules import HOUSE_RULES
from durak.tui.background import show_when_read
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_word
from durak.tui.commands import (
    LESSON,
    SELECT,
    SET_UP_TOPIC,
)
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen
from durak.tui.menus.next_table import NextTable, introduction
from durak.tui.menus.pause import progress_row
from durak.tui.menus.rules import RuleRows, RuleSetRow
from durak.tui.navigation import Place


class SetUpScreen(MenuScreen):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._table = NextTable(sitting)
        self._rule_sets = RuleSetRow(sitting, partial(self.go, Place.HOUSE_RULES))
        self._last_game: SavedGame | None = None
        self._offers_lesson = not sitting.settings.lesson_offered

    @on(events.ScreenResume)
    async def _look_for_games(self) -> None:
        """What Enter does depends on the saved games, so keys wait a moment for them."""
        await show_when_read(self.sitting.saver.recent(), self, [], self._show_games)
        if not self.sitting.settings.lesson_offered:
            self.sitting.change_settings(lesson_offered=True)

    def _show_games(self, recent: list[SavedGame]) -> None:
        self._last_game = recent[0] if recent else None
        self.show_rows()

    def rows(self) -> list[Row]:
        table, rules = self._table, self._table.rules
        bot, rule_rows = opponent_of(table.bots), RuleRows.of_next_table(self.sitting)
        each_opponent = Row(
            tr("Each opponent…"),
            tr("A level for each seat."),
            run=partial(self.go, Place.OPPONENTS),
        )
        return [
            *self._ways_to_play(),
            Row(
                tr("Players"),
                tr("You and the bots. The keys 2 to 6 set it too."),
                str(rules.players),
                change=partial(rule_rows.step, "players", TABLE_SIZES),
            ),
            *(rule_rows.row(rule) for rule in HOUSE_RULES if rule.prominent),
            Row(
                tr("Opponents"),
                introduction(bot, cast([bot])[0])
                if bot
                else ", ".join(map(level_title, table.bots)),
                opponent_title(bot),
                change=table.step_all_bots,
            ),
            *[each_opponent] * (rules.players > 2),
            self._rule_sets.row(),
            Row(
                tr("Rated game…"),
                tr("One against one with no help, for a rating."),
                run=self.do_rated,
            ),
            Row(
                tr("Puzzles"),
                tr("Endings to solve, the daily puzzle, and your own blunders."),
                run=partial(self.go, Place.PUZZLES),
            ),
            progress_row(self),
            Row(
                tr("More…"),
                tr("History, settings, help, the lesson and the analysis board."),
                run=self._open_more,
            ),
        ]

    def _ways_to_play(self) -> list[Row]:
        """Enter resumes the last game if it is unfinished, and otherwise deals."""
        guests = "   ".join(f"{each.face} {each.shown_name}" for each in cast(self._table.bots))
        if self._last_game is None or self._last_game.series.is_over:
            return [Row(tr("Play"), guests, run=self.do_deal)]
        kept = tr("Your unfinished game stays in History.")
        new = Row(tr("New game"), f"{guests}\n{kept}", run=self.do_deal)
        return [self._resume_row(self._last_game), new]

    def _resume_row(self, saved: SavedGame) -> Row:
        series = saved.series
        players, opponent, *_ = describe(series)
        parts = [tr("Rated game")] * series.rated + [players, opponent]
        note = " · ".join([*parts, tr("game {number}", number=series.number)])
        return Row(
            tr("Resume the game"), note, run=partial(self.play, partial(resumed, saved=saved))
        )

    def _open_more(self) -> None:
        last = self._last_game
        self.go(Place.MORE, last if last and last.series.game.result else None)

    def do_select(self) -> None:
        """On a value, Enter deals."""
        (self.menu.row.run or self.do_deal)()

    def do_deal(self) -> None:
        self.play(new_game)

    def do_players(self, players: int) -> None:
        self.attempt(partial(RuleRows.of_next_table(self.sitting).set, "players", players))

    def do_progress(self) -> None:
        self.go(Place.PROGRESS)

    def do_rated(self) -> None:
        self.go(Place.RATED)

    def do_lesson(self) -> None:
        self.play(Lesson)

    def draw_title(self, canvas: Canvas) -> None:
        draw_word(canvas, tr("DURAK"))
        if self._offers_lesson:
            line = Region(0, 6, canvas.width, 1)
            offer = tr("New to durak? Press L for a five-minute lesson.")
            canvas.centre(line, 0, offer, canvas.look.accent.bold)
            canvas.spot(line, LESSON.keys)

    def last_commands(self) -> Sequence[Command]:
        plays = not (self.menu.row.run and self.menu.highlighted)
        select = SELECT.labelled(later("play")) if plays else SELECT
        return *SET_UP_TOPIC.commands, select, HELP, QUIT
