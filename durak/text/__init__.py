"""Everything that is said to the player, in English or Russian."""

from __future__ import annotations

import gettext
import locale
import os
from pathlib import Path

LANGUAGES = ("en", "ru")

_catalogue = gettext.NullTranslations()


def set_language(language: str) -> None:
    """Speak `en`, `ru`, or with `auto` the language of the locale."""
    global _catalogue
    if (_language_of_locale() if language == "auto" else language) == "ru":
        with Path(__file__).with_name("ru.mo").open("rb") as file:
            _catalogue = gettext.GNUTranslations(file)
    else:
        _catalogue = gettext.NullTranslations()


def _language_of_locale() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            if name.partition(".")[0] not in ("C", "POSIX"):
                name = os.environ.get("LANGUAGE") or name
            return name[:2].lower()
    try:
        return (locale.getlocale()[0] or "en")[:2].lower()  # Windows says "Russian_Russia"
    except ValueError:
        return "en"


def tr(message: str, /, **fields: object) -> str:
    """Translate a message and fill in its fields."""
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
