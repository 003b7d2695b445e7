"""A plug-in that reads standard input must get no key."""

from __future__ import annotations

import io
import os
import sys
from typing import TextIO


def silent_input() -> TextIO:
    """A pipe that never speaks. It has no buffer, in which a waiting thread would block exit."""
    silence, _ = os.pipe()
    return io.TextIOWrapper(io.FileIO(silence, closefd=False))


def keep_keyboard_from_plug_ins() -> int:
    """Returns the descriptor from which Textual will read keys."""
    keyboard, sys.stdin = 0, silent_input()
    if sys.platform != "win32":  # there Textual reads the console, not a descriptor
        keyboard = os.dup(0)
        vars(sys)["__stdin__"] = os.fdopen(keyboard, closefd=False)
        os.dup2(sys.stdin.fileno(), 0)
    return keyboard
