"""Streams that are closed, broken, full or narrow."""

import errno
import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from durak import Record
from durak.cli import check, main, streams
from durak.records.codes import write_code
from tests.helpers import CASES, command, ending, play
from tools import ROOT

FIVE = str(CASES / "five-players.json")
ENDING = write_code(Record.from_game(play(ending("7C 9S KC", "8C 10D QS"), "attack 7C")))
"""The coach is quick here, as nothing is hidden."""
posix = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def shell(line):
    script = f'durak() {{ "$0" -m durak "$@"; }}; {line}'
    arguments = ["sh", "-c", script, sys.executable, FIVE]
    return subprocess.run(arguments, capture_output=True, text=True, cwd=ROOT)


def printed(encoding, *arguments):
    done = command(*arguments, env={**os.environ, "PYTHONIOENCODING": encoding}, encoding=encoding)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("encoding", "language", "word"),
    [("cp1252", "en", "Cover with"), ("ascii", "ru", "Cover with"), ("cp1251", "ru", "Бейте")],
)
def test_suits_fall_back_to_letters_and_russian_to_english(encoding, language, word):
    plain = printed("utf-8", "hint", ENDING, "--lang", "ru" if word == "Бейте" else "en")
    narrow = printed(encoding, "hint", ENDING, "--lang", language)
    assert "?" not in narrow
    assert word in narrow
    assert set(plain) & set("♣♦♥♠")
    assert narrow.split()[:4] == plain.translate(str.maketrans("♣♦♥♠", "CDHS")).split()[:4]


def test_json_is_the_same_in_any_encoding():
    reports = [json.loads(printed(name, "hint", ENDING, "--json")) for name in ("ascii", "utf-8")]
    assert reports[0] == reports[1]


@posix
@pytest.mark.parametrize(
    ("line", "status", "error"),
    [
        ('durak check "$1" >&-', 0, ""),
        ("durak arena --bots greedy,greedy --games 4 --jobs 2 --records - <&- >&- 2>&-", 0, ""),
        ("durak check - <&-", 1, "no record"),
        ("durak check nowhere 2>&-", 1, ""),
        ("durak check nowhere 2>/dev/full", 1, ""),
        ("durak --nonsense 2>/dev/full", 2, ""),
        ('durak check "$1" >/dev/full', 1, "No space left"),
        ("durak --version >/dev/full", 1, "No space left"),
        ("durak arena --bots greedy,greedy --games 999999 --records - | head -c 0", 0, ""),
    ],
)
def test_a_stream_that_fails_gives_a_quiet_exit_or_a_short_error(line, status, error):
    done = shell(line)
    assert (done.returncode, done.stdout) == (status, "")
    assert error in done.stderr
    assert len(done.stderr.splitlines()) == (1 if error else 0)


def test_a_pipe_that_nobody_reads_gives_a_quiet_exit():
    reader, writer = os.pipe()
    os.close(reader)
    line = [sys.executable, "-m", "durak", "check", FIVE]
    done = subprocess.run(line, stdout=writer, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("platform", "error", "is_closed"),
    [
        ("win32", OSError(errno.EINVAL, "Invalid argument"), True),
        ("win32", OSError(errno.EPIPE, "Broken pipe"), True),
        ("win32", OSError(errno.EINVAL, "Invalid argument", "a?b.json"), False),
        ("win32", OSError(errno.ENOSPC, "No space left"), False),
        ("linux", OSError(errno.EINVAL, "Invalid argument"), False),
    ],
)
def test_windows_has_its_own_error_for_a_closed_pipe(platform, error, is_closed, monkeypatch):
    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform=platform))
    assert streams.is_closed_pipe(error) == is_closed


@pytest.mark.skipif(sys.flags.dev_mode, reason="development mode shows the traceback")
def test_a_crash_is_one_line_and_a_failure(monkeypatch, capsys):
    monkeypatch.setattr(check, "read_records", None)
    assert main(["check", FIVE]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "TypeError" in line
    assert "check.py, line" in line


def test_ctrl_c_is_a_quiet_exit_with_its_own_status(monkeypatch, capsys):
    def interrupt(path):
        raise KeyboardInterrupt

    monkeypatch.setattr(check, "read_records", interrupt)
    assert (main(["check", FIVE]), *capsys.readouterr()) == (130, "", "")


@posix
def test_a_review_shows_progress_only_on_a_terminal():
    ours, theirs = os.openpty()
    line = [sys.executable, "-m", "durak", "review", ENDING, "--json"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=theirs, cwd=ROOT) as process:
        os.close(theirs)
        shown = b""
        while b"Reviewing" not in shown:
            shown += os.read(ours, 1000)
        report = process.communicate()[0].decode()
    os.close(ours)
    quiet = command("review", ENDING, "--json")
    assert (quiet.stdout, quiet.stderr) == (report, "")
