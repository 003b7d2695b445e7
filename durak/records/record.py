"""Games to and from JSON. The format is described in docs/records.md."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from durak.engine import (
    Card,
    Deal,
    Game,
    IllegalMove,
    Move,
    Played,
    Problem,
    Result,
    Rules,
    excerpt,
    parse_cards,
    with_suggestion,
    write_cards,
)

FORMAT = "durak/1"
MAX_BYTES = 2**20
MAX_MOVES = 10_000
MAX_NAME = 255

_KEYS = [
    "format",
    "rules",
    "names",
    "dealer",
    "first_game",
    "hands",
    "talon",
    "trump_card",
    "moves",
    "result",
]
_REPEATED = object()
"""Stands for a key that was given twice, with different values."""

T = TypeVar("T")


@dataclass(frozen=True)
class Record:
    """A deal, the legal moves that followed it, and perhaps the players' names."""

    _game: Game = field(repr=False)
    names: tuple[str, ...] | None = None

    @classmethod
    def from_game(cls, game: Game, names: Sequence[str] | None = None) -> Record:
        return cls(game, None if names is None else _checked_names(list(names), game.rules))

    @classmethod
    def from_json(cls, text: str) -> Record:
        """Read one record. Whatever is wrong with it raises `ValueError`."""
        if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
            raise too_large()
        data = _decode(text.removeprefix("\ufeff"))
        _check_format(data)
        rules = read_rules(_get(data, "rules", dict))
        names = _checked_names(_get(data, "names", list), rules) if "names" in data else None
        game = _replay(Game.from_deal(_read_deal(data, rules)), _get(data, "moves", list, []))
        if data.get("result") is not None:
            _check_result(_get(data, "result", dict), game)
        return cls(game, names)

    def game(self) -> Game:
        """The position after the record's moves."""
        return self._game

    @property
    def moves(self) -> tuple[Played, ...]:
        return tuple(event for event in self._game.history if isinstance(event, Played))

    def positions(self) -> Iterator[Game]:
        """The position as dealt, then the one after each move."""
        game = Game.from_deal(self._game.start)
        yield game
        for played in self.moves:
            game = game.play(played.move)
            yield game

    def to_json(self) -> str:
        """The record on one line."""
        deal, result = self._game.start, self._game.result
        data = {
            "format": FORMAT,
            "rules": {"players": deal.rules.players, **deal.rules.changes()},
            "names": self.names,
            "dealer": deal.dealer,
            "first_game": deal.first_game,
            "hands": [write_cards(hand) for hand in deal.hands],
            "talon": write_cards(deal.talon),
            "trump_card": str(deal.trump_card),
            "moves": [f"{played.seat} {played.move}" for played in self.moves],
            "result": write_result(result),
        }
        return json.dumps({key: value for key, value in data.items() if value is not None})


def too_large() -> Problem:
    return Problem("a record may not be larger than 1 MB")


def write_result(result: Result | None) -> dict[str, list[int]] | None:
    return {"fools": list(result.fools), "out": list(result.out)} if result else None


def read_rules(data: dict[str, Any]) -> Rules:
    known = {rule.name for rule in fields(Rules)}
    for name in data:
        if name not in known:
            raise with_suggestion(
                Problem("there is no rule called {name}", name=excerpt(name)), name, known
            )
    if "players" not in data:
        raise Problem("{key} is missing", key="rules.players")
    return Rules(**data)


