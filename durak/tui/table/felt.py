"""The middle of the table: the talon, the bout, the discards, and the cards in the air."""

from collections.abc import Sequence
from itertools import takewhile

from textual.geometry import Offset, Region

from durak.engine import Card, Discarded, Played, View
from durak.play.commands import Action
from durak.text import tr
from durak.text.words import SUIT_SIGNS, card_name
from durak.tui.canvas.canvas import Canvas, clip
from durak.tui.canvas.cards import draw_back, draw_blank, draw_card
from durak.tui.canvas.look import Pen
from durak.tui.table.hand import arranged, places
from durak.tui.table.layout import FULL_PAIRS, TRUMP_STICKS_OUT, Layout
from durak.tui.table.playback import AnimationStep, Endpoint


def draw_felt(
    canvas: Canvas, layout: Layout, view: View, names: Sequence[str], aim: Card | None = None
) -> None:
    """The felt and what lies on it. `aim` is the open card that the player is about to cover."""
    _draw_cloth(canvas, layout.felt)
    _draw_talon(canvas, layout.talon, view)
    _draw_discard(canvas, layout.discard, view)
    look, slots = canvas.look, layout.slots(len(view.table))
    if not view.result:
        for empty, _ in slots[len(view.table) : view.limit]:
            canvas.fill(empty, look.slot)
            if look.slot == look.felt:
                canvas.centre(empty, empty.height // 2, "·", look.on_felt)
    for (attack, cover), slot in zip(view.table, slots, strict=False):
        draw_card(canvas, slot.attack, attack, view.trumps, dull=cover is not None)
        if cover:
            draw_card(canvas, slot.cover, cover, view.trumps)
        else:
            canvas.spot(slot.attack, Action("click_open_card", (attack,)))
            if attack == aim:
                canvas.centre(slot.attack, slot.attack.height, "▲", look.accent.bold)
    if view.limit > FULL_PAIRS and not view.result:  # the empty slots cannot show the limit
        count = tr("{n} of at most {limit}", n=len(view.table), limit=view.limit)
        below = layout.bout._replace(y=max(layout.bout.bottom, layout.felt.bottom - 2))
        canvas.centre(below, 0, f" {count} ", look.on_felt._replace(background=look.felt))
    if len(view.active) > 2 and len(view.table) <= FULL_PAIRS and layout.has_room_for_throwers:
        _draw_throwers(canvas, layout, view, names)


def _draw_throwers(canvas: Canvas, layout: Layout, view: View, names: Sequence[str]) -> None:
    """Above each attack card, who played it."""
    moves = takewhile(lambda event: isinstance(event, Played), reversed(view.history))
    played_by = {c: e.seat for e in moves if isinstance(e, Played) for c in e.move.played}
    look = canvas.look
    pen = Pen(look.on_felt.colour, look.felt, "" if look.outlines else "dim")
    for (attack, _), slot in zip(view.table, layout.slots(len(view.table)), strict=False):
        if attack in played_by:
            name = clip(names[played_by[attack]], slot.attack.union(slot.cover).width)
            canvas.write(slot.attack.x, slot.attack.y - 1, name, pen)


def _draw_cloth(canvas: Canvas, felt: Region) -> None:
    """The felt itself, with its corners rounded."""
    look = canvas.look
    steps = (4, 2, 1) if felt.height > 9 else (1,)
    for row in range(felt.height):
        from_edge = min(row, felt.height - 1 - row)
        inset = steps[from_edge] if from_edge < len(steps) else 0
        line = Region(felt.x + inset, felt.y + row, felt.width - 2 * inset, 1)
        if from_edge or look.outlines:
            canvas.fill(line, look.felt)
        else:
            canvas.write(line.x, line.y, ("▀" if row else "▄") * line.width, Pen(look.felt))
    if look.felt == look.room:
        canvas.frame(felt, look.faint)


def _draw_talon(canvas: Canvas, talon: Region, view: View) -> None:
    look, sign = canvas.look, SUIT_SIGNS[view.trumps]
    whole = Region(talon.x, talon.y, talon.width + TRUMP_STICKS_OUT, talon.height)
    if view.talon_size:
        rows = max(talon.height - 2, 3) if look.outlines else talon.height - 2
        lying = Region(talon.x + 2, talon.y + (talon.height - rows) // 2, whole.width - 2, rows)
        draw_blank(canvas, lying, look.trump_face)
        name = card_name(view.trump_card)
        ink = Pen(look.suits[view.trumps], look.trump_face, "bold")
        canvas.write(lying.right - 1 - len(name), lying.y + (rows - 1) // 2, name, ink)
    if view.talon_size > 1:
        draw_back(canvas, talon, str(view.talon_size))
    else:
        last = tr("last card") if view.talon_size else tr("no talon")
        canvas.centre(whole, 0 if view.talon_size else talon.height // 2, last, look.on_felt)
    label = tr("trumps") + " "
    x = canvas.write(
        whole.x + (whole.width - len(label) - 3) // 2, whole.bottom, label, look.on_felt.bold
    )
    canvas.write(
        x, whole.bottom, f" {sign} ", Pen(look.suits[view.trumps], look.trump_face, "bold")
    )


def _draw_discard(canvas: Canvas, pile: Region, view: View) -> None:
    count = sum(len(event.cards) for event in view.history if isinstance(event, Discarded))
    if count:
        draw_back(canvas, pile, str(count))
        canvas.centre(pile.grow((0, 1, 0, 1)), pile.height, tr("discard"), canvas.look.on_felt)


def draw_flights(
    canvas: Canvas, layout: Layout, step: AnimationStep, progress: float, order: str
) -> None:
    """The cards in the air, `progress` (0 to 1) of the way. `order` is how the hand is sorted."""
    view = step.during
    slots = layout.slots(max(len(step.before.table), len(step.after.table)))
    in_hand: dict[Card, Region] = {}
    for moment in (step.before, step.after):
        in_hand |= places(layout, moment, arranged(moment, order))

    def position(place: Endpoint, card: Card | None) -> Offset:
        match place:
            case "seat", seat if seat != view.seat:
                plate = layout.seats[view.others.index(seat)]
                return Offset(plate.x + (plate.width - layout.card.width) // 2, plate.y)
            case "seat", _ if card:
                return in_hand[card].offset
            case "attack", slot:
                return slots[slot].attack.offset
            case "cover", slot:
                return slots[slot].cover.offset
        return (layout.talon if place[0] == "talon" else layout.discard).offset

    eased = 1 - (1 - progress) ** 2
    for card, source, target in step.flights:
        region = Region(*position(source, card).blend(position(target, card), eased), *layout.card)
        if card:
            draw_card(canvas, region, card, view.trumps)
        else:
            draw_back(canvas, region)
