"""Decoding a record's JSON, and reading its values with their types checked."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from durak.engine import Problem, excerpt

MAX_BYTES = 2**20

STRING = (
    r'"(?:[^"\\\n]|\\.)*+"?'  # plain
    r'|[“”„«](?P<quoted>(?:[^"“”»\\\n]|\\.)*+)(?P<closed>["“”»])?'  # as a word processor has it
)
"""A pattern for text in quotes. If they are never closed, it runs to the end of the line."""

_HARMLESS = re.compile(rf"{STRING}|(?P<blank>,(?=\s*+[\]}}])|[^\S \t\r\n]|[\u200b\ufeff])")

T = TypeVar("T")

REPEATED = object()
"""Stands for a key that was given twice, with different values."""


def too_large() -> Problem:
    return Problem("a record may not be larger than 1 MB")


def decode(text: str, line: int = 1, column: int = 1) -> dict[str, Any]:
    """A record's text as a JSON object. `line` and `column` say where it begins in its file."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large()
    try:
        data = _load(text)
    except json.JSONDecodeError as error:
        raise Problem(
            "not valid JSON at line {line}, column {column}: {cause}",
            line=line + error.lineno - 1,
            column=error.colno + (column - 1 if error.lineno == 1 else 0),
            cause=_cause(error),
        ) from None
    except (RecursionError, ValueError):
        raise Problem("the JSON is nested too deeply or holds too long a number") from None
    if not isinstance(data, dict):
        raise Problem("a record must be a JSON object")
    return data


def _load(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_marking_repeats)
    except json.JSONDecodeError:
        return json.loads(_HARMLESS.sub(_mended, text), object_pairs_hook=_marking_repeats)


def _mended(found: re.Match[str]) -> str:
    """Curly quotes are straightened, and a last comma or an odd space is blanked.

    The length stays, so that an error still points at the right place.
    """
    if found["blank"]:
        return " "
    return f'"{found["quoted"]}"' if found["closed"] else found[0]


def _marking_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        data[key] = REPEATED if key in data and data[key] != value else value
    return data


def _cause(error: json.JSONDecodeError) -> Problem:
    before, rest = error.doc[: error.pos], error.doc[error.pos :]
    found = excerpt(rest.partition("\n")[0])
    if not rest.strip():
        return Problem("the record is cut short, or a bracket is not closed")
    if error.msg == "Extra data" and rest.startswith("{"):
        return Problem("a second record begins here")
    if rest.startswith(("//", "/*", "#")):
        return Problem("JSON has no comments")
    if not before.strip() or error.msg == "Extra data":
        return Problem("{text} is outside the record's braces", text=found)
    if rest.startswith(("'", "‘", "’")):
        return Problem("text needs double quotes, not single ones")
    if re.search("[“”„]", before.rpartition("\n")[2][-80:] + rest[:1]):
        return Problem("a curly quote is paired with a plain one, or with none")
    if error.msg.startswith("Unterminated string") or rest.startswith(("\r", "\n")):
        return Problem("a quote is not closed on its line")
    if error.msg.startswith("Invalid control"):
        return Problem("text in quotes holds a tab or another control character")
    if error.msg.startswith("Invalid \\"):
        return Problem("a backslash in quotes must be doubled")
    if re.match(r"(?i)(true|false|none|null)\b", rest):
        return Problem("write true, false and null in small letters")
    if error.msg.startswith("Expecting ','"):
        return Problem("a comma or a bracket is missing before {text}", text=found)
    if rest[0].isalnum() and not error.msg.startswith("Expecting ':'"):
        return Problem("quotes are missing at {text}", text=found)
    return Problem("{text} is not expected here", text=found)


class Fields:
    """One object of a record. `prefix` places it in an error, as in `position.leader`."""

    def __init__(self, data: dict[str, Any], prefix: str = "") -> None:
        self.data = data
        self.prefix = prefix

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def value(self, key: str) -> Any:
        if key not in self.data:
            raise Problem("{key} is missing", key=self.prefix + key)
        if self.data[key] is REPEATED:
            raise Problem("{key} is given twice, with different values", key=self.prefix + key)
        return self.data[key]

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        """The key's value. Raises `Problem` if it has another type, or is missing and needed."""
        if key not in self.data and default is not None:
            return default
        return expect(self.value(key), kind, self.prefix + key)

    def within(self, key: str) -> Fields:
        return Fields(self.get(key, dict), f"{self.prefix}{key}.")

    def parse(self, key: str, parser: Callable[[str], T]) -> T:
        return _parse(self.value(key), parser, self.prefix + key)

    def parse_each(self, key: str, parser: Callable[[str], T]) -> tuple[T, ...]:
        entries = enumerate(self.get(key, list))
        return tuple(_parse(text, parser, f"{self.prefix}{key}[{n}]") for n, text in entries)


def expect(value: object, kind: type[T], key: str) -> T:
    if type(value) is kind:
        return value
    wanted = {
        str: Problem("text in quotes"),
        int: Problem("a whole number, with no point or quotes"),
        bool: Problem("true or false"),
        list: Problem("a list"),
        dict: Problem("an object"),
    }[kind]
    found = json.dumps(value) if value is None or isinstance(value, bool) else excerpt(value)
    raise Problem("{key} must be {kind}, not {value}", key=key, kind=wanted, value=found)


def _parse(value: object, parser: Callable[[str], T], key: str) -> T:
    text = expect(value, str, key)
    try:
        return parser(text)
    except Problem as cause:
        raise Problem("{place}: {cause}", place=key, cause=cause) from None