def _decode(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text, object_pairs_hook=_marking_repeats)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" and text[error.pos] == "{":
            raise Problem(
                "it holds several records, the second at line {line}: give each a file or one line",
                line=error.lineno,
            ) from None
        raise Problem(
            "not valid JSON at line {line}, column {column}: {cause}",
            line=error.lineno,
            column=error.colno,
            cause=error.msg.removesuffix(" at").removesuffix(" starting"),
        ) from None
    except (RecursionError, ValueError):
        raise Problem("the JSON is nested too deeply or holds too long a number") from None
    if not isinstance(data, dict):
        raise Problem("a record must be a JSON object")
    _refuse_repeats(data, _KEYS)
    for part in (data.get("rules"), data.get("result")):
        if isinstance(part, dict):
            _refuse_repeats(part, part)
    return data


def _marking_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        data[key] = _REPEATED if key in data and data[key] != value else value
    return data


def _refuse_repeats(data: dict[str, Any], keys: Iterable[str]) -> None:
    for key in keys:
        if data.get(key) is _REPEATED:
            raise Problem("{key} is given twice, with different values", key=excerpt(key))


def _get(data: dict[str, Any], key: str, kind: type[T], default: T | None = None) -> T:
    if key not in data and default is None:
        raise Problem("{key} is missing", key=key)
    return _expect(data.get(key, default), kind, key)


def _expect(value: object, kind: type[T], key: str) -> T:
    if type(value) is kind:
        return value
    wanted = {
        str: Problem("text in quotes"),
        int: Problem("a whole number"),
        bool: Problem("true or false"),
        list: Problem("a list"),
        dict: Problem("an object"),
    }[kind]
    found = json.dumps(value) if value is None or isinstance(value, bool) else excerpt(value)
    raise Problem("{key} must be {kind}, not {value}", key=key, kind=wanted, value=found)


def _parse(value: object, parser: Callable[[str], T], key: str) -> T:
    text = _expect(value, str, key)
    try:
        return parser(text)
    except Problem as cause:
        raise Problem("{place}: {cause}", place=key, cause=cause) from None


def _check_format(data: dict[str, Any]) -> None:
    found = _get(data, "format", str)
    if found == FORMAT:
        return
    if re.fullmatch(r"durak/[1-9]\d*", found):
        raise Problem("format {name} needs a later release of durak", name=excerpt(found))
    raise Problem('format must be "durak/1", not {name}', name=excerpt(found))


def _checked_names(names: list[Any], rules: Rules) -> tuple[str, ...]:
    if len(names) != rules.players:
        raise Problem(
            "{key} needs one entry for each of the {players} players, not {n}",
            key="names",
            players=rules.players,
            n=len(names),
        )
    for seat, name in enumerate(names):
        if len(_expect(name, str, f"names[{seat}]")) > MAX_NAME:
            raise Problem("the name of seat {seat} is longer than 255 characters", seat=seat)
    return tuple(names)


def _read_deal(data: dict[str, Any], rules: Rules) -> Deal:
    hands = _get(data, "hands", list)
    return Deal(
        rules,
        _get(data, "dealer", int),
        _get(data, "first_game", bool, True),
        tuple(_parse(hand, parse_cards, f"hands[{seat}]") for seat, hand in enumerate(hands)),
        _parse(_get(data, "talon", str), parse_cards, "talon"),
        _parse(_get(data, "trump_card", str), Card.parse, "trump_card"),
    )


def _replay(game: Game, moves: list[Any]) -> Game:
    if len(moves) > MAX_MOVES:
        raise Problem("a record may not have more than 10,000 moves")
    for number, entry in enumerate(moves, 1):
        try:
            game = _play(game, entry)
        except (Problem, IllegalMove) as cause:
            raise Problem(
                "move {number} ({text}): {cause}", number=number, text=excerpt(entry), cause=cause
            ) from None
    return game


def _play(game: Game, entry: object) -> Game:
    parts = re.fullmatch(r"\s*(\d{1,3})[\s,](.*)", entry, re.S) if type(entry) is str else None
    if parts is None:
        raise Problem('write the seat, a space and the move, like "0 attack 6S"')
    seat, move = int(parts[1]), Move.parse(parts[2])
    if game.to_move not in (seat, None):
        raise Problem("seat {due} is to move, not seat {seat}", due=game.to_move, seat=seat)
    return game.play(move)


def _check_result(claim: dict[str, Any], game: Game) -> None:
    fools, out = (
        tuple(_expect(seat, int, f"result.{key}") for seat in _get(claim, key, list))
        for key in ("fools", "out")
    )
    if game.result is None:
        raise Problem("there is a result, but the moves do not finish the game")
    if Result(tuple(sorted(fools)), out) != game.result:
        raise Problem(
            "the result contradicts the moves, which give {result}",
            result=json.dumps(write_result(game.result)),
        )
