"""What surrounds the cards: the heading, the talk, the buttons and the footer.

The talk is the few lines under the felt: the latest events, a hint, and the prompt.
"""

from collections.abc import Sequence
from itertools import accumulate

from rich.cells import cell_len
from textual.geometry import Offset, Region

from durak.engine import Rules
from durak.play.commands import Button
from durak.text.house_rules import rule_tags
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.look import Pen

Phrase = tuple[str, Pen]
"""Some words, and the pen that writes them."""


def width_of(button: Button) -> int:
    return cell_len(button.shown) + 1 + cell_len(button.label)


def draw_heading(canvas: Canvas, title: str, aside: str = "", rules: Rules | None = None) -> None:
    """The title, the house rules that are on, and something short on the right."""
    look = canvas.look
    beside, below, aside = heading_parts(canvas.width, title, aside, rules)
    canvas.write(canvas.write(1, 0, title, look.accent.bold), 0, beside, look.faint)
    canvas.write(canvas.width - 1 - cell_len(aside), 0, aside, look.faint)
    canvas.write(1, 1, below, look.faint)


def heading_parts(width: int, title: str, aside: str, rules: Rules | None) -> tuple[str, str, str]:
    """Three texts: the rules beside the title, those on the next row, and what fits of `aside`."""
    room = width - cell_len(title) - 1
    aside, tags = clip(aside, room - 3), rule_tags(rules) if rules else []
    beside, below = _split_tags(tags, room - cell_len(aside) - 3)
    if len(below) > width - 2:  # the rules matter more than the aside
        beside, below = _split_tags(tags, room - 1)
        return beside, _shortened(below.split(", "), width - 2), ""
    return beside, below, aside


def _shortened(tags: list[str], room: int) -> str:
    """As many whole tags as fit, and a count of the others. Help describes them all."""
    versions = ([*tags[:-n], f"+{n}"] if n else tags for n in range(len(tags) + 1))
    return next(text for version in versions if len(text := ", ".join(version)) <= room)


def _split_tags(tags: list[str], room: int) -> tuple[str, str]:
    """The tags that fit beside the title, and the rest for the row below."""
    fitting = sum(length <= room for length in accumulate(len(tag) + 3 for tag in tags))
    return "".join(f" · {tag}" for tag in tags[:fitting]), ", ".join(tags[fitting:])


def draw_talk(canvas: Canvas, region: Region, lines: Sequence[Phrase]) -> None:
    """Centred lines that end on the region's last row. If too many, the first are left out."""
    rows = [(row, pen) for text, pen in lines for row in wrap(text, region.width) or [""]]
    rows = rows[-region.height :]
    for y, (row, pen) in enumerate(rows, region.height - len(rows)):
        canvas.centre(region, y, row, pen)


def first_rows(phrases: Sequence[Phrase], area: Region) -> list[Phrase]:
    """As many rows of the phrases as fit, with an ellipsis if any are left out."""
    rows = [(row, pen) for text, pen in phrases for row in wrap(text, area.width - 1)]
    if len(rows) > area.height:
        text, pen = rows[area.height - 1]
        rows[area.height - 1 :] = [(text + "…", pen)]
    return rows


def make_room(canvas: Canvas, talk: Region, text: str) -> Region:
    """The talk's region, with the felt's lower edge cleared and added if the text needs it."""
    if len(wrap(text, talk.width)) <= talk.height:
        return talk
    canvas.fill(Region(0, talk.y - 1, talk.right + talk.x, 1), canvas.look.room)
    return talk.grow((1, 0, 0, 0))


def draw_buttons(canvas: Canvas, row: Region, buttons: Sequence[Button]) -> None:
    """A centred row of buttons. If they do not all fit, the last ones are left out."""
    look, y = canvas.look, row.y
    while sum(width_of(button) + 3 for button in buttons) > row.width + 1:
        buttons = buttons[:-1]
    x = row.x + (row.width - sum(width_of(button) + 3 for button in buttons) + 1) // 2
    for button in buttons:
        pen = look.selected if button.lit else look.panel
        key_pen = pen if button.lit else Pen(look.accent.colour, pen.background, "bold")
        left, right = "[]" if look.outlines or look.panel.background == look.room else "  "
        start = canvas.write(x, y, left, pen)
        start = canvas.write(start, y, button.shown, key_pen)
        canvas.write(start, y, f" {button.label}{right}", pen)
        canvas.spot(Region(x, y, width_of(button) + 2, 1), button.key)
        if button.lit and canvas.cursor is None:
            canvas.cursor = Offset(x + 1, y)
        x += width_of(button) + 3


def draw_footer(canvas: Canvas, buttons: Sequence[Button]) -> None:
    """The keys and their words, centred on the bottom row."""
    y = canvas.height - 1
    spare = canvas.width - 2 - sum(width_of(button) for button in buttons)
    gap = max(1, min(3, spare // max(len(buttons) - 1, 1)))
    x = max(0, (spare + 2 - gap * (len(buttons) - 1)) // 2)
    for button in buttons:
        canvas.spot(Region(x, y, width_of(button), 1), button.key)
        x = canvas.write(x, y, button.shown, canvas.look.accent)
        x = canvas.write(x + 1, y, button.label, canvas.look.faint) + gap
