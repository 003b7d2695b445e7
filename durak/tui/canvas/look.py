"""Colours for each kind of terminal, and the ASCII stand-ins for drawing characters."""

from __future__ import annotations

from functools import cache
from typing import Any, NamedTuple

from textual.color import Color

from durak.storage.settings import Settings


class Pen(NamedTuple):
    """A colour, a background (None keeps what is there) and attributes such as "bold"."""

    colour: str
    background: str | None = None
    attributes: str = ""

    @property
    def bold(self) -> Pen:
        return Pen(self.colour, self.background, f"{self.attributes} bold")


class Look(NamedTuple):
    """The colours and pens that everything is drawn with."""

    room: str
    """The background, around the felt."""
    felt: str
    slot: str
    """An empty place on the felt."""
    face: str
    trump_face: str
    dull_face: str
    """A card that is covered, or cannot be played now."""
    edge: str
    back: Pen
    suits: tuple[str, str, str, str]
    """On a card's face, in the order clubs, diamonds, hearts, spades."""
    suits_in_text: tuple[str, str, str, str]
    text: Pen
    faint: Pen
    accent: Pen
    good: Pen
    bad: Pen
    panel: Pen
    selected: Pen
    hovered: Pen
    """Under the mouse."""
    alarm: Pen
    outlines: bool = False
    """Cards are drawn with lines, because colour or block characters cannot shape them."""
    ascii: bool = False

    @property
    def on_felt(self) -> Pen:
        """The pen for text on the felt. The terminal's own colour might not show on green."""
        if self.text.colour == "default" and self.felt != "default":
            return DARK.text
        return self.text

    def lit(self, pen: Pen) -> Pen:
        """The pen under the mouse: tinted where colours can be mixed, and else underlined."""
        if self.outlines or not (pen.background or "").startswith("#"):
            return pen._replace(attributes=f"{pen.attributes} underline")
        return pen._replace(background=_tinted(pen.background or ""))


@cache
def _tinted(colour: str) -> str:
    return Color.parse(colour).blend(Color.parse(_GLOW), 0.35).hex


_GLOW = "#ffb020"
_INKS = ("#12733a", "#1558c0", "#c81e24", "#17191c")

