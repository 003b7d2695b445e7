import pytest

from durak import create_bot
from durak.bots import registry
from durak.bots.levels import level_note, level_title
from durak.bots.registry import canonical_name
from durak.text import set_language


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Master", "master"),
        ("GREEDY", "greedy"),
        ("hard", "counter"),
        ("МАСТЕР", "master"),
        ("MASTER:500", "master:500"),
        ("мастер:500", "master:500"),
        ("Nobody", "Nobody"),
        ("Hard:500", "Hard:500"),
        ("Master.py:Bot", "Master.py:Bot"),
    ],
)
def test_names_and_titles_work_in_any_case_and_language(typed, name):
    assert canonical_name(typed) == name


def test_a_title_makes_its_bot():
    assert type(create_bot("Easy")) is type(create_bot("greedy"))


def test_a_plug_in_comes_before_a_title(monkeypatch):
    monkeypatch.setattr(registry, "plug_ins", lambda: dict.fromkeys(["hard", "Mine", "mine"], "x"))
    names = [canonical_name(name) for name in ("Hard", "Mine", "mine", "MINE", "Easy")]
    assert names == ["hard", "Mine", "mine", "Mine", "greedy"]


def test_the_first_built_ins_are_found_without_a_look_at_entry_points(monkeypatch):
    monkeypatch.delattr(registry, "plug_ins")
    assert [canonical_name(name) for name in ("Counter", "master:9")] == ["counter", "master:9"]


def test_a_budget_shows_in_the_title_and_the_note():
    assert "500" in level_note("master:500")
    set_language("ru")
    assert level_title("master:500") == "Мастер:500"
