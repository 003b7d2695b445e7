"""Cards on their way from one place to another."""

from __future__ import annotations

from textual.geometry import Offset, Region

from durak.engine import Card
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.cards import draw_back, draw_card
from durak.tui.table.animation import Beat, Endpoint
from durak.tui.table.hand import arranged, places
from durak.tui.table.layout import Layout


def draw_flights(canvas: Canvas, layout: Layout, beat: Beat, progress: float, order: str) -> None:
    view = beat.during
    slots = layout.slots(max(len(beat.before.table), len(beat.after.table)))
    in_hand: dict[Card, Region] = {}
    for moment in (beat.before, beat.after):
        in_hand |= places(layout, moment, arranged(moment, order))

    def spot(place: Endpoint, card: Card | None) -> Offset:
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
    for card, source, target in beat.flights:
        region = Region(*spot(source, card).blend(spot(target, card), eased), *layout.card)
        if card:
            draw_card(canvas, region, card, view.trumps)
        else:
            draw_back(canvas, region)
