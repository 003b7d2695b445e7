"""Each house rule described once, for the flags, the set-up screen, the table and help."""

from __future__ import annotations

from typing import NamedTuple

from durak.engine import DECK_SIZES, Rules
from durak.text import later, tr


class HouseRule(NamedTuple):
    name: str
    """The field of `Rules`."""
    title: str
    explanation: str
    tag: str
    """What the table says when the rule is not at its default."""
    values: tuple[int, ...] = (False, True)
    needs: str | None = None
    """Another rule without which this one does nothing."""
    prominent: bool = False
    """Offered on the first set-up screen, not behind "More rules"."""

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    @property
    def is_switch(self) -> bool:
        return self.values == (False, True)

    def value(self, rules: Rules) -> int:
        value: int = getattr(rules, self.name)
        return value

    def applies(self, rules: Rules) -> bool:
        return self.needs is None or bool(getattr(rules, self.needs))


HOUSE_RULES = (
    HouseRule(
        "anyone_may_throw_in",
        later("Anyone may throw in"),
        later("Every player may throw in, not only the defender's neighbours."),
        later("anyone throws in"),
        prominent=True,
    ),
    HouseRule(
        "transfer",
        later("Transfer"),
        later("Before covering, add a card of the led rank to hand the attack on."),
        later("transfer"),
    ),
    HouseRule(
        "transfer_in_first_bout",
        later("Transfer in the first bout"),
        later("With transfer on, the first bout may be transferred too."),
        later("first bout too"),
        needs="transfer",
    ),
    HouseRule(
        "transfer_by_showing",
        later("Transfer by showing"),
        later("With transfer on, the trump of the led rank may be shown, and kept."),
        later("showing"),
        needs="transfer",
    ),
    HouseRule(
        "teams",
        later("Teams"),
        later("Every other seat is your partner. For four or six players."),
        later("teams"),
    ),
    HouseRule(
        "deck",
        later("Cards in the deck"),
        later("24 from the nines (up to four players), 36 from the sixes, or all 52."),
        later("deck of {value}"),
        values=DECK_SIZES,
    ),
    HouseRule(
        "five_before_discard",
        later("Five before the first discard"),
        later("At most five attack cards a bout, until one bout has been beaten."),
        later("first five"),
    ),
    HouseRule(
        "throw_in_after_take",
        later("Throw in after a take"),
        later("A defender who takes may be given more cards to pick up."),
        later("a take ends it"),
    ),
    HouseRule(
        "lead_at_fool",
        later("Lead at the fool"),
        later("From the second game on, the first attack is on the fool."),
        later("at the fool"),
    ),
    HouseRule(
        "redeal_five_of_a_suit",
        later("Redeal five of a suit"),
        later("If anyone is dealt five cards of one suit, the cards are dealt again."),
        later("redeal"),
    ),
    HouseRule(
        "deal_in_twos",
        later("Deal in twos"),
        later("Cards are dealt two at a time."),
        later("in twos"),
    ),
)


def rule_tags(rules: Rules) -> list[str]:
    """A few words for each rule that makes this table differ from the usual one."""
    changed = rules.changes()
    return [
        tr(rule.tag, value=changed[rule.name])
        for rule in HOUSE_RULES
        if rule.name in changed and rule.applies(rules)
    ]
