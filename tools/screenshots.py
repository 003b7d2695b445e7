"""Take the docs' pictures from the real program: python -m tools.screenshots

It needs the font DejaVu Sans Mono.
"""

import os
import select
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import pairwise
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from durak.storage.games import GameStore
from tools import ROOT
from tools.sample_history import fill
from tools.terminal import Terminal

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 9, 18, 15
THINKING_SECONDS = 1.3
# Terminals draw block characters to the cell's edge: (left, top, right, bottom) in eighths.
BLOCKS = {char: (0, 8 - n, 8, 8) for n, char in enumerate("▁▂▃▄▅▆▇█", 1)}
BLOCKS |= {"▀": (0, 0, 8, 4), "▏": (0, 0, 1, 8), "▊": (0, 0, 6, 8)}
NAMED = {
    "black": "000000", "red": "c01c28", "green": "26a269", "brown": "a2734c", "blue": "12488b",
    "white": "c0bfbc", "brightblack": "5e5c64", "brightred": "f66151", "brightgreen": "33d17a",
    "brightbrown": "e9d00c", "brightyellow": "e9d00c", "brightcyan": "33c7de",
    "brightwhite": "ffffff",
}  # fmt: skip


def picture(screen: pyte.Screen) -> Image.Image:
    fonts = [
        ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", FONT_SIZE) for weight in ("", "-Bold")
    ]
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    draw = ImageDraw.Draw(image)

    def block(x: int, y: int, edges: tuple[int, ...], colour: str) -> None:
        left, top, right, bottom = (edge / 8 for edge in edges)
        corner = ((x + right) * CELL_WIDTH - 1, (y + bottom) * CELL_HEIGHT - 1)
        draw.rectangle([((x + left) * CELL_WIDTH, (y + top) * CELL_HEIGHT), corner], colour)

    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            ink = "#" + {**NAMED, "default": "dddddd"}.get(cell.fg, cell.fg)
            paper = "#" + {**NAMED, "default": "111111"}.get(cell.bg, cell.bg)
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            block(x, y, (0, 0, 8, 8), paper)
            if cell.data in BLOCKS:
                block(x, y, BLOCKS[cell.data], ink)
            else:
                draw.text((x * CELL_WIDTH, y * CELL_HEIGHT), cell.data, ink, fonts[cell.bold])
    return image


@contextmanager
def game(arguments: str, size: tuple[int, int], games: int = 0) -> Iterator[Terminal]:
    """The program on a terminal, with so many sample games in its history."""
    with tempfile.TemporaryDirectory() as home:
        if games:
            with closing(GameStore(Path(home, "games.db"))) as store:
                fill(store, games)
        env = {"DURAK_HOME": home, "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        with Terminal(*arguments.split(), size=size, env=env) as terminal:
            yield terminal


def take(name: str, arguments: str, size: tuple[int, int], awaited: str, keys: str) -> None:
    with game(f"{arguments} --speed instant", size) as terminal:
        terminal.wait_for(awaited)
        terminal.press(*keys.split())
        save(terminal, name)


def save(terminal: Terminal, name: str) -> None:
    terminal.settle(1)
    picture(terminal.screen).save(ROOT / "docs" / f"{name}.png", optimize=True)


def film(name: str, arguments: str, size: tuple[int, int]) -> None:
    """The first bout, played with Enter alone, at the usual pace."""
    frames, seconds, is_over = [], [], False
    with game(arguments, size) as terminal:
        terminal.wait_for("Enter")
        terminal.settle(1)
        frames.append(picture(terminal.screen))
        while not is_over:
            terminal.send("enter")
            paints = _paints(terminal)
            seconds += [THINKING_SECONDS, *(b - a for (a, _), (b, _) in pairwise(paints))]
            for _, data in paints:
                terminal.show(data)
                frames.append(picture(terminal.screen))
                is_over |= "Beaten." in terminal.text or "Taken." in terminal.text
    lengths = [max(20, round(1000 * each)) for each in (*seconds, 2 * THINKING_SECONDS)]
    path = ROOT / "docs" / f"{name}.gif"
    palette = frames[len(frames) // 2].quantize(64)  # one for all, so that only changes are stored
    frames = [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]
    frames[0].save(path, save_all=True, append_images=frames[1:], duration=lengths, loop=0)


def _paints(terminal: Terminal) -> list[tuple[float, bytes]]:
    """Each burst of output with its time, until the table rests. Drawing them now would lag."""
    paints: list[tuple[float, bytes]] = []
    while select.select([terminal.master], [], [], 1.5)[0]:
        started, data = time.monotonic(), b""
        while select.select([terminal.master], [], [], 0.005)[0]:
            data += os.read(terminal.master, 1 << 16)
        paints.append((started, data))
    return paints


if __name__ == "__main__":
    seats = "--players 4 --anyone-may-throw-in --bots counter --seed 526"
    take("table", seats, (178, 44), "Enter", "enter enter enter h")
    take("ru", "--players 3 --transfer --seed 4 --lang ru", (80, 24), "Enter", "enter enter h")
    take("review", "review tests/cases/both-out.json", (80, 24), "Accuracy", "down")
    match = "--match 1 --players 4 --anyone-may-throw-in --bots counter --seed 3"
    with game(f"{match} --speed instant", (80, 24)) as terminal:
        terminal.wait_for("Enter")
        while "Rematch" not in terminal.text:
            terminal.press("enter")
            terminal.settle(0.3)
        terminal.wait_for("Accuracy")
        save(terminal, "match")
    with game("", (80, 24), games=60) as terminal:
        terminal.wait_for("Progress")
        terminal.press("p", "right")
        save(terminal, "progress")
    film("bout", "--players 3 --seed 309", (104, 35))
