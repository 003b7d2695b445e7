"""A record's text as a JSON object."""

from __future__ import annotations

import json
from typing import Any

from durak.engine import Problem
from durak.records.fields import REPEATED

MAX_BYTES = 2**20


def too_large() -> Problem:
    return Problem("a record may not be larger than 1 MB")


def decode(text: str) -> dict[str, Any]:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise too_large()
    text = text.removeprefix("\ufeff")
    try:
        data = json.loads(text, object_pairs_hook=_marking_repeats)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text[error.pos] == "{":
            raise Problem(
                "it holds several records, the second at line {line}: give each a file or one line",
                line=error.lineno,
            ) from None
        raise Problem(
            "not valid JSON at line {line}, column {column}: {cause}",
            line=error.lineno,
            column=error.colno,
            cause=error.msg.removesuffix(" at").removesuffix(" starting"),
        ) from None
    except (RecursionError, ValueError):
        raise Problem("the JSON is nested too deeply or holds too long a number") from None
    if not isinstance(data, dict):
        raise Problem("a record must be a JSON object")
    return data


def _marking_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        data[key] = REPEATED if key in data and data[key] != value else value
    return data
