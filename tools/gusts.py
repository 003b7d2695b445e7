"""What a storm is made of: random keys, clicks, pastes and resizes, aimed at what is on screen."""

import re
from collections.abc import Sequence
from random import Random
from string import ascii_lowercase, digits
from typing import NamedTuple

from durak.records.codes import write_code
from tools.sample_games import finished_series

KEYS = (
    *ascii_lowercase, *digits, "?", "space", "tab", "shift+tab", "backspace", "delete", "home",
    "end", "pageup", "pagedown", "f1", "escape", "escape",
    *["up", "down", "left", "right"] * 4, *["enter"] * 16,
)  # fmt: skip
BURSTS = (
    "left u", "u", "left left u", "u left", "enter u", "left escape", "left g escape u", "h u",
)  # fmt: skip
"""Keys for one write. Most cut a pause short, and then cancel the work that it was part of."""
SIZES = ((80, 24), (100, 30), (128, 30), (140, 45), (200, 55), (60, 20), (3, 2))
LEFT, RIGHT, WHEEL_UP, WHEEL_DOWN, NO_BUTTON = 0, 2, 64, 65, 35
"""The numbers by which a terminal reports the mouse."""


class Key(NamedTuple):
    name: str


class Mouse(NamedTuple):
    button: int
    x: int
    y: int


class Paste(NamedTuple):
    text: str


class Resize(NamedTuple):
    width: int
    height: int


Happening = Key | Mouse | Paste | Resize


def gust(rng: Random, lines: Sequence[str]) -> list[Happening]:
    """A few things that happen at once, or a drag of the window. `lines` is the screen's text."""
    width, height = len(lines[0]), len(lines)
    if width < 80 or height < 24:
        return [_key(rng), _mouse(rng, lines), Resize(*rng.choice(SIZES[:5]))]
    kind = rng.random()
    if kind < 0.05:
        return [Resize(*rng.choice(SIZES))]
    if kind < 0.10:
        across, down = rng.choice([(1, 0), (1, 0), (0, 1), (1, 1), (-1, 0), (-1, -1)])
        return [Resize(width + across * step, height + down * step) for step in range(1, 5)]
    if kind < 0.11:
        code = write_code(finished_series(rng.randrange(9), rng.randint(2, 4)).record)
        return [Paste(rng.choice([code, code[:-3], "7c ? 10♦", "{", "[b]\x1b"]))]
    if kind < 0.20:
        return burst(rng)
    count = rng.choice([1, 1, 2, 4])
    return [_key(rng) if rng.random() < 0.6 else _mouse(rng, lines) for _ in range(count)]


def burst(rng: Random) -> list[Happening]:
    return [Key(name) for name in rng.choice(BURSTS).split()]


def _key(rng: Random) -> Key:
    return Key(rng.choice(KEYS))


def _mouse(rng: Random, lines: Sequence[str]) -> Mouse:
    """Mostly on a word or a card, since those are what can be clicked."""
    words = [(word.start(), y) for y, row in enumerate(lines) for word in re.finditer(r"\w+", row)]
    anywhere = rng.randrange(len(lines[0])), rng.randrange(len(lines))
    x, y = rng.choice(words) if words and rng.random() < 0.8 else anywhere
    return Mouse(rng.choice([*[LEFT] * 6, RIGHT, WHEEL_UP, WHEEL_DOWN, NO_BUTTON]), x, y)
