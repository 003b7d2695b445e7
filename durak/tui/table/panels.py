"""The log, the memory and the coach, as panels beside the table or below it."""

from __future__ import annotations

from collections.abc import Sequence

from textual.geometry import Region

from durak.engine import Card, Memory, Played, Rank, View
from durak.play.coaching.hints import Hint
from durak.play.commands import HINT, LOG, MEMORY, Button
from durak.text import tr
from durak.text.story import is_pass, story
from durak.text.words import SUIT_SIGNS, card_name, rank_sign
from durak.tui.canvas.canvas import Canvas, clip, wrap
from durak.tui.canvas.cards import face_colour
from durak.tui.canvas.chrome import Phrase
from durak.tui.canvas.look import Look, Pen
from durak.tui.table.hand import grid_rows
from durak.tui.table.layout import Panels
from durak.tui.table.scene import Backdrop
from durak.tui.table.seats import initials

HEIGHT = 5
LEGEND_WIDTH = 11


Mark = tuple[str, Pen]
UNSEEN = "?"


def _marks(look: Look, view: View, names: Sequence[str]) -> dict[Card, Mark]:
    memory = Memory.of(view)
    yours, _, face_up, unseen, gone = (mark for mark, _ in _legend(look, view, names))
    marks = dict.fromkeys(view.rules.cards, face_up)
    marks |= dict.fromkeys(memory.unseen, unseen) | dict.fromkeys(memory.discarded, gone)
    marks |= dict.fromkeys(view.hand, yours)
    for seat, letter in initials(view, names).items():
        marks |= dict.fromkeys(memory.held[seat], (letter, look.bad.bold))
    return marks


def _legend(look: Look, view: View, names: Sequence[str]) -> list[tuple[Mark, str]]:
    letters = "".join(initials(view, names).values())
    holder = clip(names[view.others[0]], LEGEND_WIDTH - 1) if len(letters) == 1 else tr("known")
    return [
        (("●", look.good), tr("yours")),
        ((letters, look.bad.bold), holder),
        (("○", look.text), tr("face up")),
        ((UNSEEN, look.accent.bold), tr("unseen")),
        (("·", look.faint), tr("discarded")),
    ]


def _ranks(view: View) -> list[Rank]:
    return sorted({card.rank for card in view.rules.cards})


def room_beside_memory(talk: Region, view: View) -> Region:
    return talk._replace(width=talk.width - 2 * len(_ranks(view)) - LEGEND_WIDTH - 8)


def draw_memory(canvas: Canvas, talk: Region, view: View, names: Sequence[str]) -> None:
    """The small panel, at the right of the talk."""
    look, ranks, suits = canvas.look, _ranks(view), grid_rows(view.trumps)
    left, top = room_beside_memory(talk, view).right + 1, talk.bottom - HEIGHT
    if top < talk.y:  # the felt gives up its edge
        canvas.fill(Region(0, top, canvas.width, 1), look.room)

    def column(rank: Rank) -> int:
        return left + 3 + 2 * ranks.index(rank) + (rank >= Rank.TEN)

    for rank in ranks:
        canvas.write(column(rank) - (rank == Rank.TEN), top, rank_sign(rank), look.text.bold)
    for row, suit in enumerate(suits, 1):
        canvas.prose(left + 1, top + row, SUIT_SIGNS[suit], look.text)
    for card, (mark, pen) in _marks(look, view, names).items():
        canvas.write(column(card.rank), top + 1 + suits.index(card.suit), mark, pen)
    for y, ((mark, pen), meaning) in enumerate(_legend(look, view, names), top):
        canvas.write(talk.right - LEGEND_WIDTH - 3, y, "│", look.faint)
        x = canvas.write(talk.right - LEGEND_WIDTH - 1, y, mark, pen)
        canvas.write(x + 1, y, meaning, look.faint)


