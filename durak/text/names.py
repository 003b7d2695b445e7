"""The players' names, as they are stored and as they are shown."""

from collections.abc import Sequence

from durak.text import later, tr
from durak.text.characters import Character, characters
from durak.text.words import printable

PLAYER_NAME = later("You")
LONGEST_NAME = 14
HABITS = {
    "hoards-trumps": later("{name} hoards trumps"),
    "piles-on": later("{name} piles on"),
    "hates-taking": later("{name} hates to take"),
    "keeps-court-cards": later("{name} keeps court cards"),
    "collects-sets": later("{name} collects sets"),
    "leads-high": later("{name} leads high"),
}
"""Each style in a few words."""


class Name(str):
    """A name for the screen. A character's has a face, and a sex for verbs to agree with."""

    sex = ""
    face = ""


def shown_names(names: Sequence[str]) -> list[Name]:
    """The names to show: built-in ones translated, and all short, printable and distinct."""
    texts = [_shortened(_in_this_language(name)) for name in names]
    shown = []
    for seat, (name, text) in enumerate(zip(names, texts, strict=True)):
        is_clear = text and texts.count(text) == 1
        shown.append(Name(text if is_clear else f"{text[: LONGEST_NAME - 2]}#{seat}"))
        if character := characters().get(name):
            shown[-1].sex, shown[-1].face = character.sex, character.face
    return shown


def _in_this_language(name: str) -> str:
    if name in characters():
        return characters()[name].shown_name
    return tr(name) if name == PLAYER_NAME else printable(name).strip()


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


def with_habit(character: Character) -> str:
    """Such as "Vera hoards trumps". A character with no style has only a name."""
    name = character.shown_name
    return tr(HABITS[character.style], name=name) if character.style else name


def introduction(character: Character) -> str:
    """The character's name, and a line about them."""
    return f"{character.shown_name}. {character.about}"
