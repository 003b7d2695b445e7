"""Choosing the next table's bots, and whether to play for a rating."""

from __future__ import annotations

from functools import partial

from durak.bots.entry_points import plug_ins
from durak.bots.levels import LEVELS, level_note, level_title, rating
from durak.engine import Rules
from durak.play.commands import Refused
from durak.play.cycling import cycled
from durak.play.sitting import Sitting
from durak.play.stakes import level_advice, stakes, why_unrated
from durak.play.starting import rated_bots
from durak.player.series import Kind
from durak.player.statistics import opponent_of, opponent_title
from durak.storage.saved_game import SavedGame
from durak.storage.standing import Standing
from durak.text import tr
from durak.text.characters import Character, cast
from durak.tui.menus.lists import Row
from durak.tui.menus.menu import MenuScreen


class NextTable:
    """The table that the settings describe, and whether its game is rated."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.standing = Standing()
        self._has_chosen_bots = False

    @property
    def rules(self) -> Rules:
        return self._sitting.settings.rules

    @property
    def bots(self) -> list[str]:
        settings = self._sitting.settings
        bots = rated_bots(settings, self.standing)
        return settings.seated_bots if why_unrated(self.rules, bots) else bots

    @property
    def wants_rated(self) -> bool:
        return self._sitting.settings.rated != "no"

    @property
    def can_be_rated(self) -> bool:
        return not why_unrated(self.rules, self.bots)

    @property
    def is_rated(self) -> bool:
        return self.wants_rated and self.can_be_rated

    @property
    def waiting(self) -> SavedGame | None:
        """The unfinished rated game, if it stands in the way of the next deal."""
        return self.standing.waiting if self.wants_rated else None

    def switch_rated(self, on: bool) -> None:
        """Switching on offers the nearest level, unless the player has just chosen one."""
        if on and not (self.can_be_rated or self.standing.waiting):
            raise Refused(why_unrated(self.rules, self.bots))
        if on != self.wants_rated:
            level = "yes" if self._has_chosen_bots else "nearest"
            self._sitting.change_settings(rated=level if on else "no")

    def stakes(self) -> str:
        """What a rated game here would change, or why there can be none."""
        own = self.standing.ratings[Kind.of(self.rules)]
        return why_unrated(self.rules, self.bots) or stakes(own, self.rules, self._rated_level)

    @property
    def _rated_level(self) -> str:
        """The level that is seated, or that switching on would seat."""
        return self.bots[0] if self.wants_rated or self._has_chosen_bots else self._nearest_level

    @property
    def _nearest_level(self) -> str:
        kind = Kind.of(self.rules)
        return self.standing.ratings[kind].nearest_level(kind)

    def opponents_row(self) -> Row:
        bot, kind = opponent_of(self.bots), Kind.of(self.rules)
        value = opponent_title(bot)
        if self.is_rated:
            value += f" · {rating(bot, kind)}"
            note = f"{level_advice(self.standing.ratings[kind], kind)}\n{self.stakes()}"
        elif bot:
            note = introduction(bot, cast([bot])[0])
        else:
            note = ", ".join(map(level_title, self.bots))
        return Row(tr("Opponents"), note, value, change=self._step_all_bots)

    def _step_all_bots(self, by: int) -> None:
        bot = self._next_bot(self.bots[0], by)
        self._has_chosen_bots = True
        self._sitting.change_settings(bots=(bot,))
        if self.wants_rated:
            self._sitting.change_settings(rated="yes")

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
