"""The kinds of table for which the coach is calibrated."""

from durak.engine import Rules


def kind_of_table(rules: Rules) -> str:
    return "teams" if rules.teams else "duel" if rules.players == 2 else "crowd"
