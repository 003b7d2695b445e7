"""The bots that other installed packages offer."""

from __future__ import annotations

from functools import cache

from durak.bots.levels import BUILT_IN


@cache
def plug_ins() -> dict[str, str]:
    """The installed entry points, by name. One that has a built-in's name is left out."""
    from importlib.metadata import entry_points

    points = entry_points(group="durak.bots")
    return {p.name: p.value for p in points if p.name.casefold() not in BUILT_IN}


def plug_in_called(name: str) -> str | None:
    """The plug-in's own name, for that name in any letter case."""
    if name in plug_ins():
        return name
    return next((other for other in plug_ins() if other.casefold() == name.casefold()), None)
