"""The figures on large court cards."""

from functools import cache

from textual.geometry import Region

from durak.engine import Card, Rank
from durak.text.words import SUIT_SIGNS
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.look import Pen

# A letter is half a cell. "c" is the suit's colour, and "." the card's face.
_PAINTS = {
    "g": "#d9a021",  # gold
    "s": "#f3c9a0",  # skin
    "h": "#6b4423",  # hair
    "e": "#17191c",  # eyes
    "r": "#c2554d",  # lips
    "w": "#c9ced4",  # beard, lace and feather
    "b": "#2f5fa8",  # blue cloth
}
_SMALL = {
    Rank.JACK: "....ww. .ccccw. ccccccc hsesesh .sssss. ..srs.. .bwwwb. bbbwbbb bbbcbbb bbbcbbb",
    Rank.QUEEN: ".g.g.g. .ggggg. hhssshh hsesesh hsssssh hhsrshh h.sss.h .cgsgc. cccgccc ccccccc",
    Rank.KING: "g..g..g ggggggg wsssssw wsesesw .sssss. .wwrww. cwwwwwc ccwwwcc cccgccc cccgccc",
}
_LARGE = {
    Rank.JACK: """
        ......ww. ..ccccww. .cccccccc .hhssshh. .hsesesh. .hsssssh. ..ssrss..
        ...sss... ..wwwww.. .bbwwwbb. bbbbcbbbb bgbbcbbgb bgbbcbbgb bbbbcbbbb""",
    Rank.QUEEN: """
        ..g.g.g.. ..ggcgg.. .hhhhhhh. .hhssshh. hhseseshh hhssssshh hhssrsshh
        hh.sss.hh h.cgsgc.h .cccgccc. ccccccccc cwcccccwc cwwcccwwc cwwcccwwc""",
    Rank.KING: """
        .g..g..g. .gg.g.gg. .gggcggg. .wsssssw. .wsesesw. .wsssssw. ..wwrww..
        ..wwwww.. cccwwwccc ccccwcccc cgccgccgc cgcgbgcgc cgccgccgc cgcccccgc""",
}
_OUTLINES = {
    Rank.JACK: (" __/ ", "(___)", "(o.o)", " /V\\ ", "|_{}_|"),
    Rank.QUEEN: (" vVv ", "(o.o)", ")\\_/(", " /*\\ ", "/_{}_\\"),
    Rank.KING: ("\\WWW/", "(o.o)", " \\W/ ", "/ V \\", "|_{}_|"),
}


def draw_figure(canvas: Canvas, card_region: Region, card: Card, ink: Pen) -> None:
    """Draw a jack, queen or king. `ink` is the suit's colour on the card's face."""
    inside = card_region.shrink((1, 1, 1, 1))
    if canvas.look.outlines:
        for row, line in enumerate(_OUTLINES[card.rank], (inside.height - 5) // 2):
            canvas.centre(inside, row, line.format(SUIT_SIGNS[card.suit]), ink)
        return
    rows = _pens((_LARGE if inside.height >= 7 else _SMALL)[card.rank], ink)
    left = inside.x + (inside.width - len(rows[0])) // 2
    for y, pens in enumerate(rows, inside.y + (inside.height - len(rows)) // 2):
        canvas.pattern(left, y, "▀", pens)


@cache
def _pens(picture: str, ink: Pen) -> list[list[Pen]]:
    """The picture as rows of pens for ▀: colour for the upper half, background for the lower."""
    paints, lines = _PAINTS | {"c": ink.colour, ".": ink.background or ink.colour}, picture.split()
    return [
        [Pen(paints[above], paints[below]) for above, below in zip(upper, lower, strict=True)]
        for upper, lower in zip(lines[::2], lines[1::2], strict=True)
    ]
