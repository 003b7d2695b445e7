"""One card, face up or face down, in several sizes."""

from textual.geometry import Region, Size

from durak.engine import Card, Rank, Suit
from durak.text.words import SUIT_SIGNS, card_name
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.figures import draw_figure
from durak.tui.canvas.look import Pen

SMALL, MEDIUM, LARGE = Size(6, 4), Size(7, 5), Size(9, 7)
HUGE, GIANT = Size(11, 9), Size(15, 11)

_PIPS = {  # the five rows inside a large card: "-" is empty, "1" one pip, and so on
    Rank.TWO: "1---1",
    Rank.THREE: "1-1-1",
    Rank.FOUR: "2---2",
    Rank.FIVE: "2-1-2",
    Rank.SIX: "2-2-2",
    Rank.SEVEN: "212-2",
    Rank.EIGHT: "21212",
    Rank.NINE: "22122",
    Rank.TEN: "22222",
    Rank.ACE: "--1--",
}


def face_colour(canvas: Canvas, card: Card, trumps: Suit | None, dull: bool = False) -> str:
    look = canvas.look
    return look.dull_face if dull else look.trump_face if card.suit == trumps else look.face


def draw_card(
    canvas: Canvas, region: Region, card: Card, trumps: Suit | None, dull: bool = False
) -> None:
    x, y, width, height = region
    face = face_colour(canvas, card, trumps, dull)
    ink = Pen(canvas.look.suits[card.suit], face)
    name, sign = card_name(card), SUIT_SIGNS[card.suit]
    draw_blank(canvas, region, face)
    canvas.write(x + 1, y, name, ink if dull else ink.bold)
    if region.size not in (MEDIUM, LARGE, HUGE, GIANT):
        if height >= SMALL.height:
            canvas.write(x + width // 2, y + height // 2, sign, ink)
        return
    canvas.write(x + width - 1 - len(name), y + height - 1, name, ink)
    if height == MEDIUM.height:
        canvas.write(x + 3, y + 2, sign, ink)
    elif card.rank in _PIPS:
        spacing, middle, apart = (height - 3) // 4, x + width // 2, width // 4
        for row, pips in enumerate(_PIPS[card.rank], -2):
            for column in {"-": (), "1": (middle,), "2": (middle - apart, middle + apart)}[pips]:
                canvas.write(column, y + height // 2 + row * spacing, sign, ink)
    else:
        draw_figure(canvas, region, card, ink)


def draw_blank(canvas: Canvas, region: Region, face: str) -> None:
    """A card's face with nothing on it."""
    edge = Pen(canvas.look.edge, face)
    canvas.fill(region, face)
    if canvas.look.outlines:
        canvas.frame(region, edge)
    else:
        for row in range(region.y, region.bottom):
            canvas.write(region.x, row, "▏", edge)


def draw_back(canvas: Canvas, region: Region, label: str = "") -> None:
    back = canvas.look.back
    canvas.fill(region, back.background)
    for row in range(1, region.height - 1):
        canvas.write(region.x + 1, region.y + row, "░" * (region.width - 2), back)
    if canvas.look.outlines:
        canvas.frame(region, back)
    if label:
        pen = Pen(canvas.look.alarm.colour, back.background, "bold")
        canvas.centre(region, (region.height - 1) // 2, f" {label:>2} ", pen)


def draw_word(canvas: Canvas, word: str) -> None:
    """A row of cards along the top, with a letter on each."""
    look, pitch = canvas.look, MEDIUM.width + 1
    left = (canvas.width - len(word) * pitch) // 2
    for place, letter in enumerate(word):
        card = Region(left + place * pitch, 0, *MEDIUM)
        suit = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)[place % 4]
        ink = Pen(look.suits[suit], look.face, "bold")
        draw_blank(canvas, card, look.face)
        canvas.write(card.x + 1, card.y, SUIT_SIGNS[suit], ink)
        canvas.centre(card, 2, letter, ink)
        canvas.write(card.right - 2, card.bottom - 1, SUIT_SIGNS[suit], ink)
