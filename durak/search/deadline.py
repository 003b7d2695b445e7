"""How a search is told that its time is up."""

from __future__ import annotations

from collections.abc import Callable

Expired = Callable[[], bool]
"""Says whether a search must stop and answer with what it has."""


def never() -> bool:
    return False
