"""Commands on a record with `?`, which must neither show nor use a way of filling it."""

import json
from random import Random

import pytest

from durak.cli import hint, main, review

MOVES = ["0 attack 7C", "1 cover 7C 8C", "0 pass", "1 attack 6S", "0 cover 6S 9S", "1 pass"]
POSITION = {"hands": ["6C 7C 9S 10D KC AH", "? QS ? ? ? ?"], "talon": "6D ? ? ? ? 9H", "leader": 0}


@pytest.fixture
def run(tmp_path, capsys):
    def run(name, moves, *flags):
        path = tmp_path / "game.json"
        record = {"format": "durak/2", "rules": {"players": 2}, "position": POSITION}
        path.write_text(json.dumps(record | {"moves": moves}))
        status = main([name, str(path), *flags])
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in flags else out

    return run


def test_check_keeps_each_unknown_card(run):
    assert run("check", MOVES[:3], "--json") == {
        "to_move": 1,
        "hands": ["6C 6D 9S 10D KC AH", "QS ? ? ? ? ?"],
        "talon": "? ? ? 9H",
        "legal_moves": None,
        "result": None,
        "epaulettes": 0,
    }
    assert "cover 6S 9S" in run("check", MOVES[:4], "--json")["legal_moves"]
    assert "seat 1: QS ? ? ? ? ?" in run("check", MOVES[:3])


def test_a_hint_needs_the_whole_hand(run):
    assert "the hand of seat 1 in full" in run("hint", MOVES[:1])
    assert "the hand of seat 0 in full" in run("hint", MOVES)


def test_a_review_judges_only_choices_from_a_whole_hand(run):
    report = run("review", [*MOVES, "0 attack 6C"], "--json")
    assert ([point["number"] for point in report["chances"]], report["unjudged"]) == ([1, 5], [7])
    report = run("review", MOVES, "--json", "--seat=1")
    assert (report["chances"], report["unjudged"]) == ([], [2, 4, 6])


@pytest.mark.parametrize(("name", "module"), [("hint", hint), ("review", review)])
def test_the_advice_is_the_same_however_the_cards_are_filled(run, name, module, monkeypatch):
    moves = MOVES[:4] if name == "hint" else MOVES
    first = run(name, moves, "--json")
    monkeypatch.setattr(module, "Random", lambda seed: Random(seed + 1))
    assert run(name, moves, "--json") == first
