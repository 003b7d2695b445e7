"""Named sets of house rules, for a player who would rather not go through the switches."""

from collections.abc import Mapping
from typing import NamedTuple

from durak.engine import Rules
from durak.text import later
from durak.text.house_rules import HOUSE_RULES


class RuleSet(NamedTuple):
    """A named mix of house rules. Its texts are marked with `later`."""

    title: str
    about: str
    switches: Mapping[str, bool]
    """Every other rule is at its default, but for those on the first screen."""

    def applied_to(self, rules: Rules) -> Rules:
        """`rules` changed to this set. The number of players stays, unless teams need more."""
        players = rules.players
        if self.switches.get("teams"):
            players = 4 if players <= 4 else 6
        kept = {rule.name: rule.value(rules) for rule in HOUSE_RULES if rule.prominent}
        return Rules(players, **kept, **self.switches)  # type: ignore[arg-type]


RULE_SETS = (
    RuleSet(later("Classic"), later("The usual rules of podkidnoy durak."), {}),
    RuleSet(
        later("Transfer"),
        later("Perevodnoy: a card of the led rank hands the attack on."),
        {"transfer": True},
    ),
    RuleSet(later("Teams"), later("Two against two, or three against three."), {"teams": True}),
    RuleSet(
        later("No mercy"),
        later("As many attack cards as the defender holds, and no drawn games."),
        {"limit_by_hand": True, "draws": False},
    ),
    RuleSet(
        later("Spades"), later("Only a higher spade covers a spade."), {"spades_by_spades": True}
    ),
)


def rule_set_of(rules: Rules) -> RuleSet | None:
    """The named set that these rules are, if any."""
    return next((each for each in RULE_SETS if each.applied_to(rules) == rules), None)
