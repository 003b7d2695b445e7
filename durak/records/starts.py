"""The part of a record that comes before the moves: the rules, and a deal or a position."""

from __future__ import annotations

import re
from dataclasses import fields
from typing import Any

from durak.engine import (
    Card,
    Deal,
    Position,
    Problem,
    Rules,
    Suit,
    excerpt,
    parse_cards,
    with_suggestion,
    write_cards,
)
from durak.engine.sketch import Sketch, parse_places, write_places
from durak.records.fields import Fields

DEAL_FORMAT = "durak/1"
POSITION_FORMAT = "durak/2"
RULE_KEYS = tuple(rule.name for rule in fields(Rules))


def read_start(record: Fields) -> Deal | Position | Sketch:
    """The record's deal or position. A position with a `?` comes back as a `Sketch`."""
    name = _read_format(record)
    rules = read_rules(record.get("rules", dict))
    if name == DEAL_FORMAT:
        if "position" in record and "hands" not in record:
            raise Problem('a record with a position needs the format "durak/2"')
        return _read_deal(record, rules)
    sketch = _read_position(record.within("position"), rules)
    return sketch if sketch.unknown_count else sketch.filled()


def format_of(start: Deal | Position | Sketch) -> str:
    return DEAL_FORMAT if isinstance(start, Deal) else POSITION_FORMAT


def write_start(start: Deal | Position | Sketch) -> dict[str, object]:
    hands, talon = [write_places(hand) for hand in start.hands], write_places(start.talon)
    if isinstance(start, Deal):
        return {
            "dealer": start.dealer,
            "first_game": start.first_game,
            "hands": hands,
            "talon": talon,
            "trump_card": str(start.trump_card),
        }
    # What is known is always written out, since the defaults depend on whether there is a `?`.
    position = {
        "hands": hands,
        "talon": talon,
        "trumps": str(start.trumps),
        "leader": start.leader,
        "known": write_cards(start.known),
        "discarded": write_cards(start.discarded),
    }
    return {"position": position}


def _read_format(record: Fields) -> str:
    name = record.get("format", str)
    if name in (DEAL_FORMAT, POSITION_FORMAT):
        return name
    if re.fullmatch(r"durak/[1-9]\d*", name):
        raise Problem("format {name} needs a later release of durak", name=excerpt(name))
    raise Problem('format must be "durak/1" or "durak/2", not {name}', name=excerpt(name))


def read_rules(data: dict[str, Any]) -> Rules:
    rules = Fields(data, "rules.")
    for name in rules.data:
        if name not in RULE_KEYS:
            problem = Problem("there is no rule called {name}", name=excerpt(name))
            raise with_suggestion(problem, name, RULE_KEYS)
    switches = {name: rules.value(name) for name in data if name not in ("players", "deck")}
    return Rules(rules.get("players", int), deck=rules.get("deck", int, Rules().deck), **switches)


def _read_deal(record: Fields, rules: Rules) -> Deal:
    return Deal(
        rules,
        record.get("dealer", int),
        record.get("first_game", bool, True),
        record.parse_each("hands", parse_cards),
        record.parse("talon", parse_cards),
        record.parse("trump_card", Card.parse),
    )


def _read_position(position: Fields, rules: Rules) -> Sketch:
    return Sketch.checked(
        rules,
        position.parse_each("hands", parse_places),
        position.parse("talon", parse_places) if "talon" in position else (),
        position.parse("trumps", Suit.parse) if "trumps" in position else None,
        position.get("leader", int),
        position.parse("known", parse_cards) if "known" in position else (),
        position.parse("discarded", parse_cards) if "discarded" in position else None,
    )
