"""How a search is told that its time is up."""

from __future__ import annotations

from collections.abc import Callable

from durak.search.kernel import COMPILED

NODES_A_SLICE = 100_000 if COMPILED else 600
"""The work between two looks at the clock: about a fiftieth of a second."""

Expired = Callable[[], bool]
"""Says whether a search must stop and answer with what it has."""


def never() -> bool:
    return False
