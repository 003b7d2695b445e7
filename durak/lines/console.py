"""Lines out and lines in."""

from __future__ import annotations

import io
import sys
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue

from durak.text.spoken import spoken
from durak.text.words import printable


class Console:
    def __init__(self) -> None:
        self._notices: SimpleQueue[str] = SimpleQueue()
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin.isatty():
            with suppress(ImportError):  # Windows has none, and its console edits lines itself
                import_module("readline")

    def say(self, *lines: str) -> None:
        for line in filter(None, lines):
            words = printable(spoken(line))
            print(words[:1].upper() + words[1:])

    def note(self, notice: str) -> None:
        """Have something said before the next question. Any thread may call this."""
        self._notices.put(notice)

    def say_notices(self) -> None:
        while not self._notices.empty():
            self.say(self._notices.get())

    def ask(self, question: str) -> str:
        """Raises `EOFError` at the end of input."""
        self.say_notices()
        self.say(question)
        sys.stdout.flush()
        return input()
