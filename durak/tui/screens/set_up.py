"""The first screen: go back to a game, or set up a new one."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from itertools import cycle, islice
from typing import ClassVar

from textual.geometry import Region

from durak.bots.levels import BUILT_IN, level_note, level_title
from durak.bots.registry import plug_ins
from durak.engine import TABLE_SIZES, Problem, Rules
from durak.storage.saved_game import SavedGame
from durak.storage.series import Series
from durak.storage.statistics import MIXED, describe, opponent_title
from durak.text import tr
from durak.text.house_rules import HOUSE_RULES, HouseRule, rule_tags
from durak.text.story import default_names, shown_names
from durak.text.words import SUIT_SIGNS, explain, sentence
from durak.tui.draw.canvas import Canvas
from durak.tui.draw.cards import MEDIUM, draw_blank
from durak.tui.draw.chrome import Button
from durak.tui.draw.look import Pen
from durak.tui.draw.result import tally_line
from durak.tui.screens.menu import MenuScreen, Row, cycled, yes_or_no


class _TableMenu(MenuScreen):
    """A menu that changes the next table. It only ever holds a mix that can be played."""

    @property
    def rules(self) -> Rules:
        return self.durak.settings.rules

    @property
    def bots(self) -> list[str]:
        return list(islice(cycle(self.durak.settings.bots), self.rules.players - 1))

    def next_bot(self, bot: str, by: int) -> str:
        return cycled([*dict.fromkeys([*BUILT_IN, *plug_ins(), *self.bots])], bot, by)

    def set_rule(self, name: str, value: int) -> bool:
        try:
            self.durak.change(rules=self.rules.changed(name, value))
        except Problem as problem:
            self.complaint = sentence(explain(problem))
            return False
        return True

    def step_rule(self, name: str, values: tuple[int, ...], by: int) -> None:
        """Go to the next value that can be played, and say why any was passed over."""
        for distance in range(1, len(values)):
            if self.set_rule(name, cycled(values, getattr(self.rules, name), by * distance)):
                return

    def rule_row(self, rule: HouseRule) -> Row:
        value, applies = rule.value(self.rules), rule.applies(self.rules)
        return Row(
            tr(rule.title),
            tr(rule.explanation),
            yes_or_no(value and applies) if rule.is_switch else str(value),
            change=partial(self.step_rule, rule.name, rule.values) if applies else None,
            locked=not applies,
        )


class SetUpScreen(_TableMenu):
    KEYS: ClassVar[Mapping[str, str]] = {
        **MenuScreen.KEYS,
        **{str(players): f"players({players})" for players in TABLE_SIZES},
        "escape": "",
        "l": "lesson",
        "n": "deal",
    }
    TITLE_HEIGHT = 8
    last: SavedGame | None = None
    unfinished: SavedGame | None = None
    offers_lesson = False

    def on_mount(self) -> None:
        self._look_for_games()
        self.offers_lesson = not self.durak.settings.lesson_offered
        if self.offers_lesson:
            self.durak.change(lesson_offered=True)

    def on_screen_resume(self) -> None:
        self._look_for_games()

    def _look_for_games(self) -> None:
        unfinished = self.durak.saver.latest(finished=False).result()
        finished = self.durak.saver.latest(finished=True).result()
        self.unfinished = next(iter(unfinished), None)
        self.last = max(unfinished + finished, key=lambda saved: saved.when, default=None)

    def rows(self) -> list[Row]:
        app, bots = self.durak, self.bots
        bot = bots[0] if len(set(bots)) == 1 else MIXED
        kept = tr("Your unfinished game stays in History.") if self.unfinished else ""
        more = [rule for rule in HOUSE_RULES if not rule.prominent]
        changed = sum(
            rule.name in self.rules.changes() and rule.applies(self.rules) for rule in more
        )
        rows = [
            Row(tr("New game"), kept or " · ".join(rule_tags(self.rules)), run=self.action_deal),
            Row(
                tr("Players"),
                tr("You and the bots. The keys 2 to 6 set it too."),
                str(self.rules.players),
                change=partial(self.step_rule, "players", TABLE_SIZES),
            ),
            *(self.rule_row(rule) for rule in HOUSE_RULES if rule.prominent),
            Row(
                tr("Opponents"),
                level_note(bot) if bot else ", ".join(map(level_title, bots)),
                opponent_title(bot),
                change=lambda by: app.change(bots=(self.next_bot(bots[0], by),)),
            ),
            Row(
                tr("Each opponent…"),
                tr("A level for each seat."),
                run=lambda: app.push_screen(SeatsScreen()),
            ),
            Row(
                tr("More rules…"),
                tr("Transfer, teams, other decks and more."),
                tr("{n} changed", n=changed) if changed else "",
                run=lambda: app.push_screen(RulesScreen()),
            ),
            Row(tr("Learn to play"), tr("A five-minute lesson at the table."), run=app.open_lesson),
            Row(
                tr("History"), tr("Statistics, reviews and unfinished games."), run=app.open_history
            ),
            Row(tr("Settings"), tr("Name, language, colours and pace."), run=app.open_settings),
            Row(tr("Help"), tr("The rules and the keys."), run=app.open_help),
        ]
        if self.last and self.last is not self.unfinished:
            rows.insert(1, self._return_row(tr("Back to the last table"), self.last))
        if self.unfinished:
            rows.insert(
                self.last is not self.unfinished,
                self._return_row(tr("Resume the game"), self.unfinished),
            )
        return rows

    def _return_row(self, label: str, saved: SavedGame) -> Row:
        series = saved.series
        facts = [*describe(series)[:2], tr("game {number}", number=series.number)]
        note = " · ".join(
            [*facts, tally_line(series.view, series.tally, shown_names(series.names))]
        )
        return Row(label, note, run=lambda: self.durak.open_table(series, saved.save_id))

    def action_enter(self) -> None:
        (self.rows()[self.cursor].run or self.action_deal)()

    def action_deal(self) -> None:
        settings = self.durak.settings
        self.durak.open_table(Series.begin(self.rules, self.bots, settings.name, self.durak.seed))

    def action_players(self, players: int) -> None:
        self.set_rule("players", players)

    def action_lesson(self) -> None:
        self.durak.open_lesson()

    def draw_title(self, canvas: Canvas, area: Region) -> None:
        look, letters = canvas.look, tr("DURAK")
        left = area.x + (area.width - len(letters) * (MEDIUM.width + 1)) // 2
        for place, letter in enumerate(letters):
            card = Region(left + place * (MEDIUM.width + 1), area.y, *MEDIUM)
            suit = (3, 2, 0, 1)[place % 4]
            ink = Pen(look.suits[suit], look.face, "bold")
            draw_blank(canvas, card, look.face)
            canvas.write(card.x + 1, card.y, SUIT_SIGNS[suit], ink)
            canvas.centre(card, 2, letter, ink)
            canvas.write(card.right - 2, card.bottom - 1, SUIT_SIGNS[suit], ink)
        if self.offers_lesson:
            canvas.centre(
                area, 6, tr("New to durak? Press L for a five-minute lesson."), look.accent.bold
            )
            canvas.spot(Region(0, area.y + 6, canvas.width, 1), "lesson")

    def footer(self) -> list[Button]:
        enter = tr("select") if self.rows()[self.cursor].run and self.cursor else tr("play")
        return [
            *super().footer()[:2],
            Button("enter", enter, "enter"),
            Button("?", tr("help"), "help"),
            Button("^q", tr("quit"), "app.quit"),
        ]


class RulesScreen(_TableMenu):
    def heading(self) -> str:
        return tr("House rules")

    def rows(self) -> list[Row]:
        return [
            *(self.rule_row(rule) for rule in HOUSE_RULES if not rule.prominent),
            self.back_row(),
        ]


class SeatsScreen(_TableMenu):
    def heading(self) -> str:
        return tr("Opponents")

    def rows(self) -> list[Row]:
        names = shown_names(default_names(self.rules.players, 0))
        rows = []
        for seat, bot in enumerate(self.bots, 1):
            partner = f" ({tr('partner')})" if self.rules.same_side(seat, 0) else ""
            change = partial(self._change_bot, seat - 1)
            rows.append(
                Row(names[seat] + partner, level_note(bot), level_title(bot), change=change)
            )
        return [*rows, self.back_row()]

    def _change_bot(self, place: int, by: int) -> None:
        bots = self.bots
        bots[place] = self.next_bot(bots[place], by)
        self.durak.change(bots=tuple(bots))
