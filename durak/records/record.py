"""Games to and from JSON. The format is described in docs/records.md."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import reduce
from random import Random
from typing import Any

from durak.engine import (
    AnyMove,
    Card,
    Deal,
    Game,
    IllegalMove,
    Move,
    Played,
    Position,
    Problem,
    Result,
    Rules,
    Start,
    Suit,
    excerpt,
    parse_cards,
    with_suggestion,
    write_cards,
)
from durak.engine.filling import Filling
from durak.engine.problems import closest
from durak.engine.sketch import Sketch, parse_places, write_places
from durak.engine.soundness import check_one_for_each_seat
from durak.records.json_text import Fields, decode, expect

MAX_MOVES = 10_000
MAX_NAME = 255

_SEAT_AND_MOVE = re.compile(r"\s*(\d{1,3})[\s,](.*)", re.S)

DEAL_FORMAT = "durak/1"
POSITION_FORMAT = "durak/2"
RULE_KEYS = tuple(rule.name for rule in fields(Rules))

_COMMON_KEYS = ("format", "rules", "names", "moves", "result")
_TOP_KEYS = {
    DEAL_FORMAT: (*_COMMON_KEYS, "dealer", "first_game", "hands", "talon", "trump_card"),
    POSITION_FORMAT: (*_COMMON_KEYS, "position"),
}
_INNER_KEYS = {
    "position": ("hands", "talon", "trumps", "leader", "known", "discarded"),
    "result": ("fools", "out"),
    "rules": RULE_KEYS,
}
MOST_KEYS_NAMED = 50


@dataclass(frozen=True)
class Record:
    """A deal or a position, the legal moves that followed it, and perhaps the players' names."""

    _game: Game = field(repr=False)
    names: tuple[str, ...] | None = None
    _sketch: Sketch | None = field(default=None, repr=False)
    """The position as written, if it has a `?`. Stand-ins then take their places in `_game`."""
    warnings: tuple[str, ...] = field(default=(), compare=False)
    """From `from_json`: a sentence on each ignored key that looks like a typo."""

    @classmethod
    def from_game(cls, game: Game, names: Sequence[str] | None = None) -> Record:
        return cls(game, None if names is None else _checked_names(list(names), game.rules))

    @classmethod
    def from_start(cls, start: Start | Sketch, moves: Sequence[AnyMove] = ()) -> Record:
        """A record of these moves from this start. An illegal one raises `IllegalMove`."""
        sketch = None
        if isinstance(start, Sketch):
            sketch, filling = start if start.unknown_count else None, Filling(start, Random(0))
            for move in moves:
                filling.play(move)
            start = filling.position
        return cls(reduce(Game.play, moves, Game.from_start(start)), None, sketch)

    @classmethod
    def from_json(cls, text: str) -> Record:
        """Read one record. Whatever is wrong with it raises `ValueError`."""
        data = decode(text)
        return replace(cls.from_object(data), warnings=tuple(map(str, ignored_key_warnings(data))))

    @classmethod
    def from_object(cls, decoded: dict[str, Any]) -> Record:
        data = Fields(decoded)
        start = read_start(data)
        names = _checked_names(data.get("names", list), start.rules) if "names" in data else None
        entries = data.get("moves", list, [])
        if len(entries) > MAX_MOVES:
            raise Problem("a record may not have more than 10,000 moves")
        if isinstance(start, Sketch):
            record = cls(_replay(_fill(start, entries, Random(0)), entries), names, start)
        else:
            record = cls(_replay(start, entries), names)
        if "result" in data and data.value("result") is not None:
            _check_result(data.within("result"), record._game)
        return record

    def game(self, rng: Random | None = None) -> Game:
        """The position after the record's moves. `rng` fills in each `?`, to fit those moves."""
        if self._sketch is None:
            return self._game
        if rng is None:
            raise Problem("the record has unknown cards: game(rng) fills them in")
        entries = self._entries()
        return _replay(_fill(self._sketch, entries, rng), entries)

    @property
    def start(self) -> Start | Sketch:
        """The deal or the position as it is written, with each `?`."""
        return self._sketch or self._game.start

    @property
    def moves(self) -> tuple[Played, ...]:
        return tuple(event for event in self._game.history if isinstance(event, Played))

    def positions(self, rng: Random | None = None) -> Iterator[Game]:
        """The position at the start, then the one after each move. `rng` is as for `game`."""
        game = Game.from_start(self.game(rng).start)
        yield game
        for played in self.moves:
            game = game.play(played.move)
            yield game

    def unnamed(self, after: int | None = None) -> frozenset[Card]:
        """The cards that the record has not named after so many moves, or by its end.

        Wherever a filled-in game holds one of them at that point, the record has a `?`.
        """
        if self._sketch is None:
            return frozenset()
        revealed = (played.move.revealed for played in self.moves[:after])
        return frozenset(self._sketch.unnamed).difference(*revealed)

    def moves_from_named_hands(self) -> set[int]:
        """The numbers, from 1, of the moves whose player then held no `?`."""
        unnamed, numbers = self.unnamed(after=0), set()
        steps = zip(self.moves, self.positions(Random(0)), strict=False)
        for number, (played, before) in enumerate(steps, 1):
            if unnamed.isdisjoint(before.hands[played.seat]):
                numbers.add(number)
            unnamed = unnamed.difference(played.move.revealed)
        return numbers

    def to_json(self) -> str:
        """The record on one line."""
        start = self.start
        data = {
            "format": format_of(start),
            "rules": {"players": start.rules.players, **start.rules.changes()},
            "names": self.names,
            **write_start(start),
            "moves": self._entries(),
            "result": write_result(self._game.result),
        }
        return json.dumps({key: value for key, value in data.items() if value is not None})

    def _entries(self) -> list[str]:
        return [f"{played.seat} {played.move}" for played in self.moves]


