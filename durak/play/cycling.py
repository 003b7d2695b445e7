"""Stepping round a list of values, as an arrow key does."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def cycled(values: Sequence[T], value: T, by: int) -> T:
    """The value so many places on, going round. From one that is not listed, the first."""
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]
