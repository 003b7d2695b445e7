"""Choosing the next table's bots."""

from __future__ import annotations

from functools import partial
from itertools import cycle, islice

from durak.bots.entry_points import plug_ins
from durak.bots.levels import LEVELS, level_note, level_title
from durak.engine import Rules
from durak.play.cycling import cycled
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.characters import Character, cast
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class NextTable:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting

    @property
    def rules(self) -> Rules:
        return self._sitting.settings.rules

    @property
    def bots(self) -> list[str]:
        return list(islice(cycle(self._sitting.settings.bots), self.rules.players - 1))

    def step_all_bots(self, by: int) -> None:
        self._sitting.change_settings(bots=(self._next_bot(self.bots[0], by),))

    def step_bot(self, place: int, by: int) -> None:
        bots = self.bots
        bots[place] = self._next_bot(bots[place], by)
        self._sitting.change_settings(bots=tuple(bots))

    def _next_bot(self, bot: str, by: int) -> str:
        return cycled([*dict.fromkeys([*LEVELS, *plug_ins(), *self.bots])], bot, by)


class OpponentsScreen(MenuScreen):
    def heading(self) -> str:
        return tr("Opponents")

    def rows(self) -> list[Row]:
        table, rows = NextTable(self.sitting), []
        for seat, (bot, character) in enumerate(zip(table.bots, cast(table.bots), strict=True), 1):
            partner = " (" + tr("partner") + ")" if table.rules.same_side(seat, 0) else ""
            label = f"{character.face} {character.shown_name}{partner}"
            step = partial(table.step_bot, seat - 1)
            rows.append(Row(label, introduction(bot, character), level_title(bot), change=step))
        return [*rows, self.back_row()]


def introduction(bot: str, character: Character) -> str:
    """Two lines: who sits there, and how that level plays."""
    return f"{character.face} {character.shown_name}. {character.about}\n{level_note(bot)}"
