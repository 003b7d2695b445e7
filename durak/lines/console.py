"""Lines out and lines in.

Lines are edited by the terminal itself. Python's `readline` is often libedit, which drops what it
cannot decode, and spins for ever once the terminal has closed.
"""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from queue import SimpleQueue
from select import select

from durak.play.commands import Refused
from durak.text import tr
from durak.text.spoken import spoken
from durak.text.words import printable

SIGNAL_CHECK_SECONDS = 0.1
_NOT_TEXT = re.compile("[\x1b\ufffd]")
"""The start of an arrow key's escape sequence, or what replaced bytes that could not be decoded."""


class Console:
    """The text mode's input and output. It spells cards out, and queues notices from any thread."""

    def __init__(self) -> None:
        self._notices: SimpleQueue[str] = SimpleQueue()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        self._said: list[str] = []
        self.is_closed = False
        """Once this is set, the input counts as ended."""

    def say(self, *lines: str) -> None:
        for line in filter(None, lines):
            words = printable(spoken(line))
            print(words[:1].upper() + words[1:])
            self._said.append(line)

    @contextmanager
    def recording(self) -> Iterator[list[str]]:
        """A list that gains each line said inside the block."""
        self._said = []
        yield self._said
        self._said = []

    def note(self, notice: str) -> None:
        """Have something said before the next question. Any thread may call this."""
        self._notices.put(notice)

    def say_notices(self) -> None:
        while not self._notices.empty():
            self.say(self._notices.get())

    def ask(self, question: str) -> str:
        """Say the question and return the line that is typed.

        Raises `EOFError` at the end of input, and `Refused` if the line is not text.
        """
        self.say_notices()
        self.say(question)
        sys.stdout.flush()
        if not (line := self._read_line()):
            raise EOFError
        if _NOT_TEXT.search(line):
            raise Refused(tr("That line has a key or a character that cannot be read."))
        return line.rstrip("\r\n")

    def _read_line(self) -> str:
        """The next line, or an empty string at the end of input."""
        buffer = getattr(sys.stdin, "buffer", None)
        if sys.platform == "win32" or not isinstance(buffer, io.BufferedReader):
            return sys.stdin.readline()
        # A blocked read would miss a signal that came just before it, or went to another thread.
        while not self.is_closed:
            buffer.raw.read(0)  # stops a job that `bg` woke, before it can race the shell for keys
            if select([buffer], [], [], SIGNAL_CHECK_SECONDS)[0]:
                line: bytes = buffer.raw.readline()  # `select` cannot see what a buffer holds
                return line.decode(sys.stdin.encoding, errors="replace")
        return ""
