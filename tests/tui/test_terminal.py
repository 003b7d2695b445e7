"""The real program in a pseudo-terminal."""

import os
import re
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from durak.storage import games_file

if sys.platform == "win32":
    pytest.skip("needs a POSIX terminal", allow_module_level=True)

from durak import Record
from tests.helpers import CASES, ROOT, command, dealt, faulty
from tests.storage.games import stored
from tools.terminal import Terminal

TABLE = ("--players", "3", "--seed", "1", "--speed", "instant")


@pytest.fixture
def my_lead(tmp_path):
    path = tmp_path / "lead.json"
    path.write_text(Record.from_game(dealt("6C", ""), ["You", "Anton"]).to_json())
    return str(path)


@pytest.mark.parametrize("how", ["ctrl+q", "ctrl+c", "ctrl+d", "SIGTERM", "SIGHUP", "SIGINT"])
def test_it_stops_and_restores_the_terminal_even_while_a_bot_thinks(how, my_lead):
    with Terminal("--from", my_lead, "--bots", faulty("Sleeps"), "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("enter")
        terminal.wait_for("You lead")
        if how.startswith("SIG"):
            terminal.process.send_signal(getattr(signal, how))
        else:
            terminal.send(how)
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored()
        assert "Traceback" not in terminal.output


@pytest.mark.parametrize("controlling", [True, False], ids=["with SIGHUP", "end of input alone"])
def test_it_stops_when_the_terminal_closes(controlling):
    with Terminal(*TABLE, controlling=controlling) as terminal:
        terminal.wait_for("Enter")
        terminal.hang_up()
        assert terminal.process.wait(15) == 0


def test_after_kill_9_the_same_position_is_offered_and_resumed(my_lead):
    with Terminal("--from", my_lead, "--bots", "greedy", "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads 6♣")
        terminal.send("enter")
        terminal.wait_until(lambda: "Anton covers 6♣" in terminal.text and "Enter" in terminal.text)
        before = terminal.text
        terminal.wait_until(lambda: len(stored()[0].record.moves) == 4)
    with Terminal("--resume") as terminal:
        terminal.wait_until(lambda: terminal.text == before)
    with Terminal() as terminal:
        terminal.wait_for("Resume the game")
        terminal.send("enter")
        terminal.wait_until(lambda: terminal.text == before)


def test_it_follows_the_window_and_takes_clicks(my_lead):
    with Terminal("--from", my_lead, "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads 6♣")
        terminal.resize(50, 12)
        terminal.wait_for("too small: 50x12")
        terminal.resize(140, 45)
        terminal.wait_for("╭─ g log")  # a large window has panels
        y, line = [row for row in enumerate(terminal.screen.display) if "6♣" in row[1]][-1]
        place = f"{line.index('6♣') + 1};{y + 1}"
        terminal.send(f"\x1b[<0;{place}M\x1b[<0;{place}m")
        terminal.wait_for("Anton covers 6♣")


def test_a_record_on_standard_input_leaves_the_keyboard_working():
    with (
        (CASES / "five-players.json").open() as file,
        Terminal("--from", "-", "--seat", "2", stdin=file) as terminal,
    ):
        terminal.wait_for("Enter leads 8♦")
        terminal.send("ctrl+q")
        assert terminal.wait_for_exit() == 0


def test_ascii_and_no_color():
    with Terminal(*TABLE, "--ascii", env={"NO_COLOR": "1"}) as terminal:
        terminal.wait_for("Enter")
        codes = {
            int(code)
            for style in re.findall(r"\x1b\[([\d;]+)m", terminal.output)
            for code in style.split(";")
        }
        assert terminal.output.isascii()
        assert codes <= {0, 1, 4, 7, 39, 49}


def test_sixteen_colours_use_no_others():
    with Terminal(*TABLE, env={"TERM": "xterm", "COLORTERM": ""}) as terminal:
        terminal.wait_for("Enter")
        assert re.search(r"[\[;]42m", terminal.output)
        assert not re.search(r"[34]8;[25];", terminal.output)


def test_with_no_terminal_it_says_so():
    done = command(input="")
    assert (done.returncode, done.stdout) == (1, "")
    assert "needs a terminal" in done.stderr


@pytest.mark.parametrize(
    "junk",
    [b"\xff", b"\xe9", b"\xf0\x9f", b"\x1b[M \xc8\xa5", b"\x1b[M#\xe0!", b"\x1b[57441;2u"],
    ids=lambda junk: junk.hex(),
)
def test_bytes_that_are_no_key_are_ignored_and_swallow_none(my_lead, junk):
    with Terminal("--from", my_lead, "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads 6♣")
        os.write(terminal.master, junk + b"\r")
        terminal.wait_for("Anton covers 6♣")


def test_an_escape_sequence_that_makes_no_sense_is_survived(my_lead):
    with Terminal("--from", my_lead) as terminal:
        terminal.wait_for("Enter leads 6♣")
        terminal.send("\x1b[97:65;2u")
        terminal.wait_until(lambda: terminal.send("g") or "Game log" in terminal.text)


@pytest.mark.parametrize("question_mark", ["\x1b[47;2;63u", "\x1b[47;2u"])
def test_the_kitty_protocol_opens_help_and_quits_in_the_russian_layout(question_mark):
    with Terminal(*TABLE) as terminal:
        terminal.wait_for("Enter")
        terminal.send(question_mark)
        terminal.wait_for("x principles")  # the footer of Help
        terminal.send(f"\x1b[{ord('в')};5u")
        assert terminal.wait_for_exit() == 0


def test_a_crash_on_the_input_thread_is_a_failure():
    script = """import sys, durak.cli, durak.tui.terminal.driver
durak.tui.terminal.driver._Decoder.decode = lambda *_, **__: {}[0]
sys.exit(durak.cli.main())"""
    with Terminal(*TABLE, program=("-c", script)) as terminal:
        terminal.wait_for("Enter")
        terminal.send("x")
        assert terminal.wait_for_exit() == 1


@pytest.mark.parametrize(
    "broken", ["turn = property(lambda _: 1 / 0)", "title = property(lambda _: 1 / 0)"]
)
def test_a_crash_in_a_worker_or_a_paint_is_one_line_that_names_our_file(broken):
    script = f"""import sys, durak.cli, durak.play.table
durak.play.table.Table.{broken}
sys.exit(durak.cli.main())"""
    with Terminal(*TABLE, program=("-c", script)) as terminal:
        assert terminal.wait_for_exit() == 1
    fault = r"a fault in the program: ZeroDivisionError.*/durak/tui/\S+\.py, line \d+"
    assert re.search(fault, terminal.output)
    assert "Traceback" not in terminal.output


def with_signal_elsewhere(name):
    script = ROOT / "tests" / "tui" / "signal_elsewhere.py"
    return {"program": (str(script),), "env": {"SIGNAL": name}}


def test_it_stops_on_a_signal_that_reaches_another_thread():
    with Terminal(*TABLE, **with_signal_elsewhere("SIGTERM")) as terminal:
        terminal.wait_for("^q quit")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert terminal.is_restored()


def test_it_follows_the_window_on_a_signal_that_reaches_another_thread():
    with Terminal(*TABLE, **with_signal_elsewhere("SIGWINCH")) as terminal:
        terminal.wait_for("^q quit")
        terminal.resize(50, 12)
        terminal.wait_for("too small: 50x12")


@pytest.mark.parametrize(
    "how", [{}, with_signal_elsewhere("SIGCONT")], ids=["any thread", "another thread"]
)
def test_ctrl_z_suspends_and_the_table_comes_back(how):
    with Terminal(*TABLE, **how) as terminal:
        terminal.wait_for("^q quit")
        terminal.send("\x1a")
        terminal.wait_until(terminal.is_restored)
        assert os.WIFSTOPPED(os.waitpid(terminal.process.pid, os.WUNTRACED)[1])
        terminal.screen.reset()
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for("^q quit")
        terminal.send("?")
        terminal.wait_for("x principles")  # the footer of Help


UNDER_A_PARENT = (
    "-c",
    "import subprocess, sys; subprocess.run([sys.executable, '-m', 'durak', *sys.argv[1:]])",
)
"""As `uv run` starts it."""


def test_ctrl_z_stops_the_parent_too_so_that_the_shell_gets_the_terminal():
    with Terminal(*TABLE, program=UNDER_A_PARENT) as terminal:
        parent = terminal.process.pid
        terminal.wait_for("^q quit")
        terminal.send("\x1a")
        terminal.wait_until(lambda: os.waitpid(parent, os.WUNTRACED | os.WNOHANG)[0])
        assert terminal.is_restored()
        terminal.screen.reset()
        os.killpg(parent, signal.SIGCONT)
        terminal.wait_for("^q quit")
        terminal.send("ctrl+q")
        assert (terminal.wait_for_exit(), terminal.is_restored()) == (0, True)


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_a_terminal_with_no_suits_gets_ascii(encoding):
    with Terminal(*TABLE, env={"PYTHONIOENCODING": encoding}) as terminal:
        terminal.wait_for("<> choose")
        assert terminal.output.isascii() and terminal.text.count("?") == 1


@pytest.mark.parametrize("call", ["input()", "os.read(0, 9)", "sys.stdin.buffer.read(1)"])
def test_a_plug_in_that_reads_the_keyboard_gets_no_key(tmp_path, my_lead, call):
    bot, asked = tmp_path / "asks.py", tmp_path / "asked"
    bot.write_text(f"import os, sys\ndef Asks(rng):\n    open({str(asked)!r}, 'w')\n    {call}")
    with Terminal("--from", my_lead, "--bots", f"{bot}:Asks", "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("enter")
        terminal.wait_until(asked.exists)
        terminal.send("u")
        terminal.wait_for("Enter leads")
        terminal.send("ctrl+q")
        assert terminal.wait_for_exit() == 0


def test_a_plug_in_that_waits_for_input_as_it_loads_is_named_and_can_be_replaced(tmp_path, my_lead):
    (tmp_path / "asks.py").write_text("input()")
    script = """import sys, durak.cli.play, durak.tui.table.playback
durak.cli.play.LOADING_SECONDS = durak.tui.table.playback.SLOW_BOT_SECONDS = 0.1
sys.exit(durak.cli.main())"""
    arguments = "--from", my_lead, "--bots", f"{tmp_path / 'asks.py'}:Asks", "--speed", "instant"
    with Terminal(*arguments, program=("-c", script)) as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("enter")
        terminal.wait_for("(asks.py:Asks) is slow to answer")
        terminal.send("b")
        terminal.wait_for("takes over")


def test_a_plug_ins_failure_is_told_in_full_on_quitting(my_lead):
    with Terminal("--from", my_lead, "--bots", faulty("Raises"), "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads")
        terminal.send("enter")
        terminal.wait_for("takes over the seat.")
        terminal.send("ctrl+q")
        assert terminal.wait_for_exit() == 0
    *_, cause, seed, _, record = terminal.output.splitlines()
    assert ("faulty.py, line" in cause, "seed was" in seed) == (True, True)
    assert len(Record.from_json(record).moves) == 1


@pytest.mark.parametrize("how", ["ctrl+q", "SIGTERM", "hang up"])
def test_under_a_lock_the_game_goes_on_and_quitting_loses_nothing(my_lead, how):
    with Terminal("--from", my_lead, "--bots", "greedy", "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads")
        terminal.wait_until(stored)
        with closing(sqlite3.connect(games_file(), timeout=60)) as other:
            other.execute("BEGIN IMMEDIATE")
            terminal.send("enter")
            terminal.wait_for("Anton covers 6♣")
            terminal.wait_for("not being saved")
            if how == "hang up":
                terminal.hang_up()
            else:
                terminal.send(how) if how == "ctrl+q" else terminal.process.terminate()
                terminal.wait_for_exit()
            assert terminal.process.wait() == 0
    with Terminal("--resume") as terminal:
        terminal.wait_for("Anton covers 6♣")
    assert len(stored()) == 1


def test_the_mouse_works_in_a_terminal_that_reports_its_size_as_no_pixels(my_lead):
    with Terminal("--from", my_lead, "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads 6♣")
        terminal.send("\x1b[?2048;2$y\x1b[48;24;80;0;0t\x1b[<35;10;5M\r")
        terminal.wait_for("Anton covers 6♣")
        assert "\x1b[?2048h" not in terminal.output


def test_the_terminals_cursor_follows_the_menu_row_and_the_card():
    with Terminal("--seed", "4", "--speed", "instant") as terminal:

        def rests_on(words):
            cursor = terminal.screen.cursor
            terminal.wait_until(
                lambda: terminal.screen.display[cursor.y].startswith(words, cursor.x)
            )

        rests_on("▶ Play")
        for key, words in [
            ("down", "▶ Players"),
            ("n", "7♣"),
            ("right", "9♥"),
            ("escape", "▶ Back"),
        ]:
            terminal.send(key)
            rests_on(words)
        terminal.send("enter")
        rests_on("9♥")
        terminal.resize(140, 45)
        terminal.wait_for("╭─ g log")  # a large window has panels
        rests_on("9♥")
