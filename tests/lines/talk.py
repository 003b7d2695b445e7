"""Play the text mode in this process, and get its transcript."""

import io
import re
import sys
from contextlib import redirect_stdout
from unittest.mock import patch

from durak import Record
from durak.cli import main
from durak.records.codes import write_code

NOT_FOR_THE_EAR = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f♣♦♥♠\u2500-\u259f]")


class Typist(io.StringIO):
    """Each line that is read is echoed after "> ". A line may be a function of the transcript."""

    def __init__(self, lines):
        super().__init__()
        self._lines = iter(lines)

    def readline(self, *_):
        line = next(self._lines, None)
        line = line(sys.stdout.getvalue()) if callable(line) else line
        if line is None:
            return ""
        assert "Enter" in sys.stdout.getvalue().splitlines()[-1]
        print(f"> {line[:50]!a}" if NOT_FOR_THE_EAR.search(line) else f"> {line[:50]}".rstrip())
        return line + "\n"


def talk(arguments, *lines):
    """The transcript. `arguments` is a command line, or a game to play on against greedy."""
    if not isinstance(arguments, str):
        code = write_code(Record.from_game(arguments))
        arguments = f"--from {code} --seat {arguments.to_move} --bots greedy --seed 1"
    with (
        redirect_stdout(io.StringIO()) as out,
        patch("sys.stdin", Typist(lines)),
        patch("signal.signal"),
    ):
        assert main([*arguments.split(), "--text"]) == 0
    transcript = out.getvalue().splitlines()
    assert not NOT_FOR_THE_EAR.search("".join(line for line in transcript if line[:1] != ">"))
    return transcript


def answers(transcript):
    """For each line that was typed, the lines that came back."""
    return [turn.splitlines()[1:] for turn in "\n".join(transcript).split("\n>")[1:]]


def enter_until(words, most=400):
    """Empty lines, until these words have been said."""
    return [lambda said: None if words in said else ""] * most
