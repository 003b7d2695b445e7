"""The built-in bots: each one's name, level and description, weakest first."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path, PurePath
from typing import NamedTuple

from durak.text import in_every_language, later, tr
from durak.text.words import printable


class BuiltIn(NamedTuple):
    location: str
    """Its class, as an entry point would name it. It is imported only to play."""
    level: str
    description: str


BUILT_IN = {
    "random": BuiltIn(
        "durak.bots.random_bot:RandomBot",
        later("Random"),
        later("Plays any legal card."),
    ),
    "novice": BuiltIn(
        "durak.bots.novice:Novice",
        later("Beginner"),
        later("Plays one card at a time and clings to its trumps."),
    ),
    "greedy": BuiltIn(
        "durak.bots.greedy:Greedy",
        later("Easy"),
        later("Always plays its cheapest card."),
    ),
    "tactician": BuiltIn(
        "durak.bots.tactician:Tactician",
        later("Normal"),
        later("Saves trumps, sheds pairs and knows when to take."),
    ),
    "counter": BuiltIn(
        "durak.bots.expert:counter",
        later("Hard"),
        later("Remembers every card and plays endings exactly."),
    ),
    "expert": BuiltIn(
        "durak.bots.expert:Expert",
        later("Expert"),
        later("Knows from millions of games what each card is worth."),
    ),
    "master": BuiltIn(
        "durak.bots.master:Master",
        later("Master"),
        later("Reads your play and tries thousands of games a move."),
    ),
}
LEVELS = ("novice", "greedy", "tactician", "counter", "expert", "master")
"""The opponents on offer, weakest first."""
DEFAULT_BOT = "tactician"
RATINGS_FILE = Path(__file__).with_name("ratings.json")


def built_in(bot: str) -> BuiltIn | None:
    """The built-in for a name such as `counter` or `master:500`, or None for a plug-in."""
    name, _, budget = bot.partition(":")
    if budget and not (name == "master" and budget.isdecimal()):
        return None
    return BUILT_IN.get(name)


def titled(title: str) -> str | None:
    """The built-in with this title, in any language and letter case."""
    for name, row in BUILT_IN.items():
        if title.casefold() in map(str.casefold, in_every_language(row.level)):
            return name
    return None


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


def rating(level: str, kind: str) -> int:
    """On the Elo scale of one `Kind` of game. Each scale has `greedy` at 1000."""
    return _ratings()[kind][level]


@cache
def _ratings() -> dict[str, dict[str, int]]:
    """As fitted by tools/fit_ratings.py."""
    ratings: dict[str, dict[str, int]] = json.loads(RATINGS_FILE.read_bytes())
    return ratings
