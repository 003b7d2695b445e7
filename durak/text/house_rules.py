"""Each house rule described once, for the flags, the set-up screen, the table and help."""

from typing import NamedTuple

from durak.engine import DECK_SIZES, Rules
from durak.text import later, tr

ATTACKS = later("Attacks")
TRANSFERS = later("Transfers")
CARDS = later("Cards and the deal")
RESULTS = later("Sides and results")
GROUPS = (ATTACKS, TRANSFERS, CARDS, RESULTS)
"""The titles under which the rules are laid out, in order."""


class HouseRule(NamedTuple):
    name: str
    """The field of `Rules`."""
    group: str
    """One of `GROUPS`."""
    title: str
    explanation: str
    tag: str
    """What the table says when the rule is not at its default."""
    values: tuple[int, ...] = (False, True)
    needs: str | None = None
    """Another rule without which this one does nothing."""
    tag_in_teams: str | None = None
    """The tag where teams change what the rule means."""
    prominent: bool = False
    """Whether its row is on the first screen, and not under "Rules…"."""
    has_row: bool = True
    """False if no player can feel the rule, so that only a flag or the settings file sets it."""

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
        """False if the rule does nothing, because the one that it needs is off."""
        return self.needs is None or bool(getattr(rules, self.needs))


HOUSE_RULES = (
    HouseRule(
        "anyone_may_throw_in",
        ATTACKS,
        later("Anyone may throw in"),
        later("Every player may throw in, not only the defender's neighbours."),
        later("anyone throws in"),
        tag_in_teams=later("opponents throw in"),
        prominent=True,
    ),
    HouseRule(
        "transfer",
        TRANSFERS,
        later("Transfer"),
        later("Before covering, add a card of the led rank to hand the attack on."),
        later("transfer"),
    ),
    HouseRule(
        "transfer_in_first_bout",
        TRANSFERS,
        later("Transfer in the first bout"),
        later("With transfer on, the first bout may be transferred too."),
        later("first bout too"),
        needs="transfer",
    ),
    HouseRule(
        "transfer_by_showing",
        TRANSFERS,
        later("Transfer by showing"),
        later("With transfer on, the trump of the led rank may be shown, and kept."),
        later("showing"),
        needs="transfer",
    ),
    HouseRule(
        "teams",
        RESULTS,
        later("Teams"),
        later("Every other seat is your partner. For four or six players."),
        later("teams"),
    ),
    HouseRule(
        "deck",
        CARDS,
        later("Cards in the deck"),
        later("24 from the nines (up to four players), 36 from the sixes, or all 52."),
        later("deck of {value}"),
        values=DECK_SIZES,
    ),
    HouseRule(
        "five_before_discard",
        ATTACKS,
        later("Five before the first discard"),
        later("At most five attack cards a bout, until one bout has been beaten."),
        later("first five"),
    ),
    HouseRule(
        "throw_in_after_take",
        ATTACKS,
        later("Throw in after a take"),
        later("A defender who takes may be given more cards to pick up."),
        later("a take ends it"),
    ),
    HouseRule(
        "limit_by_hand",
        ATTACKS,
        later("Limit by the hand"),
        later("An attack may pass six cards, up to as many as the defender held."),
        later("limit by hand"),
    ),
    HouseRule(
        "spades_by_spades",
        CARDS,
        later("Spades by spades"),
        later("Only a higher spade covers a spade. A trump does not."),
        later("spades by spades"),
    ),
    HouseRule(
        "draws",
        RESULTS,
        later("Drawn games"),
        later("If all run out together, it is a draw. When off, the last to play is the fool."),
        later("no draws"),
    ),
    HouseRule(
        "lead_at_fool",
        RESULTS,
        later("Lead at the fool"),
        later("From the second game on, the first attack is on the fool."),
        later("at the fool"),
    ),
    HouseRule(
        "redeal_five_of_a_suit",
        CARDS,
        later("Redeal five of a suit"),
        later("If anyone is dealt five cards of one suit, the cards are dealt again."),
        later("redeal"),
    ),
    HouseRule(
        "deal_in_twos",
        CARDS,
        later("Deal in twos"),
        later("Cards are dealt two at a time."),
        later("in twos"),
        has_row=False,
    ),
)


def changed_rules(rules: Rules) -> list[HouseRule]:
    """The rules that make this table differ from the usual one."""
    changed = rules.changes()
    return [rule for rule in HOUSE_RULES if rule.name in changed and rule.applies(rules)]


def rule_tags(rules: Rules) -> list[str]:
    """A few words for each changed rule, as in the table's heading."""
    tags = []
    for rule in changed_rules(rules):
        tag = rule.tag_in_teams if rules.teams and rule.tag_in_teams else rule.tag
        tags.append(tr(tag, value=rule.value(rules)))
    return tags
