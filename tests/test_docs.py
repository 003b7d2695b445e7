"""The docs' examples run, and the docs name what is public."""

import re
import shlex
from dataclasses import fields
from random import Random

import pytest

import durak
from durak.bots.levels import BUILT_IN
from durak.cli import main
from durak.play.commands import Action, Refused
from durak.storage.settings import Settings, load_settings
from durak.text.house_rules import HOUSE_RULES
from durak.tui.help import help_page
from durak.tui.reader import Paragraph
from tests.play.seated import Seat, SittingWithNoDisk, seated
from tools import ROOT

PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]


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


def test_the_example_mode_is_played_and_its_own_command_is_in_help():
    names = {}
    exec(blocks((ROOT / "CONTRIBUTING.md").read_text(encoding="utf-8"), "python")[0], names)
    table = Seat(mode := names["Thrift"](SittingWithNoDisk()))
    table.jump_to(seated("6H 7C", "8C 9C").series)
    with pytest.raises(Refused, match="Lead a plain card"):
        table.play("attack 6H")
    assert table.run(Action("redeal")) and len(table.view.hand) == 6
    assert Paragraph("Deal again.", "n") in help_page(durak.Rules(), mode.topic, mode.commands)


@pytest.mark.parametrize("path", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_the_files_and_classes_that_a_developers_page_names_exist(path):
    text = re.sub(r"(?s)```.*?```", "", (ROOT / path).read_text(encoding="utf-8"))
    files = [
        *ROOT.glob("*"),
        *ROOT.glob("durak/**/*"),
        *ROOT.glob("tests/**/*"),
        *ROOT.glob("docs/*"),
    ]
    paths = [file.as_posix() + "/" * file.is_dir() for file in files]
    source = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("durak/**/*.py"))
    named = re.findall(r"`([\w/]+(?:/|\.py|\.md|\.tcss))`", text)
    assert [name for name in named if not any(p.endswith(f"/{name}") for p in paths)] == []
    classes = re.findall(r"`([A-Z][a-z]\w+)[`.]", text)
    assert [
        name for name in classes if not re.search(rf"(class|import|\n) ?{name}\b", source)
    ] == []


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
        ("opponents", BUILT_IN),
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
