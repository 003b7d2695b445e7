"""The weights that were fitted by self-play, and the code that reads them."""

from durak.engine import Rules


def kind_of_table(rules: Rules) -> str:
    """The key of a value that is fitted for each kind of table: "duel", "crowd" or "teams"."""
    return "teams" if rules.teams else "duel" if rules.players == 2 else "crowd"
