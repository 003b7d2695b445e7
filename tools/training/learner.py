"""One network as it is being trained. The descent itself is in C, so this needs GCC or Clang."""

from __future__ import annotations

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from durak.search.kernel import Notebook, constants
from durak.search.kernel.constants import (
    LAST_LAYER,
    NARROW_LAYER,
    NETWORK_SIZE,
    QUESTION_LAYER,
    UNIT,
    WIDE,
)

BATCH = 2048
DECAY = 0.02
STEP = 6
State = NDArray[np.float32]


def fresh_state(rng: np.random.Generator) -> State:
    """The weights and the optimiser's three arrays, as descend.c expects them."""
    memory = np.zeros(4 * NETWORK_SIZE + 16, np.float32)
    start = -memory.ctypes.data % 64 // 4
    state = memory[start : start + 4 * NETWORK_SIZE].reshape(4, NETWORK_SIZE)
    state[0] = rng.normal(0, 0.02, NETWORK_SIZE)
    state[0, :WIDE] = 0  # the row of "nothing"
    state[0, NARROW_LAYER:QUESTION_LAYER] *= 6
    state[0, LAST_LAYER:] *= 8
    return state


def rounded(state: State) -> bytes:
    """The weights as the kernel takes them."""
    return bytes(np.rint(state[0] * UNIT).astype(np.int16).tobytes())


def coarse(weights: bytes) -> bytes:
    """The same with the large layers rounded further, which plays as well and compresses better."""
    numbers = np.frombuffer(weights, np.int16).copy()
    for layer in (numbers[:NARROW_LAYER], numbers[QUESTION_LAYER:LAST_LAYER]):
        layer[:] = np.rint(layer / STEP) * STEP
    return bytes(numbers.tobytes())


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
