import json

import pytest

from durak import Record
from durak.cli import main
from tests.helpers import CASES, case, case_data

GOOD = case_data("five-players")


@pytest.mark.parametrize("path", sorted(CASES.glob("*.json")), ids=lambda path: path.stem)
def test_the_cases(path, capsys):
    assert main(["check", str(path), "--json"]) == 0
    found, expected = json.loads(capsys.readouterr().out), case_data(path.stem)["expect"]
    for report in (found, expected):
        report["legal_moves"].sort()
    assert found == {"epaulettes": 0} | expected


def test_a_writer_leaves_out_defaults_and_a_reader_fills_them_in():
    written = json.loads(case("five-players").to_json())
    assert written == {k: v for k, v in GOOD.items() if k not in ("about", "expect")}
    bare = {k: v for k, v in written.items() if k not in ("names", "first_game", "moves")}
    record = Record.from_json(json.dumps(bare))
    assert (record.names, record.moves, record.game().to_move) == (None, (), 0)


def test_a_record_is_read_as_people_type_it():
    typed = GOOD | {
        "hands": ["т♦ q♣,JD  9c 7♥\ufe0f 6s", *GOOD["hands"][1:]],
        "moves": [" 0  ATTACK 6♠", *GOOD["moves"][1:]],
        "trump_card": " 6♥",
    }
    assert Record.from_json("\ufeff" + json.dumps(typed)) == case("five-players")


def hands(first):
    return {"hands": [first, *GOOD["hands"][1:]]}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "durak/3"}, "later release"),
        ({"format": "pgn"}, 'must be "durak/1"'),
        ({"rules": {"players": 5, "jokers": True}}, "no rule called 'jokers'"),
        ({"rules": {}}, "rules.players is missing"),
        ({"rules": {"players": 5, "teams": True}}, "four or six"),
        ({"rules": {"players": 5.0}}, "players must be a whole number, with no point"),
        ({"rules": {"players": 5, "deck": "36"}}, "deck must be a whole number.* quotes"),
        ({"rules": {"players": 5, "DealInTwos": True}}, "did you mean deal_in_twos"),
        ({"rules": [5]}, "rules must be an object"),
        ({"dealer": 5}, "seat from 0 to 4"),
        ({"dealer": True}, "dealer must be a whole number"),
        ({"first_game": "yes"}, "true or false"),
        ({"names": ["A"]}, "names needs one entry"),
        ({"names": [1] * 5}, r"names\[0\] must be text"),
        ({"names": ["x" * 256] * 5}, "longer than 255"),
        ({"hands": GOOD["hands"][1:]}, "hands needs one entry"),
        (hands("6S 7H 9C JD QC"), "seat 0 must be dealt six cards, not 5"),
        (hands("6S 7H 9C JD QC AH"), "AH is there twice"),
        (hands("6S 7H 9C JD QC 2D"), "2D is not in a deck of 36"),
        (hands("6S 7H 9C JD QC TD"), r"hands\[0\]: 'TD' is ambiguous"),
        ({"talon": "8D 8S 10C 10S 6H"}, "lacks 8C"),
        ({"trump_card": "8C"}, "must be last in the talon"),
        ({"moves": ["attack 6S"]}, "move 1 .*write the seat"),
        ({"moves": [None]}, "move 1 .*write the seat"),
        ({"moves": ["1 attack 7S"]}, "move 1 .*seat 0 is to move"),
        ({"moves": ["0 attack 9C", "1 cover 9C 7S"]}, "move 2 .*7S does not beat 9C"),
        ({"moves": ["0 pass"] * 10_001}, "10,000 moves"),
        ({"result": {"fools": [1], "out": []}}, "do not finish"),
        ({"about": "ж" * 600_000}, "1 MB"),
    ],
)
def test_a_bad_record_names_the_place_and_the_cause(change, cause):
    with pytest.raises(ValueError, match=cause) as error:
        Record.from_json(json.dumps(GOOD | change, ensure_ascii=False))
    assert len(str(error.value)) < 150


@pytest.mark.parametrize("key", ["format", "rules", "dealer", "hands", "talon", "trump_card"])
def test_a_required_key_is_missed(key):
    with pytest.raises(ValueError, match=f"{key} is missing"):
        Record.from_json(json.dumps({k: v for k, v in GOOD.items() if k != key}))


@pytest.mark.parametrize("junk", [None, 1.5, -1, "", "\ud800", [], [[]], {}, {"a": None}])
def test_junk_in_any_key_is_a_value_error_or_harmless(junk):
    whole = case_data("both-out")
    for key in whole.keys() - {"about", "expect"}:
        if (key, junk) == ("result", None):
            assert Record.from_json(json.dumps(whole | {key: junk})) == case("both-out")
        else:
            with pytest.raises(ValueError, match=r"\w"):
                Record.from_json(json.dumps(whole | {key: junk}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"format": }', "line 2, column 11"),
        ("[" * 100_000, "nested too deeply"),
        ("9" * 5000, "too long a number"),
        ("[]", "JSON object"),
        ('{"format": "durak/1", "format": "durak/2"}', "given twice"),
        (
            '{"format": "durak/1", "rules": {"players": 2, "deck": 24, "deck": 52}}',
            "rules.deck is given twice",
        ),
        ("{\n}\n{\n}", "line 3, column 1: a second record"),
        ('{"format": "durak/1", // mine\n}', "no comments"),
        ("{'format': 'durak/1'}", "double quotes"),
        ('{format: "durak/1"}', "quotes are missing at 'format"),
        ('{"first_game": True}', "small letters"),
        ('{"moves": ["0 pass"\n"1 take"]}', "line 2, column 1: a comma"),
        ('{"moves": ["0 pass"', "cut short"),
        ('{"format": "durak/1,\n"a": 1}', "quote is not closed"),
        ('{"format”: "durak/1"}', "curly quote"),
        ('{"about": "C:\\games"}', "backslash"),
        ("```json\n{}\n```", "'```json' is outside the record"),
        ('{"a": 1,, "b": 2}', "column 9: .* is not expected"),
        ('{"names": "\t"}', "control character$"),
        ('{"format": null}', "not null"),
    ],
    ids=lambda text: ascii(text[:20]),
)
def test_bad_json(text, cause):
    with pytest.raises(ValueError, match=cause):
        Record.from_json(text)


def test_a_result_that_the_moves_contradict_is_refused():
    wrong = case_data("both-out") | {"result": {"fools": [], "out": [1, 0]}}
    with pytest.raises(ValueError, match="contradicts"):
        Record.from_json(json.dumps(wrong))


def test_with_no_talon_the_dealer_must_hold_the_trump_card():
    with pytest.raises(ValueError, match="dealer must hold"):
        Record.from_json(json.dumps(case_data("six-players") | {"dealer": 0}))


def test_keys_outside_the_format_may_repeat():
    text = '{"note": 1, "note": 2, "meta": {"dealer": 1, "dealer": 2}, ' + json.dumps(GOOD)[1:]
    assert Record.from_json(text) == case("five-players")
