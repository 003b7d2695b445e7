"""One network as it is being trained. The descent itself is in C, so this needs GCC or Clang."""

import ctypes
import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from durak.search.fitted.networks import SCALES, TABLES
from durak.search.kernel import Notebook, constants
from durak.search.kernel.constants import (
    INPUT_SIZES,
    LAST_LAYER,
    NARROW,
    NARROW_LAYER,
    NETWORK_SIZE,
    QUESTION_LAYER,
    UNIT,
    WIDE,
)

BATCH = 2048
DECAY = 0.05
State = NDArray[np.float32]


def fresh_state(rng: np.random.Generator) -> State:
    """The weights and three more arrays, as descend.c expects them."""
    memory = np.zeros(4 * NETWORK_SIZE + 16, np.float32)
    start = -memory.ctypes.data % 64 // 4
    state = memory[start : start + 4 * NETWORK_SIZE].reshape(4, NETWORK_SIZE)
    state[0] = rng.normal(0, 0.02, NETWORK_SIZE)
    state[0, :WIDE] = 0  # the row of "nothing"
    state[0, NARROW_LAYER:QUESTION_LAYER] *= 6
    state[0, LAST_LAYER:] *= 8
    return state


def carry_over(state: State, layout: bytes, weights: bytes) -> None:
    """Start from each of these weights' tables that still has its name and its number of rows.

    The others start at 0. If the narrow layer has grown, its new units start at random, and the
    last layer at first gives them no weight.
    """
    stored = json.loads(layout)
    *scales, narrow, unit, points = stored["scales"]
    if [*scales, NARROW, unit, points] != SCALES or narrow > NARROW:
        raise SystemExit("The networks have changed their shape, so train them from nothing.")
    old = _by_table(np.frombuffer(weights, np.int16).astype(np.float32), stored["tables"])
    for name, table in _by_table(state[0], TABLES).items():
        kept = old.get(name, table[:0]) / UNIT
        if name == "narrow layer":
            table[: len(kept)] = kept
        else:
            width, old_width = (WIDE, WIDE) if name in INPUT_SIZES else (NARROW, narrow)
            table[:] = 0
            if len(kept) * width == len(table) * old_width:
                table.reshape(-1, width)[:, :old_width] = kept.reshape(-1, old_width)


def _by_table(weights: State, tables: dict[str, int]) -> dict[str, State]:
    ends = np.cumsum(list(tables.values()))
    return dict(zip(tables, np.split(weights, ends[:-1]), strict=True))


def rounded(state: State) -> bytes:
    """The weights as the kernel takes them."""
    return bytes(np.rint(state[0] * UNIT).astype(np.int16).tobytes())


def learn(
    state: State, notebook: Notebook, is_actor: bool, rate: float, rng: np.random.Generator
) -> float:
    """Go through the lessons once, in a random order. Returns the root of the mean square error."""
    numbers = np.frombuffer(notebook.memory, np.int32)
    starts = np.empty(notebook.length // 8, np.int32)
    lessons = _library().find_lessons(numbers.ctypes, notebook.length, starts.ctypes)
    rng.shuffle(starts[:lessons])
    arrays = state.ctypes, numbers.ctypes, starts.ctypes
    rates = ctypes.c_float(rate), ctypes.c_float(DECAY)
    return float(_library().descend(*arrays, lessons, is_actor, BATCH, *rates) ** 0.5)


@cache
def _library() -> ctypes.CDLL:
    shape = [f"-D{name}={value}" for name, value in vars(constants).items() if type(value) is int]
    flags = ["-O3", "-march=native", "-ffast-math", "-shared", "-fPIC"]
    with tempfile.TemporaryDirectory() as folder:
        built, source = Path(folder, "descend.so"), Path(__file__).with_name("descend.c")
        subprocess.run(["cc", *flags, *shape, source, "-o", built, "-lm"], check=True)
        library = ctypes.CDLL(str(built))
    library.descend.restype = ctypes.c_float
    return library
