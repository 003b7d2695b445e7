"""Keep the player's keys from a plug-in that reads standard input."""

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
    """A pipe that stays empty. It is unbuffered, or a thread that read it would block exit."""
    silence, _ = os.pipe()
    return io.TextIOWrapper(io.FileIO(silence, closefd=False))


def keep_keyboard_from_plug_ins() -> int:
    """Replace standard input for good, and return the descriptor that Textual is to read."""
    keyboard, sys.stdin = 0, _silent_input()
    if sys.platform != "win32":  # there Textual reads the console, not a descriptor
        keyboard = os.dup(0)
        vars(sys)["__stdin__"] = os.fdopen(keyboard, closefd=False)
        os.dup2(sys.stdin.fileno(), 0)
    return keyboard
