"""Files as people, editors and shells save them."""

import json
import re
import tracemalloc
from pathlib import Path

import pytest

from durak import Record
from durak.records.files import read_records
from tests.helpers import case, case_data

INPUTS = Path(__file__).with_name("inputs")
GOOD = case_data("five-players") | {"names": ["Я {", "a,]", "“b”", 'c"}', "```"]}
LINE = json.dumps(GOOD, ensure_ascii=False)
PRETTY = json.dumps(GOOD, ensure_ascii=False, indent=2)
RECORD = Record.from_json(LINE)
POSITION = case_data("position-odd-ending")


@pytest.fixture
def read(tmp_path):
    def read(data):
        path = tmp_path / "games.json"
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        return list(read_records(str(path)))

    return read


@pytest.mark.parametrize("start", ["", "\ufeff", "\ufeffМоя партия\r\n"], ids=range(3))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_every_form_of_unicode_is_read(read, encoding, start):
    assert read(f"{start}{LINE}\r\n{LINE}\r\n".encode(encoding)) == [RECORD] * 2


def test_wide_text_with_no_mark_and_a_russian_title_is_refused(read):
    with pytest.raises(ValueError, match="the text is not UTF-8"):
        read(f"Моя партия\n{LINE}".encode("utf-16-le"))


def test_a_file_from_powershell_is_read():
    path = INPUTS / "utf-16.json"
    assert list(read_records(str(path))) == [Record.from_json(path.read_text("utf-16"))]


@pytest.mark.parametrize(
    "layout",
    [
        "\ufeff\r\nX\r\n \r\n\ufeffX",
        "X\rX\r",
        "XX",
        "X,\nX,\n",
        "[X,X]",
        "[\n  X,\n  X,\n]\n",
        "```json\nX\nX\n```",
        "~~~\n[X]\n~~~\n`X`",
    ],
)
@pytest.mark.parametrize("text", [LINE, PRETTY], ids=["line", "pretty"])
def test_records_may_stand_in_any_layout(read, layout, text, capsys):
    assert read(layout.replace("X", text)) == [RECORD] * 2
    assert capsys.readouterr().err == ""


def test_last_commas_curly_quotes_and_odd_spaces_are_read(read):
    assert read(re.sub(r"(\n *[\]}])", r",\1", PRETTY).replace("\n  ", "\n\xa0 ")) == [RECORD]
    plain = json.dumps(case_data("five-players"))
    for quotes in (r"“\1”", r"„\1“", r"«\1»"):
        assert read(re.sub(r'"([^"]*)"', quotes, plain)) == [case("five-players")]


def test_prose_is_passed_over_with_a_warning(read, capsys):
    assert read(f'[Club] My "best" game\n\n```json\n{PRETTY}\n```\nThanks!') == [RECORD]
    title, footer = capsys.readouterr().err.splitlines()
    assert "warning: " in title
    assert "line 1 ('[Club] My" in title
    assert "Thanks!" in footer


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (LINE + "\n\n{}", r"games.json: record 2 \(line 3\): format is missing"),
        (LINE[:50] + "\n" + LINE, r"record 1 \(line 1\): not valid JSON"),
        ((LINE[:-1] + "\n") * 2000, r"record 1 \(line 1\): .*cut short"),
        (LINE[1:] + "\n" + LINE, "line 1: .* is not a record"),
        (f"{LINE}\noops\n{LINE}", "line 2: 'oops' is not a record"),
        (f"```\noops\n{LINE}\n```", "line 2: 'oops' is not a record"),
        (f"[{LINE}, 5]", "'5]' is not a record"),
        (f"[{LINE},", "array of records is not closed"),
        ('\n\n{\n"a": }', "line 4, column 6"),
        ('[ {"a": }]', "line 1, column 9"),
        (" \n", "no record"),
        ("[]", "no record"),
        ("1. e4 e5", "line 1: '1. e4 e5' is not a record"),
        ('{"names": ["Я"]}'.encode("cp1251"), "not UTF-8"),
        (LINE.encode("utf-16")[:-1], "not valid UTF-16"),
        (json.dumps(GOOD | {"about": "x" * 2**21}) + "\n" + LINE, r"record 1 \(line 1\): .*1 MB"),
    ],
    ids=lambda text: ascii(text[-20:]),
)
def test_a_bad_file_names_the_place(read, data, cause):
    with pytest.raises(ValueError, match=cause):
        read(data)


@pytest.fixture
def peak_memory():
    yield lambda: tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()


@pytest.mark.parametrize("filler", ["x" * 100, "x" * 99 + "\n", " " * 100], ids=range(3))
def test_a_huge_record_is_refused_without_being_read(tmp_path, filler, peak_memory):
    path = tmp_path / "huge.json"
    path.write_text('{"about":\n"' + filler * 300_000)
    tracemalloc.start()
    with pytest.raises(ValueError, match="1 MB"):
        list(read_records(str(path)))
    assert peak_memory() < 10_000_000


def test_an_array_on_one_line_is_read_as_a_stream(tmp_path, peak_memory):
    path = tmp_path / "array.json"
    path.write_text(json.dumps([POSITION | {"about": "x" * 300_000}] * 70))
    tracemalloc.start()
    assert sum(1 for _ in read_records(str(path))) == 70
    assert peak_memory() < 10_000_000


def in_position(**keys):
    return POSITION | {"position": POSITION["position"] | keys}


@pytest.mark.parametrize(
    ("data", "warning"),
    [
        (
            json.loads((INPUTS / "mistyped-key.json").read_text(encoding="utf-8")),
            "'Moves' .* mean moves?",
        ),
        (GOOD | {"firstGame": False}, "'firstGame' .* mean first_game?"),
        (GOOD | {"mvoes": []}, "mean moves?"),
        (GOOD | {"transfer": True}, "mean rules.transfer?"),
        (GOOD | {"ANYONE-MAY-THROW-IN": True}, "mean rules.anyone_may_throw_in?"),
        (GOOD | {"leader": 1}, "'leader' .* not a key of this format"),
        (POSITION | {"dealer": 1}, "'dealer' .* not a key of this format"),
        (POSITION | {"talon": "6H"}, "mean position.talon?"),
        (in_position(discard=""), "'position.discard' .* mean position.discarded?"),
        (in_position(moves=[]), "'position.moves' .* mean moves?"),
        (in_position(table="7C"), "'position.table' is ignored"),
        (GOOD | dict.fromkeys(map(str, range(99))), "101 of them"),
    ],
    ids=range(12),
)
def test_a_key_that_looks_like_a_typo_gets_a_warning(read, data, warning, capsys):
    (sentence,) = Record.from_json(json.dumps(data)).warnings
    assert re.search(warning, sentence)
    assert capsys.readouterr().err == ""
    read(json.dumps(data))
    assert capsys.readouterr().err.endswith(f"record 1 (line 1): {sentence}\n")


def test_foreign_keys_get_no_warning():
    keys = ("notes", "comment", "date", "event", "seed", "solution", "title", "id", "source")
    assert Record.from_json(json.dumps(GOOD | dict.fromkeys(keys))).warnings == ()


def test_a_typo_is_named_beside_the_error_that_it_causes(read, capsys):
    with pytest.raises(ValueError, match="dealer is missing"):
        read(LINE.replace('"dealer"', '"Dealer"'))
    assert "did you mean dealer?" in capsys.readouterr().err
