"""Take the docs' pictures from the real program: python -m tools.screenshots

It needs the font DejaVu Sans Mono.
"""

from __future__ import annotations

import tempfile

import pyte
from PIL import Image, ImageDraw, ImageFont

from tools import ROOT
from tools.terminal import Terminal

CELL_WIDTH, CELL_HEIGHT, FONT_SIZE = 9, 18, 15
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


def take(name: str, arguments: str, size: tuple[int, int], steps: list[tuple[str, str]]) -> None:
    with tempfile.TemporaryDirectory() as home:
        env = {"DURAK_HOME": home, "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        with Terminal(*arguments.split(), "--speed", "instant", size=size, env=env) as terminal:
            for awaited, keys in steps:
                terminal.wait_for(awaited)
                terminal.press(*keys.split())
            terminal.settle(1)
            picture(terminal.screen).save(ROOT / "docs" / f"{name}.png", optimize=True)


if __name__ == "__main__":
    seats = "--players 4 --anyone-may-throw-in --seed 526"
    take("table", seats, (120, 35), [("Enter", "enter enter enter")])
    take(
        "ru",
        "--players 3 --transfer --seed 4 --lang ru",
        (80, 24),
        [("Enter", "enter enter enter enter h")],
    )
    take("review", "review tests/cases/fool-takes-last.json", (80, 24), [("You began", "down")])
