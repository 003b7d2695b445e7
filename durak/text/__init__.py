"""Everything that is said to the player, in English or Russian."""

import gettext
import locale
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "ru")

_CODES = {"en": "en", "english": "en", "c": "en", "ru": "ru", "russian": "ru"}
"""How a locale's name may begin. Windows says "Russian_Russia"."""

_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    """Set the language to `en` or `ru`, or with `auto` to that of the locale."""
    global _catalogue
    _catalogue = _catalogue_of(_language_of_locale() if language == "auto" else language)


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    if language != "ru":
        return gettext.NullTranslations()
    with Path(__file__).with_name("ru.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _language_of_locale() -> str:
    """The first of the user's languages that the game has, or else English."""
    codes = (re.split("[^a-z]", name.strip().lower())[0] for name in _wanted_locales())
    return next((_CODES[code] for code in codes if code in _CODES), "en")


def _wanted_locales() -> list[str]:
    """The user's locales, best first. As in gettext, `LANGUAGE` leads unless the locale is C."""
    variables = ("LC_ALL", "LC_MESSAGES", "LANG")
    name = next(filter(None, map(os.environ.get, variables)), "")
    if name.partition(".")[0] in ("C", "POSIX"):
        return []
    if not name:
        with suppress(ValueError):
            name = locale.getlocale()[0] or ""
    return [*os.environ.get("LANGUAGE", "").split(":"), name]


def language() -> str:
    return "ru" if isinstance(_catalogue, gettext.GNUTranslations) else "en"


def in_every_language(message: str) -> list[str]:
    return [_catalogue_of(language).gettext(message) for language in LANGUAGES]


def tr(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its fields.

    If the field `name` has a `sex`, a translation with that for its context comes first.
    """
    if sex := getattr(fields.get("name"), "sex", ""):
        agreeing = _catalogue.pgettext(sex, message)
        if agreeing != message:
            return agreeing.format(**fields)
    return _catalogue.gettext(message).format(**fields) if message else ""


def trn(one: str, many: str, n: int, /, **fields: object) -> str:
    """Translate a message in the plural form that goes with `n`."""
    return _catalogue.ngettext(one, many, n).format(n=n, **fields)


def trc(context: str, message: str, /) -> str:
    """Translate a word that means different things in different places."""
    return _catalogue.pgettext(context, message)


def later(message: str) -> str:
    """Mark a message for the catalogue. `tr` translates it when it is shown."""
    return message
