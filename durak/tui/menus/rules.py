"""Choosing house rules: one by one, or as a named set."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from durak.engine import Problem, Rules
from durak.play.commands import cycled
from durak.play.sitting import Sitting
from durak.text import tr
from durak.text.house_rules import GROUPS, HOUSE_RULES, HouseRule, changed_rules, rule_tags
from durak.text.rule_sets import RULE_SETS, rule_set_of
from durak.tui.canvas.canvas import clip
from durak.tui.menus.menu import MenuScreen, Row, yes_or_no

_MORE_RULES = [rule for rule in HOUSE_RULES if not rule.prominent]


class RuleRows:
    """Menu rows that change a set of rules. A mix that cannot be played raises `Problem`."""

    def __init__(self, rules: Rules, keep: Callable[[Rules], None]) -> None:
        """`keep` is called with the new rules after each change."""
        self._rules = rules
        self._keep = keep

    @classmethod
    def of_next_table(cls, sitting: Sitting) -> RuleRows:
        return cls(sitting.settings.rules, lambda rules: sitting.change_settings(rules=rules))

    def set(self, name: str, value: int) -> None:
        self._keep(self._rules.changed(name, value))

    def step(self, name: str, values: tuple[int, ...], by: int) -> None:
        """Set the next value that can be played. If one was skipped, raise its `Problem` after."""
        passed_over = None
        for distance in range(1, len(values)):
            try:
                self.set(name, cycled(values, getattr(self._rules, name), by * distance))
                break
            except Problem as problem:
                passed_over = problem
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

    def in_groups(self, rules: Sequence[HouseRule]) -> Iterator[Row]:
        for group in GROUPS:
            yield Row(tr(group), is_heading=True)
            yield from (self.row(rule) for rule in rules if rule.group == group and rule.has_row)


class RuleSetRow:
    """The row that steps through the named sets of rules, and the player's own mix if any."""

    def __init__(self, sitting: Sitting, open_rules: Callable[[], None]) -> None:
        self._sitting = sitting
        self._open_rules = open_rules
        self._choices: list[Rules] = []

    def row(self) -> Row:
        rules = self._sitting.settings.rules
        if named := rule_set_of(rules):
            value, about = tr(named.title), tr(named.about)
        else:
            changed = sum(not rule.prominent for rule in changed_rules(rules))
            value, about = tr("{n} changed", n=changed), clip(" · ".join(rule_tags(rules)), 78)
        note = about + "\n" + tr("←→ picks a set of rules. Enter shows each rule.")
        return Row(tr("Rules…"), note, value, run=self._open_rules, change=self._step)

    def _step(self, by: int) -> None:
        rules = self._sitting.settings.rules
        if rules not in self._choices:
            self._choices = [
                *dict.fromkeys([*(each.applied_to(rules) for each in RULE_SETS), rules])
            ]
        self._sitting.change_settings(rules=cycled(self._choices, rules, by))


class HouseRulesScreen(MenuScreen):
    def heading(self) -> str:
        return tr("House rules")

    def rows(self) -> list[Row]:
        return [*RuleRows.of_next_table(self.sitting).in_groups(_MORE_RULES), self.back_row()]
