"""A plug-in that reads standard input must get no key."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO


@contextmanager
def no_keyboard() -> Iterator[None]:
    """While the block runs, whoever reads `sys.stdin` waits for ever."""
    keyboard, sys.stdin = sys.stdin, _silent_input()
    try:
        yield
    finally:
        sys.stdin = keyboard


@cache
def _silent_input() -> TextIO:
    """A pipe that never speaks. It has no buffer, in which a waiting thread would block exit."""
    silence, _ = os.pipe()
    return io.TextIOWrapper(io.FileIO(silence, closefd=False))


def keep_keyboard_from_plug_ins() -> int:
    """Returns the descriptor from which Textual will read keys."""
    keyboard, sys.stdin = 0, _silent_input()
    if sys.platform != "win32":  # there Textual reads the console, not a descriptor
        keyboard = os.dup(0)
        vars(sys)["__stdin__"] = os.fdopen(keyboard, closefd=False)
        os.dup2(sys.stdin.fileno(), 0)
    return keyboard
