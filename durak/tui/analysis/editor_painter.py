"""The editor of a position: a row for each pile and choice, and the deck to pick from."""

from itertools import groupby

from rich.cells import cell_len
from textual.geometry import Region, Size

from durak.engine import Card, Suit
from durak.play.analysis.draft import Draft, Heap, Pile, seat_letter, seat_name
from durak.play.analysis.editor import Editor, Field, Switch, field_name
from durak.play.commands import Action, Button
from durak.text import tr
from durak.text.house_rules import rule_tags
from durak.text.words import SUIT_SIGNS, card_name, rank_sign, suit_title
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.cards import MEDIUM, SMALL, draw_card, face_colour
from durak.tui.canvas.chrome import Phrase, draw_buttons, draw_talk
from durak.tui.canvas.look import Pen

LABEL_WIDTH = 15
TALK_HEIGHT = 2
CHIP = Size(5, 1)
"""The size of a card of the deck that is only written, for want of room to draw it."""
LONGEST_RUN = 6
"""More unknown cards than this in a row are written as a count."""


def draw_editor(canvas: Canvas, editor: Editor, talk: list[Phrase], buttons: list[Button]) -> None:
    rows, ranks = editor.rows, editor.draft.rules.deck // len(Suit)
    room = canvas.height - len(rows) - TALK_HEIGHT - 3  # the heading, the buttons and the footer
    card = next(
        size
        for size in (MEDIUM, SMALL, CHIP)
        if size is CHIP
        or (_pitch(size).height * 4 + 4 <= room and _pitch(size).width * ranks < canvas.width)
    )
    deck_height = len(Suit) * _pitch(card).height
    gap = min(1, (room - deck_height) // 4)
    top = 1 + (room - deck_height - 2 - gap + 1) // 2
    width = min(canvas.width - 2, max(78, ranks * _pitch(card).width))
    x = (canvas.width - width) // 2
    for place, row in enumerate(rows):
        _draw_row(canvas, Region(x, top + place, width, 1), editor, row)
    deck = Region(0, top + len(rows) + 1, canvas.width, deck_height)
    _draw_deck(canvas, deck, card, editor)
    words = Region(x, deck.bottom + (1 if card is CHIP else 0), width, TALK_HEIGHT)
    draw_talk(canvas, words, talk)
    draw_buttons(canvas, Region(0, words.bottom + gap, canvas.width, 1), buttons)


def _pitch(card: Size) -> Size:
    """The room that a card of the deck takes, with the gaps after it."""
    return Size(card.width + 1, card.height if card is CHIP else card.height + 1)


def _draw_row(canvas: Canvas, line: Region, editor: Editor, row: Field) -> None:
    look, draft = canvas.look, editor.draft
    place, is_current = editor.rows.index(row), row == editor.row
    label = f"{'▶' if is_current else ' '} {field_name(row)}".ljust(LABEL_WIDTH - 1)
    canvas.write(line.x, line.y, label, look.selected if is_current else look.panel)
    canvas.spot(line, Action("rules") if row is Switch.RULES else Action("point_at", (place,)))
    if is_current:
        canvas.cursor = line.offset
    field = line.shrink((0, 0, 0, LABEL_WIDTH))
    match row:
        case Switch.RULES:
            tags = " · ".join(rule_tags(draft.rules)) or tr("the usual ones")
            canvas.write(field.x, field.y, clip(tags, field.width), look.faint)
        case Switch.PLAYERS:
            sizes = {players: str(players) for players in range(2, 7)}
            _draw_options(canvas, field, place, sizes, draft.rules.players)
        case Switch.TRUMPS:
            suits = {int(suit): f"{SUIT_SIGNS[suit]} {suit_title(suit)}" for suit in Suit}
            _draw_options(canvas, field, place, suits, draft.trumps)
        case Switch.LEADER:
            names = {
                s: seat_name(s) if len(draft.seats) < 6 else seat_letter(s) for s in draft.seats
            }
            _draw_options(canvas, field, place, names, draft.leader)
        case _:
            typed = rank_sign(editor.rank) if is_current and editor.rank else ""
            _draw_pile(canvas, field, draft, row, typed + "_" if is_current else "")


def _draw_options(
    canvas: Canvas, field: Region, place: int, options: dict[int, str], chosen: int | None
) -> None:
    look, x = canvas.look, field.x
    for value, name in options.items():
        text = f"[{name}]" if value == chosen else f" {name} "
        canvas.prose(x, field.y, text, look.accent.bold if value == chosen else look.faint)
        canvas.spot(Region(x, field.y, cell_len(text), 1), Action("choose", (place, value)))
        x += cell_len(text) + 1


def _draw_pile(canvas: Canvas, field: Region, draft: Draft, pile: Pile, caret: str) -> None:
    """A row's cards and their number. If they do not fit, the first ones are left out."""
    look, cards, x = canvas.look, draft.cards(pile), field.x
    chips: list[Phrase] = []
    for card, run in groupby(cards):
        if card:
            chips.append((card_name(card), _ink(canvas, draft, card)))
        else:
            n, back = len(list(run)), Pen(look.alarm.colour, look.back.background, "bold")
            chips += [(f"?×{n}", back)] if n > LONGEST_RUN else [("?", back)] * n

    def fit(chips: list[Phrase]) -> bool:
        return sum(len(text) + 1 for text, _ in chips) <= field.width - 8

    if fit(padded := [(f" {text:>3} ", pen) for text, pen in chips]):
        chips = padded
    while not fit(chips):
        chips = [("…", look.faint), *chips[2:]]
    for text, pen in chips:
        x = canvas.write(x, field.y, text, pen) + 1
    x = canvas.write(x, field.y, f"{caret} " if caret else "", look.accent.bold)
    if cards:
        canvas.write(x, field.y, f"({len(cards)})", look.faint)
    elif pile is Heap.DISCARDED and draft.discards_the_rest:
        canvas.write(x, field.y, tr("all the other cards"), look.faint)
    elif isinstance(pile, Heap):
        canvas.write(x, field.y, tr("none"), look.faint)


def _ink(canvas: Canvas, draft: Draft, card: Card, dull: bool = False) -> Pen:
    face = face_colour(canvas, card, draft.trumps, dull)
    return Pen(canvas.look.suits[card.suit], face, "" if dull else "bold")


def _draw_deck(canvas: Canvas, area: Region, size: Size, editor: Editor) -> None:
    """The deck to pick from. The current row's cards are ticked, and other rows' are dull."""
    look, draft, pitch = canvas.look, editor.draft, _pitch(size)
    left = area.x + (area.width - pitch.width * draft.rules.deck // len(Suit) + 1) // 2
    here = () if editor.pile is None else draft.cards(editor.pile)
    for card in draft.rules.cards:
        x = left + pitch.width * (card.rank - draft.rules.lowest_rank)
        region, pile = Region(x, area.y + pitch.height * card.suit, *size), draft.pile_of(card)
        mark = "✓" if card in here else " " if pile is None else "·"
        pen = look.selected if card in here else _ink(canvas, draft, card, dull=pile is not None)
        if size is CHIP:
            canvas.write(x, region.y, f"{card_name(card):>3} {mark}", pen)
        else:
            draw_card(canvas, region, card, draft.trumps, dull=pile is not None)
            if pile is not None:
                canvas.write(x + 1, region.bottom - 1, mark, pen)
        canvas.spot(region, Action("click_card", (card,)))
