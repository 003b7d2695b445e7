"""Find a bot by its name, and check its moves. A bot's code is imported only when it is named."""

from collections.abc import Callable
from functools import cache, partial
from os.path import expanduser, isfile
from pathlib import Path
from random import Random

from durak.bots.base import Bot
from durak.bots.failures import BotError, at_definition, blamed_on, described
from durak.bots.levels import BUILT_IN, character_of, level_of, plug_in_called, plug_ins, titled
from durak.engine import AnyMove, Problem, View, excerpt
from durak.engine.moves import is_move
from durak.text.characters import Character, characters

BotClass = Callable[[Random], Bot]

MOST_PLAYOUTS = 10**9


def create_bot(name: str, seed: int | None = None) -> Bot:
    """A new bot, by any name that `--bots` takes.

    That is a built-in, `master:PLAYOUTS`, an entry point, a level's title, a character, or
    `path/to/file.py:ClassName`.
    """
    bot_class = find_bot(name)
    with blamed_on(name):
        bot = bot_class(Random(seed))
    if not callable(getattr(bot, "choose", None)):
        raise BotError("bot {name} has no choose method", name=name)
    return bot


def checked_move(name: str, choose: Callable[[View], object], view: View) -> AnyMove:
    """The bot's move, or a `BotError` that says what it did instead."""
    with blamed_on(name):
        move = choose(view)
    if not is_move(move):
        value = described(move, excerpt)
        fault = Problem("bot {name} returned {value}, not a move", name=name, value=value)
    elif error := view.objection(move):
        fault = Problem(
            "bot {name} played an illegal move ({move}): {cause}", name=name, move=move, cause=error
        )
    else:
        return move
    raise BotError.of(at_definition(fault, choose))


def canonical_name(name: str) -> str:
    """The bot's own name, for a name or a level's title in any letter case. It loads no code.

    A name that is not known, or is that of a file, comes back as it is.
    """
    head, colon, budget = name.rpartition(":")
    if not colon:
        return _look_up(name) or name
    if not _is_file(head) and _look_up(head) == "master":
        return f"master:{budget}"
    return name


def is_built_in(name: str) -> bool:
    """Whether the name is that of a built-in bot or a character, and not of a plug-in."""
    return level_of(canonical_name(name)) is not None


def _look_up(name: str) -> str | None:
    if name.casefold() in BUILT_IN:
        return name.casefold()
    if known := plug_in_called(name) or titled(name):
        return known
    character = character_of(name)
    return character.name if character else None


def _is_file(path: str) -> bool:
    return path.endswith(".py")


def portable_name(name: str) -> str:
    """The name as it would be found from any folder."""
    path, _, class_name = name.rpartition(":")
    return f"{Path(expanduser(path)).resolve()}:{class_name}" if _is_file(path) else name


@cache
def find_bot(name: str) -> BotClass:
    """What makes the bot of this name, given a `Random`. Raises `BotError` if there is none."""
    name = canonical_name(name)
    head, _, tail = name.rpartition(":")
    if head == "master":
        return _master_with(tail)
    if _is_file(head):
        return _load_file(name, Path(expanduser(head)), tail)
    if name in BUILT_IN:
        return _imported(name, BUILT_IN[name].location)
    if name in plug_ins():
        return _imported(name, plug_ins()[name])
    if character := character_of(name):
        return character_bot(character)
    if _is_file(name):
        raise BotError("bot {name}: name its class too, as in FILE.py:ClassName", name=name)
    raise BotError(
        "there is no bot called {name}: the nearest names are {nearest}; "
        "durak bots lists them all, and FILE.py:ClassName loads one from a file",
        name=excerpt(name),
        nearest=", ".join(_nearest_names(name)),
    )


def character_bot(character: Character) -> BotClass:
    """What makes the character's bot: their level, in their style if they have one."""
    from durak.bots.styles import style_of

    level: Callable[..., Bot] = find_bot(character.level)
    if character.style is None:
        return level
    return partial(level, style=style_of(character.style, character.level))


def _imported(name: str, location: str) -> BotClass:
    from pkgutil import resolve_name

    with blamed_on(name):
        bot_class: BotClass = resolve_name(location.partition("[")[0].replace(" ", ""))
    return bot_class


def _nearest_names(name: str) -> list[str]:
    from difflib import get_close_matches

    titles = [row.title for row in BUILT_IN.values()]
    known = {each.casefold(): each for each in (*characters(), *titles, *plug_ins(), *BUILT_IN)}
    return [known[each] for each in get_close_matches(name[:60].casefold(), known, n=3, cutoff=0)]


def _master_with(playouts: str) -> BotClass:
    if not (playouts.isdecimal() and len(playouts) <= 10 and 0 < int(playouts) <= MOST_PLAYOUTS):
        raise BotError(
            "master needs a number of playouts from 1 to a billion, not {value}",
            value=excerpt(playouts),
        )
    from durak.bots.master import Master

    return lambda rng: Master(rng, int(playouts))


def _load_file(name: str, path: Path, class_name: str) -> BotClass:
    from durak.bots.plug_in_files import load_file

    if not isfile(path):
        raise BotError("bot {name}: there is no such file", name=name)
    with blamed_on(name):
        bot_class: BotClass | None = getattr(load_file(path), class_name, None)
    if not callable(bot_class):
        raise BotError("bot {name}: the file has no such class", name=name)
    return bot_class
