"""The networks' weights, as trained by tools/training: a pair for duels, and one for more.

A file is a line of JSON that gives the layout, then the weights, compressed. Each is stored as
one byte, which names the nearest of 256 levels. That plays as well as the exact weights do.
"""

import json
import zlib
from array import array
from bisect import bisect
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from durak.engine import Rules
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
LEVELS = array("h", [5 * step + round(step**3 / 2000) for step in range(-128, 128)])
"""They are closest near 0, where nearly all the weights are."""
LAYOUT = json.dumps({"scales": SCALES, "tables": TABLES}).encode()


class StaleWeightsError(RuntimeError):
    """The weights were trained for another layout, in which their numbers meant other things."""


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
    stored, levels = zlib.decompress(compressed), LEVELS.tobytes()
    weights, half = bytearray(2 * len(stored)), len(stored)
    for byte in (0, 1):  # far quicker than to look up one weight at a time
        weights[byte::2] = stored.translate(levels[byte::2])
    return layout, Networks(bytes(weights[:half]), bytes(weights[half:]))


def write_networks(path: Path, networks: Networks) -> None:
    borders = [(low + high) / 2 for low, high in pairwise(LEVELS)]
    stored = bytes(bisect(borders, weight) for weight in array("h", b"".join(networks)))
    packer = zlib.compressobj(strategy=zlib.Z_RLE)
    path.write_bytes(LAYOUT + b"\n" + packer.compress(stored) + packer.flush())
