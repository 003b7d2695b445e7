"""The standard streams, which may be closed, broken, or in an encoding with no suits."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from durak.engine import Suit
from durak.text.words import SUIT_SIGNS

_PLAIN_SIGNS = {
    **dict(zip(SUIT_SIGNS, map(str, Suit), strict=True)),
    **dict.fromkeys("–—−·", "-"),
    **dict.fromkeys("«»“”„", '"'),
    **dict.fromkeys("‘’", "'"),
    "×": "x",
    "→": "->",
    "±": "+-",
    "\ufe0e": "",
    "\ufe0f": "",
}
_PLAIN = "durak-plain"


def prepare_streams() -> None:
    """Open any standard stream that is closed, and let any character be printed in any encoding."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            # Left closed, the descriptor would go to the next file opened, such as the database.
            _point_at_nothing(number)
            mode = "w" if number else "r"
            setattr(sys, name, os.fdopen(number, mode, encoding="utf-8", closefd=False))
    codecs.register_error(_PLAIN, _plain_spelling)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_PLAIN)


def can_write(stream: TextIO, text: str) -> bool:
    try:
        text.encode(stream.encoding or "utf-8")
    except UnicodeEncodeError:
        return False
    return True


def is_closed_pipe(error: OSError) -> bool:
    """Whether a write failed because its reader has gone. Windows reports that as EINVAL."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def flush_or_abandon(stream: TextIO) -> None:
    """Flush the stream. If that fails, drop what it holds, or Python would fail again at exit."""
    try:
        stream.flush()
    except OSError:
        _point_at_nothing(stream.fileno())


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each step. The bar is on stderr, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    if not (console.is_terminal and console.file.isatty()):
        yield lambda: None  # even when disabled, an older Rich prints an empty line
        return
    with Progress(console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=total)
        yield lambda: bar.advance(task)


def _point_at_nothing(descriptor: int) -> None:
    nothing = os.open(os.devnull, os.O_RDWR)
    if nothing != descriptor:
        os.dup2(nothing, descriptor)
        os.close(nothing)
    os.set_inheritable(descriptor, True)


def _plain_spelling(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_plain_sign, error.object[error.start : error.end])), error.end


def _plain_sign(sign: str) -> str:
    if sign in _PLAIN_SIGNS:
        return _PLAIN_SIGNS[sign]
    return unicodedata.normalize("NFKD", sign).encode("ascii", "ignore").decode() or "?"
