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


def built_in(bot: str) -> BuiltIn | None:
    """The row for a name such as `counter` or `master:500`. A plug-in has none."""
    return BUILT_IN.get(bot.partition(":")[0])


def level_title(bot: str) -> str:
    return tr(BUILT_IN[bot].level) if bot in BUILT_IN else printable(PurePath(bot).name)


def level_note(bot: str) -> str:
    row = built_in(bot)
    return tr(row.description) if row else tr("A plug-in.")
