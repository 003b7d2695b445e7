"""The first screen: go back to a game, or set up a new one."""

from __future__ import annotations

from functools import partial
from typing import ClassVar

from textual import events, on
from textual.binding import BindingType
from textual.geometry import Region

from durak.bots.levels import level_title
from durak.engine import TABLE_SIZES
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.player.statistics import describe, opponent_of, opponent_title
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.text.characters import cast
from durak.text.house_rules import HOUSE_RULES, rule_tags
from durak.text.names import shown_names
from durak.tui.background import answer_of, wait_briefly
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_word
from durak.tui.canvas.chrome import Button, key_button
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen
from durak.tui.menus.next_table import NextTable, RuleRows, introduction
from durak.tui.menus.pause import other_places
from durak.tui.navigation import Place, ToTable
from durak.tui.table.result import tally_line


class SetUpScreen(MenuScreen, inherit_bindings=False):
    BINDINGS: ClassVar[list[BindingType]] = [
        *((str(players), f"players({players})") for players in TABLE_SIZES),
        ("l", "lesson"),
        ("n", "deal"),
        ("r", "rated"),
        ("p", "progress"),
        ("question_mark", "help"),
    ]

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._table = NextTable(sitting)
        self._recent: list[SavedGame] = []
        self._offers_lesson = not sitting.settings.lesson_offered

    @on(events.ScreenResume)
    async def _look_for_games(self) -> None:
        """What Enter does depends on the saved games, so keys wait a moment for them."""
        recent = self.sitting.saver.recent()

        async def show() -> None:
            self._recent = await answer_of(recent, self, otherwise=[])
            self.show_rows()
            self.set_class(len(self._ways_to_play()) > 2, "crowded")

        await wait_briefly(recent)
        if recent.done():
            await show()
        else:
            self.start(show, "recent")
        if not self.sitting.settings.lesson_offered:
            self.sitting.change_settings(lesson_offered=True)

    def rows(self) -> list[Row]:
        table, rules = self._table, self._table.rules
        bot, rule_rows = opponent_of(table.bots), RuleRows.of_next_table(self.sitting)
        more = [rule for rule in HOUSE_RULES if not rule.prominent]
        changed = sum(rule.name in rules.changes() and rule.applies(rules) for rule in more)
        return [
            *self._ways_to_play(),
            Row(
                tr("Rated game…"),
                tr("One against one with no help, for a rating."),
                run=self.action_rated,
            ),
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
            Row(
                tr("Each opponent…"),
                tr("A level for each seat."),
                run=partial(self.go, Place.OPPONENTS),
            ),
            Row(
                tr("More rules…"),
                tr("Transfer, teams, other decks and more."),
                tr("{n} changed", n=changed) if changed else "",
                run=partial(self.go, Place.HOUSE_RULES),
            ),
            *other_places(self.go),
        ]

    def _ways_to_play(self) -> list[Row]:
        """Enter resumes the last game if it is unfinished, and otherwise deals."""
        unfinished = [saved for saved in self._recent if not saved.series.is_over]
        kept = tr("Your unfinished game stays in History.") if unfinished else ""
        guests = "   ".join(f"{each.face} {each.shown_name}" for each in cast(self._table.bots))
        note = f"{guests}\n{kept or ' · '.join(rule_tags(self._table.rules))}"
        new = Row(tr("New game"), note, run=self.action_deal)
        if unfinished and unfinished[0] is self._recent[0]:
            return [self._return_row(unfinished[0]), new]
        open_tables = [saved for saved in reversed(self._recent) if not saved.series.gave_up]
        return [new, *map(self._return_row, open_tables)]

    def _return_row(self, saved: SavedGame) -> Row:
        series = saved.series
        label = tr("Back to the last table") if series.game.result else tr("Resume the game")
        table = tr("Rated game") if series.rated else describe(series)[0]
        tally = tally_line(series.view, series.tally, shown_names(series.names))
        note = " · ".join(
            [table, describe(series)[1], tr("game {number}", number=series.number), tally]
        )
        return Row(label, note, run=partial(self.go, ToTable(series, saved.save_id)))

    def enter_on_value(self, row: Row) -> None:
        self.action_deal()

    def action_deal(self) -> None:
        table, name = self._table, self.sitting.settings.name
        self.go(ToTable(Series.begin(table.rules, table.bots, name, self.sitting.seed)))

    def action_players(self, players: int) -> None:
        self.attempt(partial(RuleRows.of_next_table(self.sitting).set, "players", players))

    def action_progress(self) -> None:
        self.go(Place.PROGRESS)

    def action_rated(self) -> None:
        self.go(Place.RATED)

    def action_lesson(self) -> None:
        self.go(Place.LESSON)

    def draw_title(self, canvas: Canvas) -> None:
        draw_word(canvas, tr("DURAK"))
        if self._offers_lesson:
            line = Region(0, 6, canvas.width, 1)
            offer = tr("New to durak? Press L for a five-minute lesson.")
            canvas.centre(line, 0, offer, canvas.look.accent.bold)
            canvas.spot(line, "lesson")

    def last_buttons(self) -> list[Button]:
        return [
            key_button(
                "enter", tr("select") if self.menu.row.run and self.menu.highlighted else tr("play")
            ),
            Button("?", tr("help"), "help"),
            Button("^q", tr("quit"), "app.quit"),
        ]
