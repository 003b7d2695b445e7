"""The built-in bots: each one's name, level and description, weakest first."""

from __future__ import annotations

from pathlib import PurePath
from typing import NamedTuple

from durak.text import later, tr
from durak.text.words import printable


class BuiltIn(NamedTuple):
    location: str
    """Its class, as an entry point would name it. It is imported only to play."""
    level: str
    description: str
    strength: float
    """The log odds of its beating `tactician`, one against one."""


BUILT_IN = {
    "random": BuiltIn(
        "durak.bots.random_bot:RandomBot",
        later("Beginner"),
        later("Plays any legal card."),
        strength=-3.0,
    ),
    "greedy": BuiltIn(
        "durak.bots.greedy:Greedy",
        later("Easy"),
        later("Always plays its cheapest card."),
        strength=-0.35,
    ),
    "tactician": BuiltIn(
        "durak.bots.tactician:Tactician",
        later("Normal"),
        later("Saves trumps, sheds pairs and knows when to take."),
        strength=0.0,
    ),
    "counter": BuiltIn(
        "durak.bots.counter:Counter",
        later("Hard"),
        later("Remembers every card and plays endings exactly."),
        strength=0.9,
    ),
    "master": BuiltIn(
        "durak.bots.master:Master",
        later("Master"),
        later("Reads your play and tries thousands of games a move."),
        strength=2.0,
    ),
}
DEFAULT_BOT = "tactician"


FIRST_BUILT_INS = ("random", "greedy", "tactician", "counter", "master")
"""Only these come before a plug-in of the same name, so a new built-in never displaces one."""


def built_in(bot: str) -> BuiltIn | None:
    """The row for a name such as `counter` or `master:500`. A plug-in has none."""
    name, _, budget = bot.partition(":")
    return BUILT_IN.get(name) if not budget or budget.isdecimal() else None


def level_title(bot: str) -> str:
    """Such as "Hard" or "Master:500". A plug-in goes by its name."""
    row = built_in(bot)
    if row is None:
        return printable(PurePath(bot).name)
    _, colon, budget = bot.partition(":")
    return tr(row.level) + colon + budget


def level_note(bot: str) -> str:
    row, budget = built_in(bot), bot.partition(":")[2]
    if row is None:
        return tr("A plug-in.")
    if budget:
        return tr("Reads your play. Games tried a move: {budget}.", budget=budget)
    return tr(row.description)
