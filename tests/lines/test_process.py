"""The text mode as a program of its own: in pipes, and in a terminal."""

import os
import re
import sys

import pytest

from tests.helpers import command
from tests.storage.games import stored

TABLE = ("--players", "2", "--seed", "4")


def test_it_plays_through_pipes_with_no_textual_and_saves_at_the_end_of_input():
    env = os.environ | {"TERM": "dumb", "PYTHONPROFILEIMPORTTIME": "1"}
    done = command(*TABLE, input=b"\xff\xfe\r\n7c\r\n", env=env, encoding=None)
    assert (done.returncode, b"durak.lines" in done.stderr, b"textual" in done.stderr) == (
        0,
        True,
        False,
    )
    assert b"You lead seven of clubs." in done.stdout
    assert str(stored()[0].record.moves[0].move) == "attack 7C"


def test_with_no_terminal_the_table_is_refused_and_the_text_mode_named():
    done = command(*TABLE, input="")
    assert (done.returncode, "--text" in done.stderr) == (1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
@pytest.mark.parametrize("how", ["ctrl+c", "ctrl+d", "SIGTERM"])
def test_in_a_terminal_it_writes_no_escape_sequence_and_every_exit_saves(how):
    from tools.terminal import Terminal

    with Terminal("--text", *TABLE) as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("7c\r")
        terminal.wait_until(lambda: len(re.findall(r"Enter .*\.", terminal.output)) == 2)
        terminal.settle(0.5)  # the line editor notices a signal only once it is reading
        terminal.process.terminate() if how == "SIGTERM" else terminal.send(how)
        assert terminal.wait_for_exit() == 0
    assert "\x1b" not in terminal.output and stored()[0].record.moves
