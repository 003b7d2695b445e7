"""The real program in a pseudo-terminal."""

import re
import signal
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("needs a POSIX terminal", allow_module_level=True)

from durak import Record
from tests.helpers import CASES, command, dealt, faulty
from tools.terminal import Terminal

TABLE = ("--players", "3", "--seed", "1", "--speed", "instant")


@pytest.fixture
def my_lead(tmp_path):
    path = tmp_path / "lead.json"
    path.write_text(Record.from_game(dealt("6C", "")).to_json())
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


def test_after_kill_9_the_same_position_is_offered_and_resumed():
    with Terminal(*TABLE) as terminal:
        terminal.wait_for("Enter")
        for _ in range(4):
            terminal.press("enter")
            terminal.wait_for("Enter")
        before = terminal.text
    with Terminal("--resume") as terminal:
        terminal.wait_for("^q quit")
        assert terminal.text == before
    with Terminal() as terminal:
        terminal.wait_for("Resume the game")
        terminal.send("enter")
        terminal.wait_for("esc menu")
        assert terminal.text == before


def test_it_follows_the_window_and_takes_clicks(my_lead):
    with Terminal("--from", my_lead, "--speed", "instant") as terminal:
        terminal.wait_for("Enter leads 6♣")
        terminal.resize(50, 12)
        terminal.wait_for("too small: 50x12")
        terminal.resize(140, 45)
        terminal.wait_for("│ K │")
        y, line = [row for row in enumerate(terminal.screen.display) if "6♣" in row[1]][-1]
        place = f"{line.index('6♣') + 1};{y + 1}"
        terminal.send(f"\x1b[<0;{place}M\x1b[<0;{place}m")
        terminal.wait_for("You lead 6♣")
        assert "Anton covers 6♣" in terminal.text or "Anton takes" in terminal.text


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
