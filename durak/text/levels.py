"""The built-in bots as levels of difficulty."""

from __future__ import annotations

from pathlib import PurePath

from durak.text import later, tr
from durak.text.words import printable

LEVELS = {
    "random": (later("Beginner"), later("Plays any legal card.")),
    "greedy": (later("Easy"), later("Always plays its cheapest card.")),
    "tactician": (later("Normal"), later("Saves trumps, sheds pairs and knows when to take.")),
    "counter": (later("Hard"), later("Remembers every card and plays endings exactly.")),
    "master": (later("Master"), later("Reads your play and tries thousands of games a move.")),
}


def level_title(bot: str) -> str:
    if bot in LEVELS:
        return tr(LEVELS[bot][0])
    return printable(PurePath(bot).name)


def level_note(bot: str) -> str:
    built_in = bot.partition(":")[0]
    return tr(LEVELS[built_in][1]) if built_in in LEVELS else tr("A plug-in.")