DARK = Look(
    room="#10251c",
    felt="#1c5e3d",
    slot="#236b47",
    face="#fdfbf4",
    trump_face="#fff0bf",
    dull_face="#b8bfb6",
    edge="#6d756f",
    back=Pen("#d98a80", "#a03535"),
    suits=_INKS,
    suits_in_text=("#8fe3a4", "#8fc1ff", "#ff9c92", "#ffffff"),
    text=Pen("#e9efe6"),
    faint=Pen("#9bb8a6"),
    accent=Pen("#f5c84f"),
    good=Pen("#8fe3a4"),
    bad=Pen("#ff9c92"),
    panel=Pen("#e9efe6", "#26453a"),
    selected=Pen("#17191c", "#f5c84f", "bold"),
    hovered=Pen("#ffffff", "#3a6352"),
    alarm=Pen("#ffffff", "#a03535", "bold"),
)
LIGHT = DARK._replace(
    room="#cfe3cf",
    felt="#86bf98",
    slot="#79b38c",
    face="#ffffff",
    dull_face="#b4b8b2",
    suits_in_text=("#0c5a2c", "#12489e", "#ad1419", "#000000"),
    text=Pen("#14251b"),
    faint=Pen("#3d5c49"),
    accent=Pen("#6b3d00"),
    good=Pen("#0c5a2c"),
    bad=Pen("#ad1419"),
    panel=Pen("#14251b", "#edf4ea"),
    hovered=Pen("#14251b", "#fbeab8"),
)
DARK_256 = DARK._replace(
    room="#121212",
    felt="#005f00",
    slot="#005f00",
    back=Pen("#d78787", "#af0000"),
    text=Pen("#eeeeee"),
    faint=Pen("#a8a8a8"),
    panel=Pen("#eeeeee", "#303030"),
    hovered=Pen("#ffffff", "#4e4e4e"),
    alarm=Pen("#ffffff", "#af0000", "bold"),
)
DARK_16 = Look(
    room="black",
    felt="green",
    slot="green",
    face="bright_white",
    trump_face="bright_white",
    dull_face="white",
    edge="bright_black",
    back=Pen("bright_white", "red"),
    suits=("green", "blue", "red", "black"),
    suits_in_text=("bright_green", "bright_cyan", "bright_red", "bright_white"),
    text=Pen("bright_white"),
    faint=Pen("white"),
    accent=Pen("bright_yellow"),
    good=Pen("bright_green"),
    bad=Pen("bright_red"),
    panel=Pen("bright_white", "blue"),
    selected=Pen("black", "bright_yellow"),
    hovered=Pen("bright_white", "blue", "underline"),
    alarm=Pen("bright_white", "red"),
    outlines=True,
)
LIGHT_16 = DARK_16._replace(
    room="bright_white",
    suits_in_text=DARK_16.suits,
    text=Pen("black"),
    faint=Pen("black"),
    accent=Pen("blue"),
    good=Pen("green"),
    bad=Pen("red"),
    panel=Pen("black", "white"),
    hovered=Pen("black", "white", "underline"),
)
_PLAIN = Pen("default")
_TERMINALS_OWN: dict[str, Any] = {  # the terminal's colours suit its background
    "room": "default",
    "suits_in_text": ("green", "blue", "red", "default"),
    "text": _PLAIN,
    "faint": Pen("default", None, "dim"),
    "accent": Pen("yellow"),
    "good": Pen("green"),
    "bad": Pen("red"),
    "panel": Pen("default", "default"),
    "hovered": Pen("default", "default", "underline"),
}
NO_COLOUR = Look(
    room="default",
    felt="default",
    slot="default",
    face="default",
    trump_face="default",
    dull_face="default",
    edge="default",
    back=Pen("default", "default"),
    suits=("default",) * 4,
    suits_in_text=("default",) * 4,
    text=_PLAIN,
    faint=_PLAIN,
    accent=_PLAIN.bold,
    good=_PLAIN,
    bad=_PLAIN.bold,
    panel=Pen("default", "default"),
    selected=Pen("default", "default", "reverse bold"),
    hovered=Pen("default", "default", "underline"),
    alarm=Pen("default", "default", "underline bold"),
    outlines=True,
)

ASCII = str.maketrans(
    "♣♦♥♠╭╮╰╯─│▏░▊▲▼▶‹›←→↑↓•●○·×✓…—–«»╱╲▁▂▃▄▅▆▇█▀№±",
    'CDHS++++-|| #^v><><>^v*@o-x+.--""/\\__..::## N~',
)


def look_for(settings: Settings, colours: str | None) -> Look:
    """The look for these settings. `colours` is Rich's colour system, or None for no colour."""
    return _look(settings.theme, settings.four_colours, settings.ascii, colours)


@cache
def _look(theme: str, four_colours: bool, ascii: bool, colours: str | None) -> Look:
    light = theme == "light"
    if colours is None:
        look = NO_COLOUR
    elif colours in ("standard", "windows"):
        look = LIGHT_16 if light else DARK_16
    else:
        look = LIGHT if light else DARK
        if colours == "256" and not light:  # the nearest of 256 would make the greens one
            look = DARK_256
    if colours and theme == "terminal":
        look = look._replace(**_TERMINALS_OWN)
    if not four_colours:
        look = look._replace(
            suits=_red_and_black(look.suits), suits_in_text=_red_and_black(look.suits_in_text)
        )
    return look._replace(ascii=True, outlines=True) if ascii else look


def _red_and_black(colours: tuple[str, str, str, str]) -> tuple[str, str, str, str]:
    _, _, red, black = colours
    return black, red, red, black
