"""The networks' weights, as trained by tools/training: a pair for duels, and one for more.

A file is a line with the version of the layout, then the weights, compressed. Each is a 16-bit
number, stored as all the low bytes and then all the high ones, which compresses better.
"""

from __future__ import annotations

import json
import sys
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

from durak.engine import Rules
from durak.search.fitted.weights import StaleWeightsError
from durak.search.kernel import constants

FOLDER = Path(__file__).parent
_SHAPE = [
    *(constants.INPUT_SIZES, constants.QUESTION_SIZES, constants.PHASE_ENDS),
    *(constants.WIDE, constants.NARROW, constants.UNIT, constants.POINTS),
]
LAYOUT = f"{zlib.crc32(json.dumps(_SHAPE).encode()):08x}"
_LOW, _HIGH = (0, 1) if sys.byteorder == "little" else (1, 0)


class Networks(NamedTuple):
    actor: bytes
    critic: bytes


def networks_for(rules: Rules) -> Networks:
    return read_networks(FOLDER / ("duel.bin" if rules.players == 2 else "multiplayer.bin"))


@cache
def read_networks(path: Path) -> Networks:
    layout, _, compressed = path.read_bytes().partition(b"\n")
    if layout != LAYOUT.encode():
        raise StaleWeightsError(
            f"{path.name} does not have the networks' layout, {LAYOUT}: "
            "train it again with python -m tools.training"
        )
    stored = zlib.decompress(compressed)
    weights, half = bytearray(len(stored)), len(stored) // 2
    weights[_LOW::2], weights[_HIGH::2] = stored[:half], stored[half:]
    return Networks(bytes(weights[:half]), bytes(weights[half:]))


def write_networks(path: Path, networks: Networks) -> None:
    weights = b"".join(networks)
    path.write_bytes(
        f"{LAYOUT}\n".encode() + zlib.compress(weights[_LOW::2] + weights[_HIGH::2], 9)
    )
