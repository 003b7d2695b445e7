"""Sets of cards and whole moves as integers. Compiled code uses the twins in `bits.pxd`.

A card is a number from 0 (2♣) to 51 (A♠): four times its rank's place, plus its suit.
"""

from __future__ import annotations

from contextlib import nullcontext
from math import exp as exp
from math import sqrt as sqrt
from typing import Any

nogil = nullcontext()
"""Compiled, `with nogil` lets other threads run meanwhile."""

_CLUBS = 0x1111111111111


def bit(place: int) -> int:
    return 1 << place


def count(cards: int) -> int:
    return cards.bit_count()


def lowest(cards: int) -> int:
    return (cards & -cards).bit_length() - 1


def highest(cards: int) -> int:
    return cards.bit_length() - 1


def whole_suit(card: int) -> int:
    return _CLUBS << (card & 3)


def whole_rank(card: int) -> int:
    return 15 << (card & 60)


def whole_ranks(cards: int) -> int:
    """Every card that shares a rank with one of `cards`."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS) * 15


def paired(cards: int) -> int:
    """Those of `cards` that share their rank with another."""
    a, b, c, d = cards, cards >> 1, cards >> 2, cards >> 3
    return cards & ((a & b | c & d | (a | b) & (c | d)) & _CLUBS) * 15


def make_move(kind: int, cards: int, target: int) -> int:
    return kind << 60 | target << 52 | cards


def kind_of(move: int) -> int:
    return move >> 60


def cards_of(move: int) -> int:
    return move & (1 << 52) - 1


def target_of(move: int) -> int:
    return move >> 52 & 63


def scramble(number: int) -> int:
    """Mix 64 bits well enough for hashing and for dealing (SplitMix64)."""
    number = (number + 0x9E3779B97F4A7C15) % 2**64
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    number = (number ^ number >> 27) * 0x94D049BB133111EB % 2**64
    return number ^ number >> 31


def as_words(memory: bytearray) -> memoryview[int]:
    """The memory as an array of 64-bit numbers. The caller must keep `memory` alive."""
    return memoryview(memory).cast("Q")


def as_ints(memory: bytearray) -> memoryview[int]:
    return memoryview(memory).cast("i")


def as_doubles(memory: bytearray) -> memoryview[float]:
    return memoryview(memory).cast("d")


def zeros(length: int) -> list[Any]:
    """The start of an array of numbers."""
    return [0] * length
