"""The real program beside a one-widget Textual app: python -m tools.benchmarks.screen [NAME ...]

It reads /proc, so it needs Linux.
"""

import compileall
import os
import select
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from typing import Any

from durak.storage.games import GameStore
from tools import ROOT
from tools.benchmarks.measure import report, run_named
from tools.sample_history import fill
from tools.terminal import Terminal

BARE_APP = (
    "-c",
    """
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
""",
)
TABLE = ("--players", "2", "--seed", "2", "--speed", "instant")
REVIEW = ("review", str(ROOT / "tests" / "cases" / "fool-takes-last.json"))
SMALL = (80, 24)
ENDING = "7 c 9 s k c 6 h a h enter 8 c 1 d q s k d 7 h enter h enter"
SCREENS = {  # the arguments, the size, the keys that lead there, and the keys that are timed
    "table": (TABLE, SMALL, "", "right"),
    "table with memory": (TABLE, SMALL, "m", "right"),
    "table at 140x45": (TABLE, (140, 45), "", "right"),
    "table at 200x55": (TABLE, (200, 55), "m h", "right"),
    "set-up": ((), SMALL, "", "down"),
    "pause": (TABLE, SMALL, "escape", "down"),
    "settings": ((), SMALL, "end enter down enter", "down"),
    "changing a value": ((), SMALL, "end enter down enter down down down down", "right"),
    "name field": ((), SMALL, "end enter down enter enter", "a \x7f"),
    "history": ((), SMALL, "end enter enter", "down " * 8 + "up " * 8),
    "help": ((), SMALL, "?", "down " * 8 + "up " * 8),
    "review": (REVIEW, SMALL, "", "right " * 8 + "left " * 8),
    "setting up a position": (("analyse",), SMALL, "", "down up"),
    "the analysis board": (("analyse",), SMALL, ENDING, "right"),
}


def wait_for_bytes(terminal: Terminal, wanted: bytes) -> None:
    """Read raw output, so that emulating the screen is not timed."""
    seen = b""
    while wanted not in seen:
        assert select.select([terminal.master], [], [], 30)[0], seen
        seen += os.read(terminal.master, 1 << 16)


def start_up(*arguments: str, **options: Any) -> float:
    started = time.perf_counter()
    with Terminal(*arguments, controlling=False, **options) as terminal:
        wait_for_bytes(terminal, b"^q")
        return 1000 * (time.perf_counter() - started)


def key_delay(terminal: Terminal, key: str) -> float:
    """Until the last byte of whatever the key paints."""
    started = last = time.perf_counter()
    terminal.send(key)
    assert select.select([terminal.master], [], [], 30)[0], terminal.text
    while select.select([terminal.master], [], [], 0.06)[0]:
        os.read(terminal.master, 1 << 16)
        last = time.perf_counter()
    return 1000 * (last - started)


@contextmanager
def home_with(games: int) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        with closing(GameStore(Path(home, "games.db"))) as store:
            fill(store, games)
        yield {"DURAK_HOME": home}


def start() -> None:
    pairs = [(start_up(program=BARE_APP), start_up(*TABLE)) for _ in range(31)][1:]
    report("start-up, bare app", [bare for bare, _ in pairs], "ms")
    report("start-up, table", [table for _, table in pairs], "ms")
    report("ratio", [table / bare for bare, table in pairs], digits=2)


def keys() -> None:
    for name, (arguments, size, way_there, timed) in SCREENS.items():
        with (
            home_with(20) as env,
            Terminal(program=BARE_APP, size=size) as bare,
            Terminal(*arguments, size=size, env=env) as ours,
        ):
            bare.wait_for("^q")
            ours.wait_for("Enter leads", "Players", "Accuracy", "Talon")
            ours.press(*way_there.split())
            ours.settle(1)
            presses = islice(cycle(timed.split()), 48)
            pairs = [(key_delay(bare, "right"), key_delay(ours, key)) for key in presses]
        theirs, mine = (median(delays) for delays in zip(*pairs, strict=True))
        print(f"{name}: {mine:.1f} ms, bare {theirs:.1f} ms, ratio {mine / theirs:.2f}", flush=True)


def idle() -> None:
    for name, arguments, program in (("bare app", (), BARE_APP), ("table", TABLE, ("-m", "durak"))):
        with Terminal(*arguments, program=program) as terminal:
            terminal.wait_for("^q")
            terminal.settle(2)
            tasks = list(Path(f"/proc/{terminal.process.pid}/task").glob("*/schedstat"))
            before = sum(int(task.read_text().split()[0]) for task in tasks)
            terminal.settle(10)
            after = sum(int(task.read_text().split()[0]) for task in tasks)
        print(f"CPU in 10 s of waiting, {name}: {(after - before) / 1e6:.0f} ms")


def sitting() -> None:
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
                megabytes = pages * os.sysconf("SC_PAGE_SIZE") / 2**20
                print(f"after {game} games: {megabytes:.1f} MB", flush=True)


def history(samples: int = 21, many: int = 100_000) -> None:
    """The two sizes take turns, so that a busy moment slows both."""
    with home_with(100) as small, home_with(many) as large:
        times = {"start-up": [(start_up(env=small), start_up(env=large)) for _ in range(samples)]}
        with Terminal(env=small) as one, Terminal(env=large) as other:
            for terminal in (one, other):
                terminal.wait_for("Players")
            for name, key in (("progress screen", "p"), ("history screen", "enter")):
                times[name] = [(opening(one, key), opening(other, key)) for _ in range(samples)]
                for terminal in (one, other):
                    terminal.press("end", "enter")  # History is the first row of "More"
    for name, pairs in times.items():
        report(f"{name} with 100 games", [few for few, _ in pairs[1:]], "ms")
        report(f"{name} with {many:,} games", [lots for _, lots in pairs[1:]], "ms")
        report("ratio", [lots / few for few, lots in pairs[1:]], digits=2)


def opening(terminal: Terminal, key: str) -> float:
    delay = key_delay(terminal, key)
    terminal.press("escape")
    return delay


if __name__ == "__main__":
    compileall.compile_dir(ROOT / "durak", quiet=1)  # as an install does
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(DURAK_HOME=folder, COLORTERM="truecolor", LC_ALL="C.UTF-8")
        run_named(start, keys, idle, history, sitting)
