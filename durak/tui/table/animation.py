"""Break one move into the moments that a person can follow.

The engine ends a bout in a single step. The table shows the last card land, then the table
being cleared, then the drawing. The views between are for painting only.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple, assert_never

from durak.engine import (
    Attack,
    Card,
    Cover,
    Discarded,
    Drew,
    Pair,
    Pass,
    PickedUp,
    Played,
    Show,
    Take,
    Transfer,
    View,
)

Endpoint = tuple[Literal["seat", "attack", "cover", "talon", "discard"], int]


class Flight(NamedTuple):
    card: Card | None
    """None is face down."""
    source: Endpoint
    target: Endpoint


class Beat(NamedTuple):
    before: View
    during: View
    after: View
    flights: list[Flight]
    ends_bout: bool = False


def beats(before: View, after: View) -> Iterator[Beat]:
    played, *ending = after.history[len(before.history) :]
    assert isinstance(played, Played)
    landing = _landing(before, played)
    if not ending:
        yield landing._replace(after=after)
        return
    yield landing._replace(ends_bout=True)
    assert isinstance(ending[0], Discarded | PickedUp)
    clearing = _clearing(landing.after, ending[0])
    yield clearing
    yield _drawing(clearing.after, after, [event for event in ending if isinstance(event, Drew)])


def _landing(view: View, played: Played) -> Beat:
    move, table = played.move, view.table
    source: Endpoint = ("seat", played.seat)
    if isinstance(move, Cover):
        slot = table.index(Pair(move.target))
        flights = [Flight(move.card, source, ("cover", slot))]
        table = (*table[:slot], Pair(move.target, move.card), *table[slot + 1 :])
    elif isinstance(move, (Attack, Transfer)):
        slots = enumerate(move.played, len(table))
        flights = [Flight(card, source, ("attack", slot)) for slot, card in slots]
        table += tuple(map(Pair, move.played))
    elif isinstance(move, (Show, Take, Pass)):
        flights = []
    else:
        assert_never(move)
    during = _resized(view, played.seat, -len(move.played))._replace(
        hand=tuple(card for card in view.hand if card not in move.played)
    )
    bout = view.bout._replace(table=table, taken=view.taken or isinstance(move, Take))
    return Beat(view, during, during._replace(bout=bout, history=(*view.history, played)), flights)


def _clearing(view: View, event: Discarded | PickedUp) -> Beat:
    target: Endpoint = ("seat", event.seat) if isinstance(event, PickedUp) else ("discard", 0)
    flights = [
        Flight(pair.attack, ("attack", slot), target) for slot, pair in enumerate(view.table)
    ]
    flights += [
        Flight(p.cover, ("cover", slot), target) for slot, p in enumerate(view.table) if p.cover
    ]
    during = view._replace(bout=view.bout._replace(table=()))
    after = during._replace(history=(*view.history, event))
    if isinstance(event, PickedUp):
        after = _resized(after, event.seat, len(event.cards))
        if event.seat == view.seat:
            after = after._replace(hand=view.hand + event.cards)
    return Beat(view, during, after, flights)


def _drawing(view: View, after: View, draws: list[Drew]) -> Beat:
    talon: Endpoint = ("talon", 0)
    flights = [Flight(None, talon, ("seat", d.seat)) for d in draws if d.seat != view.seat]
    flights += [Flight(c, talon, ("seat", view.seat)) for c in after.hand if c not in view.hand]
    return Beat(view, view._replace(talon_size=after.talon_size), after, flights)


def _resized(view: View, seat: int, change: int) -> View:
    sizes = (size + change * (other == seat) for other, size in enumerate(view.hand_sizes))
    return view._replace(hand_sizes=tuple(sizes))
