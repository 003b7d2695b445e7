import json
from importlib.metadata import EntryPoint

import pytest

from durak import create_bot
from durak.bots import registry
from durak.bots.levels import LEVELS, level_note, level_of, level_title, plug_ins
from durak.bots.registry import canonical_name, find_bot, is_built_in
from durak.cli import main
from durak.text import set_language
from durak.text.characters import characters
from tests.plug_ins.faulty import Sound


@pytest.fixture
def install(monkeypatch):
    def install(*names):
        points = [EntryPoint(name, "tests.plug_ins.faulty:Sound", "durak.bots") for name in names]
        monkeypatch.setattr("importlib.metadata.entry_points", lambda group: points)
        plug_ins.cache_clear()
        find_bot.cache_clear()

    yield install
    plug_ins.cache_clear()
    find_bot.cache_clear()


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Master", "master"),
        ("GREEDY", "greedy"),
        ("hard", "counter"),
        ("Beginner", "novice"),
        ("EXPERT", "expert"),
        ("МАСТЕР", "master"),
        ("MASTER:500", "master:500"),
        ("мастер:500", "master:500"),
        ("VERA", "Vera"),
        ("вера", "Vera"),
        ("Nobody", "Nobody"),
        ("Hard:500", "Hard:500"),
        ("Master.py:Bot", "Master.py:Bot"),
    ],
)
def test_names_and_titles_work_in_any_case_and_language(typed, name):
    assert canonical_name(typed) == name


def test_a_title_makes_its_bot():
    assert type(create_bot("Easy")) is type(create_bot("greedy"))


def test_there_are_six_levels_and_random_is_not_one():
    titles = [level_title(name) for name in (*LEVELS, "random")]
    assert titles == ["Beginner", "Easy", "Normal", "Hard", "Expert", "Master", "Random"]


@pytest.mark.parametrize("plug_in", ["novice", "Novice", "expert"])
def test_a_built_in_comes_before_a_plug_in(install, plug_in):
    install(plug_in, "mine")
    assert find_bot(plug_in).__name__ == plug_in.capitalize()
    assert is_built_in(plug_in)
    assert list(plug_ins()) == ["mine"]


def test_a_plug_in_goes_by_its_name(install):
    install("mine")
    assert (find_bot("MINE"), is_built_in("mine")) == (Sound, False)
    assert (level_title("mine"), level_note("mine")) == ("mine", "A plug-in.")


def test_a_plug_in_comes_before_a_title(install):
    install("hard", "Mine", "mine")
    names = [canonical_name(name) for name in ("Hard", "Mine", "mine", "MINE", "Easy")]
    assert names == ["hard", "Mine", "mine", "Mine", "greedy"]


def test_built_ins_are_found_without_a_look_at_entry_points(monkeypatch):
    monkeypatch.delattr(registry, "plug_in_called")
    assert [canonical_name(name) for name in ("Expert", "master:9")] == ["expert", "master:9"]


def test_a_class_with_no_choose_method_is_refused(tmp_path):
    (tmp_path / "idle.py").write_text("class Idle:\n    def __init__(self, rng): pass")
    with pytest.raises(ValueError, match="Idle has no choose method"):
        create_bot(f"{tmp_path / 'idle.py'}:Idle")


def test_a_budget_shows_in_the_title_and_the_note():
    assert "500" in level_note("master:500")
    set_language("ru")
    assert level_title("master:500") == "Мастер:500"


def test_a_character_goes_by_their_level():
    assert (level_of("Vera"), level_title("Vera"), is_built_in("vera")) == ("counter", "Hard", True)
    assert level_note("Vera") == level_note("counter")
    assert find_bot("Zoya") is find_bot("greedy")
    assert [level_of(name) for name in ("master:5", "greedy:5", "a.py:A")] == [
        "master:5",
        None,
        None,
    ]


def test_a_plug_in_comes_before_a_character(install):
    install("vera")
    assert (find_bot("Vera"), level_of("Vera"), is_built_in("Vera")) == (Sound, None, False)


@pytest.mark.parametrize(("typed", "meant"), [("Vira", "Vera"), ("tactic", "tactician")])
def test_an_unknown_name_is_told_the_nearest(typed, meant):
    with pytest.raises(ValueError, match=rf"'{typed}': the nearest names are {meant}, \w+, \w+;"):
        create_bot(typed)


def test_the_list_of_bots_has_every_character_but_one_that_a_plug_in_hides(install, capsys):
    install("Gleb")
    assert main(["bots"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert f"Vera         Hard      {characters()['Vera'].about}" in lines
    assert sum(line.startswith("Gleb") for line in lines) == 1


def test_the_list_as_json(install, capsys):
    install("Gleb")
    assert main(["bots", "--json"]) == 0
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(rows) == len({row["name"] for row in rows}) == 37
    assert {"name": "counter", "level": "counter", "style": None} in rows
    assert {"name": "Vera", "level": "counter", "style": "hoards-trumps"} in rows
    assert {"name": "Zoya", "level": "greedy", "style": None} in rows
    assert {"name": "Gleb", "level": None, "style": None} in rows
