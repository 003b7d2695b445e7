"""What each reader promises, whatever bytes it is given. A broken promise raises."""

import json
from base64 import urlsafe_b64decode
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr
from dataclasses import replace
from io import StringIO
from pathlib import Path
from random import Random
from typing import NamedTuple

from durak import Move, Record
from durak.engine import Problem
from durak.records.codes import CHECKSUM_BYTES, PREFIX, read_code, sealed, write_code
from durak.records.files import read_records
from durak.storage.settings import load_settings
from durak.text.words import explain
from tools.sample_games import (
    played_out,
    positions,
    random_position,
    random_rules,
    with_unknown_cards,
)

LONGEST_ERROR = 400
POSITION_TEXTS = ("talon", "trumps", "known", "discarded")
WORDS = (
    *("attack ", "cover ", "transfer ", "take", "pass", "? ", "10", "♥", "\ufe0f", "Т", "\ufeff"),
    *("true", "null", "1e999", "\\ud800", "```", "“", "”", ",]", ",}", "\r\n", '"""', "[[", "]]"),
    *("show ", "position", "result", "teams", "deck", "[rules]", "1979-05-27T07:32:00Z", "nan"),
)


class Target(NamedTuple):
    run: Callable[[bytes, Path], None]
    """Takes the bytes, and a file that it may overwrite."""
    samples: Callable[[], Iterator[bytes]]


def read_file_of_records(data: bytes, scratch: Path) -> None:
    scratch.write_bytes(data)
    try:
        with redirect_stderr(StringIO()):  # warnings would bury the fuzzer's own lines
            records = list(read_records(str(scratch)))
    except Problem as problem:
        _check_error(problem)
        return
    for record in records:
        _check_record(record)


def read_position(data: bytes, scratch: Path) -> None:
    """A line for each value, so that the time goes to positions and not to broken JSON."""
    lines = data.decode(errors="replace").split("\n")
    if len(lines) < 6:
        return
    seed, hands, *texts = lines[:6]
    rules = random_rules(Random(seed))
    moves = lines[6:]
    position = {
        "hands": hands.split("/"),
        "leader": int(moves[0][0]) if moves and moves[0][:1].isdecimal() else 0,
        **{key: text for key, text in zip(POSITION_TEXTS, texts, strict=True) if text != "-"},
    }
    house_rules = {"players": rules.players, **rules.changes()}
    text = json.dumps(
        {"format": "durak/2", "rules": house_rules, "position": position, "moves": moves}
    )
    try:
        record = Record.from_json(text)
    except Problem as problem:
        _check_error(problem)
        return
    _check_record(record)


def read_share_code(data: bytes, scratch: Path) -> None:
    """As the text of a code, and again with a sound checksum, to reach what that guards."""
    for code in (data.decode(errors="surrogateescape"), sealed(data)):
        try:
            record = read_code(code)
        except Problem as problem:
            _check_error(problem)
        else:
            _check_record(record)


def read_move(data: bytes, scratch: Path) -> None:
    try:
        move = Move.parse(data.decode(errors="surrogateescape"))
    except Problem as problem:
        _check_error(problem)
        return
    assert Move.parse(str(move)) == move


def read_settings(data: bytes, scratch: Path) -> None:
    """Bad settings never raise: they come back as a list of mistakes."""
    scratch.write_bytes(data)
    load_settings(scratch)


def _check_error(problem: Problem) -> None:
    assert 0 < len(explain(problem)) <= LONGEST_ERROR


def _check_record(record: Record) -> None:
    """It survives being written, and so does any way of filling it in."""
    assert Record.from_json(record.to_json()) == record
    assert read_code(write_code(record)) == replace(record, names=None)
    game = record.game(Random(1))
    assert Record.from_json(Record.from_game(game).to_json()).game() == game
    assert bool(game.legal_moves()) == (game.result is None)


def _sample_position(rng: Random) -> str:
    states = list(played_out(random_position(random_rules(rng), rng), rng))
    return with_unknown_cards(rng.choice(states[:12]), rng)


def _sample_files() -> Iterator[bytes]:
    for rng in map(Random, range(4)):
        games = list(positions(random_rules(rng), rng))
        deal, position = Record.from_game(games[4]).to_json(), _sample_position(rng)
        pretty = json.dumps(json.loads(position), indent=1)
        yield Record.from_game(games[-1]).to_json().encode()
        yield f"{deal}\r\n{position}".encode("utf-16")
        yield f"[{deal},\n{position},]".encode()
        yield f"A title\n```json\n{pretty}\n```\n".encode()


def _sample_positions() -> Iterator[bytes]:
    for seed in map(str, range(40)):
        data = json.loads(_sample_position(Random(seed)))
        position = data["position"]
        texts = [position[key] for key in POSITION_TEXTS]
        yield "\n".join([seed, "/".join(position["hands"]), *texts, *data["moves"]]).encode()


def _sample_codes() -> Iterator[bytes]:
    for rng in map(Random, range(12)):
        games = list(positions(random_rules(rng), rng))
        for record in (
            Record.from_game(rng.choice(games)),
            Record.from_json(_sample_position(rng)),
        ):
            code = write_code(record)
            yield code.encode()
            yield urlsafe_b64decode(code.removeprefix(PREFIX) + "==")[:-CHECKSUM_BYTES]


def _sample_moves() -> Iterator[bytes]:
    for text in ("attack 6C 7C", "cover 6♦ 10♦", "transfer В♥", "take", "pass"):
        yield text.encode()


def _sample_settings() -> Iterator[bytes]:
    yield b'name = "Ann"\nbots = ["master", "greedy"]\nspeed = "fast"\nascii = true\n'
    yield b'language = "ru"  # a comment\n[rules]\nplayers = 4\nteams = true\ndeck = 52\n'
    yield b"rules = { players = 3 }\nshow_memory = false\n"


TARGETS = {
    "record": Target(read_file_of_records, _sample_files),
    "position": Target(read_position, _sample_positions),
    "code": Target(read_share_code, _sample_codes),
    "move": Target(read_move, _sample_moves),
    "settings": Target(read_settings, _sample_settings),
}