def draw_large_memory(canvas: Canvas, area: Region, view: View, names: Sequence[str]) -> None:
    """The panel beside the table. Where there is room, an unseen card is drawn as itself."""
    look, ranks, suits = canvas.look, _ranks(view), grid_rows(view.trumps)
    pitch, rise = min(5, (area.width - 2) // len(ranks)), 2 if area.height > 10 else 1
    left = area.x + (area.width - 2 - pitch * len(ranks)) // 2 + 2

    def column(rank: Rank) -> int:
        """With two cells a rank, the ten needs one more."""
        return left + pitch * ranks.index(rank) + (pitch == 2 and rank >= Rank.TEN)

    def write(rank: Rank, y: int, text: str, pen: Pen) -> None:
        canvas.write(column(rank) + (pitch - 1 - len(text)) // 2, y, text, pen)

    for rank in ranks:
        write(rank, area.y, rank_sign(rank), look.text.bold)
    for row, suit in enumerate(suits):
        canvas.prose(left - 2, area.y + 1 + rise * row, SUIT_SIGNS[suit], look.text)
    as_cards = pitch > 3 and not look.outlines
    for card, (mark, pen) in _marks(look, view, names).items():
        if as_cards and mark == UNSEEN:
            mark = card_name(card).center(pitch - 1)
            pen = Pen(look.suits[card.suit], face_colour(canvas, card, view.trumps))
        write(card.rank, area.y + 1 + rise * suits.index(card.suit), mark, pen)

    x, y = area.x, area.y + 2 + 3 * rise + (rise - 1)
    for (mark, pen), meaning in _legend(look, view, names):
        if as_cards and mark == UNSEEN:
            mark, pen = "  ", Pen(look.face, look.face)
        if x + len(mark) + 1 + len(meaning) > area.right:
            x, y = area.x, y + 1
        x = canvas.write(canvas.write(x, y, mark, pen) + 1, y, meaning, look.faint) + 2


def draw_panels(canvas: Canvas, panels: Panels, backdrop: Backdrop) -> None:
    _draw_log(canvas, draw_frame(canvas, panels.log, LOG.button()), backdrop)
    _draw_memory(canvas, draw_frame(canvas, panels.memory, MEMORY.button()), backdrop)
    _draw_coach(canvas, draw_frame(canvas, panels.coach, HINT.button(tr("coach"))), backdrop)


def draw_frame(canvas: Canvas, region: Region, title: Button) -> Region:
    """Draw a panel's frame, and return the region inside it."""
    canvas.frame(region, canvas.look.faint)
    x = canvas.write(region.x + 2, region.y, f" {title.shown} ", canvas.look.accent)
    x = canvas.write(x, region.y, f"{title.label} ", canvas.look.text.bold)
    canvas.spot(Region(region.x + 2, region.y, x - region.x - 2, 1), title.key)
    return region.shrink((1, 2, 1, 2))


def _draw_log(canvas: Canvas, area: Region, backdrop: Backdrop) -> None:
    """The latest events. Those of earlier bouts are faint."""
    look, history = canvas.look, backdrop.view.history
    start = max(0, len(history) - 3 * area.height)
    rows: list[Phrase] = []
    for place, (event, line) in enumerate(story(backdrop.view, backdrop.names, start), start):
        if place and isinstance(event, Played) and not isinstance(history[place - 1], Played):
            rows = [*((row, look.faint) for row, _ in rows), ("", look.faint)]
        rows += [(row, look.text) for row in wrap(line, area.width) if not is_pass(event)]
    for y, (row, pen) in enumerate(rows[-area.height :], area.y):
        canvas.prose(area.x, y, row, pen)


def _draw_memory(canvas: Canvas, area: Region, backdrop: Backdrop) -> None:
    if backdrop.remembered:
        draw_large_memory(canvas, area, backdrop.remembered, backdrop.names)
    else:
        _invite(canvas, area, tr("m shows where the cards are."))


def _draw_coach(canvas: Canvas, area: Region, backdrop: Backdrop) -> None:
    hint = backdrop.hint
    if not backdrop.has_hints:
        _invite(canvas, area, tr("There are no hints in this game."))
        return
    if hint is None:
        _invite(canvas, area, tr("h asks the coach, and marks the game as played with hints."))
        return
    draw_hint(canvas, area, hint)


def draw_hint(canvas: Canvas, area: Region, hint: Hint) -> None:
    """The reason, and as many whole moves with their chances as there is room for."""
    look = canvas.look
    rows = [(row, look.good) for row in wrap(hint.headline, area.width) if row]
    warning = [(row, look.bad) for row in wrap(hint.warning, area.width) if row]
    heading = [("", look.text)] * bool(hint.headline) + [(clip(hint.scale, area.width), look.faint)]
    heading *= bool(hint.options)
    for extra in (warning, heading):
        if len(rows) + len(extra) + 2 <= area.height:  # two moves matter more than either
            rows += extra
    for y, (row, pen) in enumerate(rows[: area.height], area.y):
        canvas.prose(area.x, y, row, pen)
    y = area.y + len(rows)
    for move, outlook in hint.options:
        words = wrap(move, area.width - len(outlook) - 1)
        if y + len(words) > area.bottom:
            break
        for row in words:
            canvas.prose(area.x, y, row, look.text)
            y += 1
        canvas.write(area.right - len(outlook), y - 1, outlook, look.text.bold)


def _invite(canvas: Canvas, area: Region, words: str) -> None:
    rows = wrap(words, area.width)
    for y, row in enumerate(rows, (area.height - len(rows)) // 2):
        canvas.centre(area, y, row, canvas.look.faint)
