"""What a bot's name stands for: a built-in level, an installed plug-in, or a character."""

import json
from functools import cache
from pathlib import Path, PurePath
from typing import NamedTuple

from durak.text import in_every_language, later, tr
from durak.text.characters import Character, characters
from durak.text.words import printable


class BuiltIn(NamedTuple):
    location: str
    """What makes the bot, as an entry point would name it. It is imported only to play."""
    title: str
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
        later("Plays by rules of thumb, and does not look ahead."),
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


@cache
def plug_ins() -> dict[str, str]:
    """The installed entry points, by name. One that has a built-in's name is left out."""
    from importlib.metadata import entry_points

    points = entry_points(group="durak.bots")
    return {p.name: p.value for p in points if p.name.casefold() not in BUILT_IN}


def plug_in_called(name: str) -> str | None:
    """The plug-in's own name, for that name in any letter case."""
    if name in plug_ins():
        return name
    return next((other for other in plug_ins() if other.casefold() == name.casefold()), None)


def character_of(bot: str) -> Character | None:
    """The character of this name, in any language and letter case, unless a plug-in has it."""
    for character in characters().values():
        if bot.casefold() in (character.name.casefold(), character.ru.casefold()):
            return None if plug_in_called(character.name) else character
    return None


def level_of(bot: str) -> str | None:
    """The name of the built-in bot that plays for this name, or None for a plug-in.

    That is `counter` for both `counter` and `Vera`. `master:500` keeps its budget, as it is not
    as strong as the level.
    """
    name, _, budget = bot.partition(":")
    if name in BUILT_IN and (not budget or (name == "master" and budget.isdecimal())):
        return bot
    character = character_of(bot)
    return character.level if character else None


def titled(title: str) -> str | None:
    """The built-in with this title, in any language and letter case."""
    for name, row in BUILT_IN.items():
        if title.casefold() in map(str.casefold, in_every_language(row.title)):
            return name
    return None


def level_title(bot: str) -> str:
    """The level's title, such as "Hard" or "Master:500". A plug-in goes by its name."""
    level = level_of(bot)
    if level is None:
        return printable(PurePath(bot).name)
    name, colon, budget = level.partition(":")
    return tr(BUILT_IN[name].title) + colon + budget


def level_note(bot: str) -> str:
    """A sentence on how the bot's level plays."""
    level = level_of(bot)
    if level is None:
        return tr("A plug-in.")
    name, _, budget = level.partition(":")
    if budget:
        return tr("Reads your play. Games tried a move: {budget}.", budget=budget)
    return tr(BUILT_IN[name].description)


def rating(level: str, kind: str) -> int:
    """The level's rating on the Elo scale of one `Kind` of game. `greedy` is always 1000."""
    return _ratings()[kind][level]


@cache
def _ratings() -> dict[str, dict[str, int]]:
    """As fitted by tools/fit_ratings.py."""
    ratings: dict[str, dict[str, int]] = json.loads(RATINGS_FILE.read_bytes())
    return ratings
