"""The values of a JSON object, each of the kind that it should be."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any, TypeVar

from durak.engine import Problem, excerpt

T = TypeVar("T")

REPEATED = object()
"""Stands for a key that was given twice, with different values."""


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
