"""Keys that the reader ignores, though they were probably meant to count."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from durak.engine import Problem, excerpt
from durak.engine.problems import closest
from durak.records.starts import DEAL_FORMAT, POSITION_FORMAT, RULE_KEYS

_COMMON_KEYS = ("format", "rules", "names", "moves", "result")
_TOP_KEYS = {
    DEAL_FORMAT: (*_COMMON_KEYS, "dealer", "first_game", "hands", "talon", "trump_card"),
    POSITION_FORMAT: (*_COMMON_KEYS, "position"),
}
_INNER_KEYS = {
    "position": ("hands", "talon", "trumps", "leader", "known", "discarded"),
    "result": ("fools", "out"),
    "rules": RULE_KEYS,
}
MOST_KEYS_NAMED = 50


def find_slips(data: dict[str, Any]) -> Iterator[Problem]:
    """Warnings about unknown keys: any nested one, and a top-level one that looks mistyped."""
    is_position = data.get("format") == POSITION_FORMAT or (
        data.get("format") != DEAL_FORMAT and "position" in data
    )
    top_keys = _TOP_KEYS[POSITION_FORMAT if is_position else DEAL_FORMAT]
    parts = [part for part in _INNER_KEYS if part in top_keys]
    paths = {key: f"{part}.{key}" for part in parts for key in _INNER_KEYS[part]}
    paths |= {key: key for key in top_keys}
    of_other_format = (
        _TOP_KEYS[DEAL_FORMAT] if is_position else ("position", *_INNER_KEYS["position"])
    )

    strangers = [("", key) for key in data if key not in top_keys]
    for part in parts:
        if part != "rules" and isinstance(data.get(part), dict):  # an unknown rule is an error
            strangers += [(f"{part}.", key) for key in data[part] if key not in _INNER_KEYS[part]]
    if len(strangers) > MOST_KEYS_NAMED:
        yield Problem("unknown keys are ignored ({n} of them)", n=len(strangers))
        return
    for prefix, key in strangers:
        name, meant = excerpt(prefix + key), closest(key, [*paths, *of_other_format])
        if meant in paths:
            yield Problem("{key} is ignored; did you mean {word}?", key=name, word=paths[meant])
        elif meant:
            yield Problem("{key} is ignored: it is not a key of this format", key=name)
        elif prefix:
            yield Problem("{key} is ignored: there is no such key", key=name)
