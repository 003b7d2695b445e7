"""The bots that other installed packages offer."""

from __future__ import annotations

from functools import cache

FIRST_BUILT_INS = ("random", "greedy", "tactician", "counter", "master")
"""Only these come before a plug-in of the same name, so a new built-in never displaces one."""


@cache
def plug_ins() -> dict[str, str]:
    """The installed entry points, by name."""
    from importlib.metadata import entry_points

    points = entry_points(group="durak.bots")
    return {p.name: p.value for p in points if p.name.casefold() not in FIRST_BUILT_INS}


def plug_in_called(name: str) -> str | None:
    """The plug-in's own name, for that name in any letter case."""
    folded = name.casefold()
    if folded in FIRST_BUILT_INS:
        return None
    if name in plug_ins():
        return name
    return next((other for other in plug_ins() if other.casefold() == folded), None)
