"""Choosing the next table's rules and bots. Only a mix that can be played is ever held."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from durak.bots.entry_points import plug_ins
from durak.bots.levels import LEVELS, level_note, level_title
from durak.engine import Problem, Rules
from durak.play.commands import Refused
from durak.play.cycling import cycled
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.characters import Character, cast
from durak.text.house_rules import HOUSE_RULES, HouseRule
from durak.text.words import explain, sentence
from durak.tui.menus.lists import Row, yes_or_no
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


class RuleRows:
    """Menu rows that change a set of rules. A mix that cannot be played raises `Refused`."""

    def __init__(self, rules: Rules, keep: Callable[[Rules], None]) -> None:
        self._rules = rules
        self._keep = keep

    @classmethod
    def of_next_table(cls, sitting: Sitting) -> RuleRows:
        return cls(sitting.settings.rules, lambda rules: sitting.change_settings(rules=rules))

    def set(self, name: str, value: int) -> None:
        try:
            rules = self._rules.changed(name, value)
        except Problem as problem:
            raise Refused(sentence(explain(problem))) from None
        self._keep(rules)

    def step(self, name: str, values: tuple[int, ...], by: int) -> None:
        """Go to the next value that can be played, and say why any was passed over."""
        passed_over = None
        for distance in range(1, len(values)):
            try:
                self.set(name, cycled(values, getattr(self._rules, name), by * distance))
                break
            except Refused as refusal:
                passed_over = refusal
        if passed_over:
            raise passed_over

    def row(self, rule: HouseRule) -> Row:
        value, applies = rule.value(self._rules), rule.applies(self._rules)
        return Row(
            tr(rule.title),
            tr(rule.explanation),
            yes_or_no(value and applies) if rule.is_switch else str(value),
            change=partial(self.step, rule.name, rule.values) if applies else None,
        )


class HouseRulesScreen(MenuScreen):
    def heading(self) -> str:
        return tr("House rules")

    def rows(self) -> list[Row]:
        rules = RuleRows.of_next_table(self.sitting)
        rows = [rules.row(rule) for rule in HOUSE_RULES if not rule.prominent]
        return [*rows, self.back_row()]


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
