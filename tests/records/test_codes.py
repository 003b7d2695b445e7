import json
import string
from dataclasses import fields, replace
from math import factorial
from random import Random

import pytest
from hypothesis import given

from durak import Record, Rules
from durak.engine import Problem
from durak.records.codes import PREFIX, find_code, read_code, sealed, write_code
from durak.records.files import read_records
from durak.records.packing import SWITCHES, pack
from tests.helpers import any_games, case, ending, games_from_positions
from tools import ROOT
from tools.fuzz_targets import TARGETS
from tools.sample_games import positions, with_unknown_cards

RECORD = replace(case("five-players"), names=None)
CODE = write_code(RECORD)
ENDING = Record.from_game(ending("7C", "8C"))
BEYOND_ITS_DIGITS = factorial(60) ** 9 * 10_001
LETTERS = string.ascii_letters + string.digits + "-_"


@given(any_games)
def test_a_game_comes_back_without_its_names(states):
    game = states[-1]
    code = write_code(Record.from_game(game, "ABCDEF"[: game.rules.players]))
    assert set(code.removeprefix(PREFIX)) <= set(LETTERS)
    assert read_code(code) == Record.from_game(game)


@given(games_from_positions)
def test_unknown_cards_stay_unknown(states):
    record = Record.from_json(with_unknown_cards(states[:25][-1], Random(len(states))))
    assert read_code(write_code(record)).to_json() == record.to_json()


@pytest.mark.parametrize("version", [1, 2])
def test_released_codes_open(version):
    lines = (ROOT / "tests" / "released" / f"codes-{version}.jsonl").read_text().splitlines()
    for sample in map(json.loads, lines):
        assert json.loads(read_code(sample["code"]).to_json()) == sample["record"]


def test_a_code_has_room_for_every_rule():
    assert {"players", "deck", *SWITCHES} == {rule.name for rule in fields(Rules)}


def test_even_a_random_game_of_two_is_short():
    for seed in range(10):
        *_, game = positions(Rules(), Random(seed), noise=1)
        assert len(write_code(Record.from_game(game))) < 200


def test_white_space_is_ignored():
    wrapped = f" Du rak:\r\n{CODE[6:20]}\u200b\n\t{CODE[20:]}\u00a0\n"
    assert read_code(wrapped) == RECORD


def test_a_code_is_found_among_words():
    for text in (CODE, f"Try `{CODE}`. It is hard!", f"глянь: {CODE[:30]}\n{CODE[30:]}"):
        assert find_code(text) == RECORD
    assert find_code("7C 10D") is find_code("I play durak: it is fun") is None
    with pytest.raises(Problem, match="cut short"):
        find_code(f"Try {CODE[:30]}")


def test_any_one_letter_changed_lost_or_added_is_refused():
    for place in range(len(PREFIX), len(CODE)):
        head, tail = CODE[:place], CODE[place + 1 :]
        changed = {head + letter + tail for letter in LETTERS} - {CODE}
        for damaged in (*changed, head, head + tail, head + "A" + CODE[place:]):
            with pytest.raises(Problem, match="damaged"):
                read_code(damaged)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (CODE[6:], "begins with"),
        (CODE + ".", "'.' has no place"),
        (PREFIX + "A" * 100_000, "too long"),
        (sealed(b"\3abc"), "later release"),
        (sealed(b"\2" + (5 * 3 * (len(SWITCHES) + 1)).to_bytes(2)), "later release"),
        (sealed(b"\0"), "no version 0"),
        (sealed(b"\1"), "already over"),
        (sealed(b"\2" + (pack(ENDING) + BEYOND_ITS_DIGITS).to_bytes(400)), "follows the last move"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(code, cause):
    with pytest.raises(Problem, match=cause):
        read_code(code)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_may_hold_codes(encoding, tmp_path):
    path = tmp_path / "codes.txt"
    path.write_text(f"\n{CODE[:30]}\n{CODE[30:]}\n" * 90 + CODE[:-1], encoding)
    records = read_records(str(path))
    assert [next(records) for _ in range(90)] == [RECORD] * 90
    with pytest.raises(Problem, match=r"codes\.txt: record 91: the share code is damaged"):
        next(records)


def test_the_reader_keeps_its_promises_on_mangled_data(tmp_path):
    rng, target = Random(1), TARGETS["code"]
    for sample in map(bytearray, target.samples()):
        sample[rng.randrange(len(sample))] = rng.randrange(256)
        target.run(bytes(sample), tmp_path / "scratch")
