"""The text mode as a program of its own: in pipes, and in a terminal."""

import os
import re
import subprocess
import sys

import pytest

from durak.engine import Problem
from durak.lines.table import TableDialogue
from tests.helpers import command
from tests.lines.talk import answers, talk
from tests.storage.games import stored
from tools import ROOT

TABLE = ("--players", "2", "--seed", "4")
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")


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


@posix
@pytest.mark.parametrize("how", ["ctrl+c", "ctrl+d", "SIGTERM"])
def test_in_a_terminal_it_writes_no_escape_sequence_and_every_exit_saves(how):
    from tools.terminal import Terminal

    with Terminal("--text", *TABLE) as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("7c\r")
        terminal.wait_until(lambda: len(re.findall(r"Enter .*\.", terminal.output)) == 2)
        terminal.process.terminate() if how == "SIGTERM" else terminal.send(how)
        assert terminal.wait_for_exit() == 0
    assert "\x1b" not in terminal.output and stored()[0].record.moves


@posix
def test_bytes_that_are_not_text_play_nothing_and_a_closed_terminal_ends_it():
    from tools.terminal import Terminal

    lines = [b"\xd1", b"7c\xd1", b"7\x1b[C", "рука".encode("cp1251")]
    with Terminal("--text", *TABLE, env={"LC_ALL": "C"}) as terminal:
        terminal.wait_for("Enter leads")
        os.write(terminal.master, b"\r".join([*lines, b""]))
        terminal.wait_until(lambda: terminal.output.count("cannot be read") == len(lines))
        terminal.hang_up()
        terminal.process.wait(15)
    assert not stored()[0].record.moves


@posix
def test_a_signal_that_reaches_another_thread_ends_it():
    from tools.terminal import Terminal

    script = str(ROOT / "tests" / "tui" / "signal_elsewhere.py")
    with Terminal("--text", *TABLE, program=(script,), env={"SIGNAL": "SIGINT"}) as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("ctrl+c")
        assert terminal.wait_for_exit() == 0


@posix
def test_a_second_signal_does_not_interrupt_the_last_save():
    script = """import signal, sys, durak.cli, durak.storage.saver as saver
close = saver.Saver.close
saver.Saver.close = lambda self: signal.raise_signal(signal.SIGHUP) or close(self)
sys.exit(durak.cli.main())"""
    line = [sys.executable, "-c", script, "--text", *TABLE]
    assert subprocess.run(line, input=b"", capture_output=True, cwd=ROOT).returncode == 0


def test_a_problem_is_said_and_the_game_goes_on(monkeypatch):
    def fail(_):
        raise Problem("not {when}", when="now")

    monkeypatch.setattr(TableDialogue, "do_undo", fail)
    refused, played = answers(talk(" ".join(TABLE), "undo", "7c"))
    assert (refused[0], "You lead seven of clubs." in played[0]) == ("Not now.", True)
