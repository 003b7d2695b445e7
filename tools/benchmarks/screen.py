"""The real program beside a one-widget Textual app: python -m tools.benchmarks.screen [NAME ...]

It reads /proc, so it needs Linux.
"""

import compileall
import os
import select
import tempfile
import time
from contextlib import closing
from pathlib import Path

from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from tools import ROOT
from tools.benchmarks.measure import report, run_named, seconds
from tools.sample_games import finished_series
from tools.terminal import Terminal

BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    presses = 0
    def compose(self):
        yield Static("^q")
    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(f"^q {self.presses}")

Bare().run()
"""
TABLE = ("--players", "2", "--seed", "2", "--speed", "instant")


def wait_for_bytes(terminal, wanted):
    """Read raw output, so that emulating the screen is not timed."""
    seen = b""
    while wanted not in seen:
        assert select.select([terminal.master], [], [], 30)[0], seen
        seen += os.read(terminal.master, 1 << 16)


def start_up(*arguments, **options):
    started = time.perf_counter()
    with Terminal(*arguments, controlling=False, **options) as terminal:
        wait_for_bytes(terminal, b"^q")
        return 1000 * (time.perf_counter() - started)


def key_delay(terminal, key, last_bytes):
    terminal.settle(0.06)
    return 1000 * seconds(lambda: (terminal.send(key), wait_for_bytes(terminal, last_bytes)))


def start():
    pairs = [(start_up(program=("-c", BARE_APP)), start_up(*TABLE)) for _ in range(21)][1:]
    report("start-up, bare app", [bare for bare, _ in pairs], "ms")
    report("start-up, table", [table for _, table in pairs], "ms")
    report("ratio", [table / bare for bare, table in pairs], digits=2)


def keys():
    for size in ((80, 24), (140, 45)):
        with (
            Terminal(program=("-c", BARE_APP), size=size) as bare,
            Terminal(*TABLE, size=size) as table,
        ):
            bare.wait_for("^q")
            table.wait_for("Enter leads")
            pairs = [
                (key_delay(bare, "right", b"^q"), key_delay(table, "right", "▲".encode()))
                for _ in range(60)
            ]
        ours = report(f"cursor key at {size}, table", [table for _, table in pairs], "ms", 1)
        theirs = report("the same, bare app", [bare for bare, _ in pairs], "ms", 1)
        print(f"ratio: {ours / theirs:.2f}")


def idle():
    for name, arguments, program in (
        ("bare app", (), ("-c", BARE_APP)),
        ("table", TABLE, ("-m", "durak")),
    ):
        with Terminal(*arguments, program=program) as terminal:
            terminal.wait_for("^q")
            terminal.settle(1)
            tasks = list(Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat"))
            before = sum(int(task.read_text().split()[0]) for task in tasks)
            terminal.settle(10)
            after = sum(int(task.read_text().split()[0]) for task in tasks)
        print(f"CPU in 10 s of waiting, {name}: {(after - before) / 1e6:.0f} ms")


def sitting():
    with Terminal(*TABLE) as terminal:
        wait_for_bytes(terminal, b"^q")
        for game in range(1, 201):
            seen = b""
            while b"Next game" not in seen:
                terminal.send("enter")
                seen = b""
                while select.select([terminal.master], [], [], 0.01 if seen else 0.2)[0]:
                    seen += os.read(terminal.master, 1 << 16)
            if game in (20, 100, 200):
                pages = int(Path(f"/proc/{terminal.process.pid}/statm").read_text().split()[1])
                print(
                    f"after {game} games: {pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.1f} MB",
                    flush=True,
                )


def history():
    played = [finished_series(seed, 2 + seed % 5) for seed in range(20)]
    for games in (100, 10_000):
        with tempfile.TemporaryDirectory() as home:
            with closing(GameStore(Path(home, "games.db"))) as store:
                for number in range(games):
                    store.save(SavedGame(played[number % len(played)]))
            env = {"DURAK_HOME": home}
            report(f"start-up with {games} games", [start_up(env=env) for _ in range(15)], "ms")
            with Terminal(env=env) as terminal:
                terminal.wait_for("History")
                terminal.press("up", "up", "up")
                delays = []
                for _ in range(15):
                    delays.append(key_delay(terminal, "enter", b"other list"))
                    terminal.press("esc")
            report(f"history screen with {games} games", delays, "ms")


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "durak", quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DURAK_HOME=folder, COLORTERM="truecolor", LC_ALL="C.UTF-8")
        run_named(start, keys, idle, history, sitting)
