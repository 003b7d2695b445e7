"""Storm the real program in a pseudo-terminal: python -m tools.storm --minutes 10

Each run starts the program in one of several ways, with a scratch folder. It fails if the
program crashes, or stops answering. tests/tui/test_storm.py is the short storm that CI runs.
"""

import argparse
import sys
import time
from collections import Counter
from itertools import count
from random import Random
from tempfile import TemporaryDirectory

from durak.records.codes import write_code
from tools.gusts import LEFT, RIGHT, Happening, Key, Mouse, Paste, Resize, burst, gust
from tools.sample_games import finished_series
from tools.terminal import KEYS, Terminal

GUSTS_A_RUN = 400
SPEEDS = "slow", "normal", "fast", "instant"


def ways_to_start(seed: int) -> list[list[str]]:
    code = write_code(finished_series(seed, 2 + seed % 3).record)
    return [
        [],
        ["--players", "6", "--anyone-may-throw-in", "--seed", str(seed)],
        ["review", code],
        ["--players", "4", "--teams", "--transfer", "--lang", "ru"],
        ["analyse", code],
        ["puzzle"],
        ["--players", "2", "--deck", "24", "--bots", "master"],
    ]


def as_typed(happening: Key | Mouse | Paste) -> str:
    match happening:
        case Key(name):
            return KEYS.get(name, name)
        case Paste(text):
            return f"\x1b[200~{text}\x1b[201~"
        case Mouse(button, x, y):
            report = f"\x1b[<{button};{x + 1};{y + 1}"
            return f"{report}M{report}m" if button in (LEFT, RIGHT) else f"{report}M"


def blow(terminal: Terminal, happenings: list[Happening]) -> None:
    """Keys and clicks go in one write. A drag takes 40 ms a step."""
    terminal.send("".join(as_typed(each) for each in happenings if not isinstance(each, Resize)))
    for each in happenings:
        if isinstance(each, Resize):
            terminal.resize(*each)
            time.sleep(0.04)


def interrupt_a_pause(terminal: Terminal, rng: Random) -> int:
    """Make a move, and send a burst of keys while it is being shown. Returns how many keys."""
    time.sleep(0.3)  # any sooner, and the key would only hurry the last move
    terminal.send(rng.choice(["enter", "t"]))
    time.sleep(rng.uniform(0, 1.2))
    keys = burst(rng)
    blow(terminal, keys)
    return 1 + len(keys)


def run(seed: int, home: str) -> tuple[str, int]:
    """How one run ended, and after how many keys, clicks and resizes."""
    rng, ways, sent = Random(seed), ways_to_start(seed), 0
    arguments = [*ways[seed % len(ways)], "--speed", rng.choice(SPEEDS)]
    with Terminal(*arguments, size=(100, 30), env={"DURAK_HOME": home}) as terminal:

        def has_stopped() -> bool:
            return terminal.process.poll() is not None

        try:
            terminal.wait_until(lambda: terminal.text.strip())
            for _ in range(GUSTS_A_RUN):
                if has_stopped():
                    break
                if rng.random() < 0.1:
                    sent += interrupt_a_pause(terminal, rng)
                happenings = gust(rng, terminal.screen.display)
                blow(terminal, happenings)
                sent += len(happenings)
                time.sleep(rng.choice([0, 0.01, 0.04, 0.15]))
                terminal.settle(0)
            terminal.resize(51, 13)
            terminal.wait_until(lambda: has_stopped() or "51x13" in terminal.text)
            terminal.send("ctrl+q")
            terminal.wait_for_exit()
        except AssertionError:
            return "hang", sent
        if terminal.process.returncode:
            return "crash: " + terminal.output.rpartition("durak: ")[2][-300:].strip(), sent
    return "fine", sent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="that of the first run")
    options = parser.parse_args()
    end, endings, total = time.monotonic() + 60 * options.minutes, Counter[str](), 0
    with TemporaryDirectory() as home:
        for seed in count(options.seed):
            ending, sent = run(seed, home)
            print(f"seed {seed}, {sent} events: {ending}", flush=True)
            endings[ending.partition(":")[0]] += 1
            total += sent
            if time.monotonic() > end:
                break
    print(f"{total} events in {endings.total()} runs: {dict(endings)}")
    sys.exit(endings["fine"] < endings.total())


if __name__ == "__main__":
    main()
