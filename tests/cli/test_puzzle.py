import json
from datetime import date

import pytest

from durak import Move, Record
from durak.cli import main
from durak.puzzles.collection import daily_puzzle
from tests.cli.test_cli import status


def printed(capsys, *flags):
    assert main(["puzzle", "--json", *flags]) == 0
    return capsys.readouterr().out.splitlines()


def test_puzzles_print_as_records_and_a_seed_repeats_them(capsys):
    lines = printed(capsys, "--count", "5", "--seed", "1")
    assert len(set(lines)) == 5
    assert printed(capsys, "--seed", "1") == lines[:1] != printed(capsys, "--seed", "2")
    for line in lines:
        game = Record.from_json(line).game()
        assert Move.parse(json.loads(line)["solution"]) in game.legal_moves()


def test_each_listed_theme_prints_its_own_puzzles(capsys):
    assert main(["puzzle", "--themes"]) == 0
    names = capsys.readouterr().out.splitlines()
    assert {"three", "teams"} < set(names) == set(json.loads(*printed(capsys, "--themes")))
    for name in names:
        lines = printed(capsys, "--theme", name, "--count", "3", "--seed", "1")
        assert [name in json.loads(line)["themes"] for line in lines] == [True] * 3


def test_with_no_theme_only_puzzles_for_two_are_printed(capsys):
    lines = printed(capsys, "--count", "40", "--seed", "1")
    assert {Record.from_json(line).game().rules.players for line in lines} == {2}


def test_the_daily_puzzle_prints(capsys):
    before, (line,), after = date.today(), printed(capsys, "--daily"), date.today()
    assert line in {daily_puzzle(day).to_json() for day in (before, after)}


@pytest.mark.parametrize(
    ("flags", "code", "cause"),
    [
        ("--count 2", 2, "goes with --json"),
        ("--json --count 0", 2, "above 0"),
        ("--json --daily --count 2", 2, "one daily puzzle"),
        ("--json --count 99999", 1, "the collection has 2100 puzzles"),
        ("--json --theme teams --count 999", 1, "the collection has 320 puzzles"),
        ("--theme tree", 2, "three"),
        ("--daily --theme three", 2, "--theme is not allowed with --daily"),
        ("--retry --json", 2, "--json is not allowed with --retry"),
        ("--daily", 1, "needs a terminal"),
    ],
)
def test_wrong_flags_are_named(flags, code, cause, capsys):
    assert status("puzzle", *flags.split()) == code
    assert cause in capsys.readouterr().err