def write_result(result: Result | None) -> dict[str, list[int]] | None:
    return {"fools": list(result.fools), "out": list(result.out)} if result else None


def _checked_names(names: list[Any], rules: Rules) -> tuple[str, ...]:
    check_one_for_each_seat("names", names, rules)
    for seat, name in enumerate(names):
        if len(expect(name, str, f"names[{seat}]")) > MAX_NAME:
            raise Problem("the name of seat {seat} is longer than 255 characters", seat=seat)
    return tuple(names)


def _fill(sketch: Sketch, entries: Sequence[object], rng: Random) -> Start:
    filling = Filling(sketch, rng)
    for number, entry in enumerate(entries, 1):
        try:
            filling.play(_read_move(entry, filling.to_move))
        except (Problem, IllegalMove) as cause:
            raise _at_move(number, entry, cause) from None
    return filling.position


def _replay(start: Start, entries: Sequence[object]) -> Game:
    game = Game.from_start(start)
    for number, entry in enumerate(entries, 1):
        try:
            game = game.play(_read_move(entry, game.to_move))
        except (Problem, IllegalMove) as cause:
            raise _at_move(number, entry, cause) from None
    return game


def _at_move(number: int, entry: object, cause: Problem | IllegalMove) -> Problem:
    return Problem(
        "move {number} ({text}): {cause}", number=number, text=excerpt(entry), cause=cause
    )


def _read_move(entry: object, due: int | None) -> AnyMove:
    parts = _SEAT_AND_MOVE.fullmatch(entry) if type(entry) is str else None
    if parts is None:
        raise Problem('write the seat, a space and the move, like "0 attack 6S"')
    seat, move = int(parts[1]), Move.parse(parts[2])
    if due not in (seat, None):
        raise Problem("seat {due} is to move, not seat {seat}", due=due, seat=seat)
    return move


def _check_result(claim: Fields, game: Game) -> None:
    fools, out = (
        tuple(expect(seat, int, f"result.{key}") for seat in claim.get(key, list))
        for key in ("fools", "out")
    )
    if game.result is None:
        raise Problem("there is a result, but the moves do not finish the game")
    if Result(tuple(sorted(fools)), out) != game.result:
        raise Problem(
            "the result contradicts the moves, which give {result}",
            result=json.dumps(write_result(game.result)),
        )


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


def ignored_key_warnings(data: dict[str, Any]) -> Iterator[Problem]:
    """Warnings about unknown keys: any nested one, and a top-level one that looks mistyped."""
    is_position = data.get("format") == POSITION_FORMAT or (
        data.get("format") != DEAL_FORMAT and "position" in data
    )
    top_keys = _TOP_KEYS[POSITION_FORMAT if is_position else DEAL_FORMAT]
    parts = [part for part in _INNER_KEYS if part in top_keys]
    paths = {key: f"{part}.{key}" for part in parts for key in _INNER_KEYS[part]}
    paths |= {key: key for key in top_keys}
    of_other_format = (
        _TOP_KEYS[DEAL_FORMAT] if is_position else ("position", *_INNER_KEYS["position"])
    )

    unknown = [("", key) for key in data if key not in top_keys]
    for part in parts:
        if part != "rules" and isinstance(data.get(part), dict):  # an unknown rule is an error
            unknown += [(f"{part}.", key) for key in data[part] if key not in _INNER_KEYS[part]]
    if len(unknown) > MOST_KEYS_NAMED:
        yield Problem("unknown keys are ignored ({n} of them)", n=len(unknown))
        return
    for prefix, key in unknown:
        name, meant = excerpt(prefix + key), closest(key, [*paths, *of_other_format])
        if meant in paths:
            yield Problem("{key} is ignored; did you mean {word}?", key=name, word=paths[meant])
        elif meant:
            yield Problem("{key} is ignored: it is not a key of this format", key=name)
        elif prefix:
            yield Problem("{key} is ignored: there is no such key", key=name)
