"""The docs' examples run, and the docs name what is public."""

import re
import shlex
from dataclasses import fields
from random import Random

import pytest

import durak
from durak.bots.levels import BUILT_IN
from durak.cli import main
from durak.storage.settings import Settings, load_settings
from durak.text.house_rules import HOUSE_RULES
from tools import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.S | re.M)


def test_the_python_example_plays_a_game():
    names = {}
    exec(blocks(page("python"), "python")[0], names)
    assert names["game"].result


def test_the_example_bot_plays_in_the_arena(tmp_path, monkeypatch, capsys):
    (tmp_path / "hoarder.py").write_text(blocks(page("python"), "python")[1])
    monkeypatch.chdir(tmp_path)
    assert main(shlex.split(blocks(page("python"), "sh")[0])[1:]) == 0
    assert "100 games" in capsys.readouterr().out


def test_the_example_position_is_played_out():
    names = {}
    exec(blocks(page("python"), "python")[2], names)
    assert names["game"].result


def test_the_example_records_are_read():
    records = map(durak.Record.from_json, blocks(page("records"), "json"))
    assert [record.game(Random(0)).to_move for record in records] == [1, 0]


def test_the_example_settings_are_all_the_defaults(tmp_path):
    text = blocks(page("playing"), "toml")[0]
    (tmp_path / "settings.toml").write_text(text)
    assert load_settings(tmp_path / "settings.toml") == (Settings(), [])
    assert all(setting.name in text for setting in fields(Settings))


def test_every_public_name_rule_and_bot_is_described():
    named = [
        ("python", durak.__all__),
        ("rules", [rule.name for rule in HOUSE_RULES]),
        ("bots", BUILT_IN),
    ]
    assert [name for where, names in named for name in names if f"`{name}" not in page(where)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(
        r"\]\((?!https:)([^)#]+)#?([^)]*)\)", path.read_text(encoding="utf-8")
    ):
        assert (path.parent / target).exists()
        if anchor:
            headings = re.findall(
                r"^#+ (.*)", (path.parent / target).read_text(encoding="utf-8"), re.M
            )
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
