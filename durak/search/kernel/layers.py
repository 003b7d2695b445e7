"""A network's arithmetic, in whole numbers so that every machine gets the same answer.

The features of a position each pick a row of `WIDE` weights. The rows are added, and a dense
layer turns the sum into a summary of `NARROW` numbers. A question about the position, such as a
move, adds rows of its own to the summary, and the last layer makes one number of that. Negative
sums are cut to 0 before each dense layer. Compiled code uses the twins in `layers.h`.

Here a row is one long integer with a lane of bits for each weight, so one `+` adds a whole row.
"""

from __future__ import annotations

import sys
from array import array
from functools import lru_cache
from operator import mul

from durak.search.kernel.constants import (
    LAST_LAYER,
    NARROW,
    NARROW_LAYER,
    QUESTION_LAYER,
    WIDE,
)


class Lanes:
    """Packs signed numbers into an integer, such that sums and multiples work lane by lane."""

    def __init__(self, kind: str, count: int) -> None:
        bits = 8 * array(kind).itemsize
        self._kind, self._bytes = kind, count * bits // 8
        self._signs = sum(1 << bits * (lane + 1) - 1 for lane in range(count))

    def pack(self, numbers: array[int]) -> int:
        return (int.from_bytes(numbers, sys.byteorder) ^ self._signs) - self._signs

    def unpack(self, packed: int) -> array[int]:
        lanes = packed + self._signs ^ self._signs
        return array(self._kind, lanes.to_bytes(self._bytes, sys.byteorder))


_WIDE, _NARROW, _PRODUCTS = Lanes("h", WIDE), Lanes("h", NARROW), Lanes("i", NARROW)


class Layers:
    def __init__(self, weights: bytes) -> None:
        numbers = array("h", weights)
        self.wide = [_WIDE.pack(numbers[at : at + WIDE]) for at in range(0, NARROW_LAYER, WIDE)]
        self.narrow = [
            _PRODUCTS.pack(array("i", numbers[NARROW_LAYER + lane : QUESTION_LAYER : WIDE]))
            for lane in range(WIDE)
        ]
        starts = range(QUESTION_LAYER, LAST_LAYER, NARROW)
        self.questions = [_NARROW.pack(numbers[at : at + NARROW]) for at in starts]
        self.last = numbers[LAST_LAYER:]


as_layers = lru_cache(maxsize=4)(Layers)
"""The caller must keep the weights alive."""


def summarise(layers: Layers, features: list[int], count: int, summary: list[int]) -> None:
    """Fill `summary`. `count` must be a multiple of four."""
    wide = _WIDE.unpack(sum(map(layers.wide.__getitem__, features[:count])))
    total = sum([lane * row for lane, row in zip(wide, layers.narrow, strict=True) if lane > 0])
    summary[:] = [product >> 8 for product in _PRODUCTS.unpack(total)]


def answer(layers: Layers, summary: list[int], features: list[int], count: int) -> int:
    """The output, times the square of `UNIT`."""
    asked = _NARROW.unpack(sum(map(layers.questions.__getitem__, features[:count])))
    narrow = [a + b if a + b > 0 else 0 for a, b in zip(summary, asked, strict=True)]
    total: int = sum(map(mul, narrow, layers.last))
    return total
