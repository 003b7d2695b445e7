"""The networks' weights, as trained by tools/training: a pair for duels, and one for more.

A file is a line of JSON that gives the layout, then the weights, compressed. Each is a 16-bit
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
TABLES = {
    **{name: size * constants.WIDE for name, size in constants.INPUT_SIZES.items()},
    "narrow layer": constants.NARROW * constants.WIDE,
    **{name: size * constants.NARROW for name, size in constants.QUESTION_SIZES.items()},
    "last layer": constants.NARROW,
}
"""The parts of one network in order, each with its number of weights."""
SCALES = [*constants.PHASE_ENDS, constants.WIDE, constants.NARROW, constants.UNIT, constants.POINTS]
LAYOUT = json.dumps({"scales": SCALES, "tables": TABLES}).encode()
_LOW, _HIGH = (0, 1) if sys.byteorder == "little" else (1, 0)


class Networks(NamedTuple):
    actor: bytes
    critic: bytes


def networks_for(rules: Rules) -> Networks:
    return read_networks(FOLDER / ("duel.bin" if rules.players == 2 else "multiplayer.bin"))


@cache
def read_networks(path: Path) -> Networks:
    layout, networks = read_any_layout(path)
    if layout != LAYOUT:
        raise StaleWeightsError(
            f"{path.name} does not have the networks' layout: "
            "train it again with python -m tools.training"
        )
    return networks


def read_any_layout(path: Path) -> tuple[bytes, Networks]:
    layout, _, compressed = path.read_bytes().partition(b"\n")
    stored = zlib.decompress(compressed)
    weights, half = bytearray(len(stored)), len(stored) // 2
    weights[_LOW::2], weights[_HIGH::2] = stored[:half], stored[half:]
    return layout, Networks(bytes(weights[:half]), bytes(weights[half:]))


def write_networks(path: Path, networks: Networks) -> None:
    weights = b"".join(networks)
    path.write_bytes(LAYOUT + b"\n" + zlib.compress(weights[_LOW::2] + weights[_HIGH::2], 9))
