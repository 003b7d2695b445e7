"""A record's text as a JSON object, with the slips of editors and hands mended or named."""

from __future__ import annotations

import json
import re
from typing import Any

from durak.engine import Problem, excerpt
from durak.records.fields import REPEATED

MAX_BYTES = 2**20

STRING = (
    r'"(?:[^"\\\n]|\\.)*+"?'  # plain
    r'|[“”„«](?P<quoted>(?:[^"“”»\\\n]|\\.)*+)(?P<closed>["“”»])?'  # as a word processor has it
)
"""A pattern for text in quotes. If they are never closed, it runs to the end of the line."""

_HARMLESS = re.compile(rf"{STRING}|(?P<blank>,(?=\s*+[\]}}])|[^\S \t\r\n]|[\u200b\ufeff])")


def too_large() -> Problem:
    return Problem("a record may not be larger than 1 MB")


def decode(text: str, line: int = 1, column: int = 1) -> dict[str, Any]:
    """`line` and `column` say where the text begins in its file."""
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
