"""The real program in a pseudo-terminal, with an emulated screen to read. POSIX only."""

import codecs
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from typing import IO, Self

import pyte

KEYS = {
    "enter": "\r",
    "escape": "\x1b",
    "backspace": "\x7f",
    "delete": "\x1b[3~",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "shift+tab": "\x1b[Z",
    "f1": "\x1bOP",
    "tab": "\t",
    "space": " ",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "ctrl+c": "\x03",
    "ctrl+d": "\x04",
    "ctrl+q": "\x11",
}
PATIENCE_SECONDS = 60
# Run in the child before the program: make the terminal its controlling one.
_TAKE_TERMINAL = (
    "import fcntl, os, sys, termios; fcntl.ioctl(1, termios.TIOCSCTTY, 0);"
    "os.execv(sys.argv[1], sys.argv[1:])"
)
_KITTY_MODES = re.compile(r"\x1b\[[<>]\d*u")  # which pyte would print


def _flowed(text: str) -> str:
    return " ".join(text.split())


class Terminal:
    def __init__(
        self,
        *arguments: str,
        size: tuple[int, int] = (80, 24),
        env: Mapping[str, str] | None = None,
        program: Sequence[str] = ("-m", "durak"),
        stdin: IO[str] | None = None,
        controlling: bool = True,
    ) -> None:
        self.master, slave = pty.openpty()
        self._ends = ExitStack()
        for end in (slave, self.master):
            self._ends.callback(os.close, end)
        self.screen = pyte.Screen(*size)
        self.output = ""
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.resize(*size)
        self.modes_before = termios.tcgetattr(slave)
        prefix = [sys.executable, "-S", "-c", _TAKE_TERMINAL] if controlling else []
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*prefix, sys.executable, *program, *arguments],
            stdin=stdin or slave,
            stdout=slave,
            stderr=slave,
            env={**inherited, **(env or {})},
            start_new_session=True,
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self) -> None:
        self._ends.close()

    def resize(self, width: int, height: int) -> None:
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    @property
    def text(self) -> str:
        return "\n".join(self.screen.display)

    def send(self, key: str) -> None:
        os.write(self.master, KEYS.get(key, key).encode())

    def read(self, seconds: float) -> bool:
        """Take in what arrives within `seconds`. False if nothing does."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        self.show(os.read(self.master, 1 << 16))
        return True

    def show(self, data: bytes) -> None:
        text = self._decoder.decode(data)
        self.output += text
        self._stream.feed(_KITTY_MODES.sub("", text))

    def settle(self, quiet: float = 0.25) -> None:
        """For pictures and benchmarks. A test waits for what it expects instead."""
        while self.read(quiet):
            pass

    def press(self, *keys: str) -> None:
        for key in keys:
            self.send(key)
            self.read(0.5)
            self.settle()

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, f"still waiting, at:\n{self.text}"
            self.read(0.05)
        self.settle(0)

    def wait_for(self, *wanted: str) -> None:
        """Wait until any of the texts is on screen, even if a line ends in the middle of it."""
        self.wait_until(lambda: any(_flowed(text) in _flowed(self.text) for text in wanted))

    def wait_for_exit(self) -> int:
        self.wait_until(lambda: self.process.poll() is not None)
        return self.process.returncode

    def is_restored(self) -> bool:
        def last(on: str, off: str) -> bool:
            return self.output.rfind(off) > self.output.rfind(on)

        return (
            termios.tcgetattr(self.master) == self.modes_before
            and last("\x1b[?1049h", "\x1b[?1049l")  # the alternate screen
            and last("\x1b[?25l", "\x1b[?25h")  # the cursor
            and last("\x1b[?1000h", "\x1b[?1000l")  # the mouse
        )
