"""Bring the Russian catalogue up to date: python -m tools.catalogue

New messages are added to ru.po untranslated, unused ones are dropped, and ru.mo is rebuilt.
"""

from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from tools import ROOT

PO = ROOT / "durak" / "text" / "ru.po"
STORY = Path("text", "story.py")
KEYWORDS: dict[str, Any] = {
    **dict.fromkeys(("tr", "later", "Problem", "BotError", "Damaged", "TooNew"), (1,)),
    "trn": (1, 2),
    "trc": ((1, "c"), 2),
}


def messages_in_source() -> Catalog:
    template = Catalog()
    for path, _, message, _, context in extract_from_dir(ROOT / "durak", keywords=KEYWORDS):
        template.add(message, locations=[(path, 0)], context=context)
        if Path(path) == STORY and "{name}" in message:
            for sex in ("he", "she"):  # «Вера взяла»: the story is told in the past tense
                template.add(message, locations=[(path, 0)], context=sex)
    return template


def russian() -> Catalog:
    with PO.open("rb") as file:
        return read_po(file, "ru")


def main() -> None:
    catalogue = russian()
    catalogue.update(messages_in_source(), no_fuzzy_matching=True, update_creation_date=False)
    for message in catalogue:
        message.flags.clear()
    with PO.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    with PO.with_suffix(".mo").open("wb") as file:
        write_mo(file, russian())
    print(*(message.id for message in catalogue if not any(message.string or "")), sep="\n")


if __name__ == "__main__":
    main()
