"""The real program in a pseudo-terminal, with an emulated screen to read. POSIX only."""

import codecs
import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time

import pyte

KEYS = {
    "enter": "\r",
    "esc": "\x1b",
    "tab": "\t",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "end": "\x1b[F",
    "ctrl+c": "\x03",
    "ctrl+d": "\x04",
    "ctrl+q": "\x11",
}
# Run in the child before the program: make the terminal its controlling one.
_TAKE_TERMINAL = (
    "import fcntl, os, sys, termios; fcntl.ioctl(1, termios.TIOCSCTTY, 0);"
    "os.execv(sys.argv[1], sys.argv[1:])"
)


class Terminal:
    def __init__(
        self,
        *arguments,
        size=(80, 24),
        env=None,
        program=("-m", "durak"),
        stdin=None,
        controlling=True,
    ):
        self.master, self.slave = pty.openpty()
        self.screen = pyte.Screen(*size)
        self.output = ""
        self._stream = pyte.Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.resize(*size)
        self.modes_before = termios.tcgetattr(self.slave)
        prefix = [sys.executable, "-S", "-c", _TAKE_TERMINAL] if controlling else []
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.process = subprocess.Popen(
            [*prefix, sys.executable, *program, *arguments],
            stdin=stdin or self.slave,
            stdout=self.slave,
            stderr=self.slave,
            env={**inherited, **(env or {})},
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self.slave)
            self.master = None

    def resize(self, width, height):
        self.screen.resize(height, width)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", height, width, 0, 0))

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def send(self, key):
        os.write(self.master, KEYS.get(key, key).encode())

    def read(self, seconds):
        """Take in what arrives within `seconds`. False if nothing does."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        text = self._decoder.decode(os.read(self.master, 1 << 16))
        self.output += text
        self._stream.feed(text.replace("\x1b[>1u", "").replace("\x1b[<u", ""))
        return True

    def settle(self, quiet=0.25):
        while self.read(quiet):
            pass

    def press(self, *keys):
        for key in keys:
            self.send(key)
            self.read(0.5)
            self.settle()

    def wait_for(self, *wanted, seconds=30):
        """Wait until any of the texts is on screen."""
        deadline = time.monotonic() + seconds
        while not any(text in self.text for text in wanted):
            assert time.monotonic() < deadline, f"no {wanted} in:\n{self.text}"
            self.read(0.1)
        self.settle(0.05)

    def wait_for_exit(self, seconds=15):
        deadline = time.monotonic() + seconds
        while self.process.poll() is None:
            assert time.monotonic() < deadline, f"still running:\n{self.text}"
            self.read(0.02)
        self.settle(0.05)
        return self.process.returncode

    def is_restored(self):
        def last(on, off):
            return self.output.rfind(off) > self.output.rfind(on)

        return (
            termios.tcgetattr(self.master) == self.modes_before
            and last("\x1b[?1049h", "\x1b[?1049l")  # the alternate screen
            and last("\x1b[?25l", "\x1b[?25h")  # the cursor
            and last("\x1b[?1000h", "\x1b[?1000l")  # the mouse
        )
