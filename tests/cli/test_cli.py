import json
import re
import subprocess
import sys

import pytest

import durak
from durak import Rules
from durak.cli import main, play
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from tests.helpers import CASES, case, command, ending
from tools import ROOT
from tools.sample_games import finished_series

FIVE = str(CASES / "five-players.json")


def status(*arguments):
    try:
        return main(arguments)
    except SystemExit as stop:
        return stop.code


def test_commands_without_a_screen_do_not_import_textual():
    lines = [["--help"], ["--version"], ["bots"], ["history"], ["check", FIVE], ["hint", FIVE]]
    lines += [["review", FIVE, "--json"], ["arena", "--bots=greedy,greedy", "--games=2"]]
    script = (
        "import contextlib, sys; from durak.cli import main\n"
        f"for line in {lines!r}:\n"
        "    with contextlib.suppress(SystemExit): assert main(line) == 0\n"
        "assert 'textual' not in sys.modules"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert f"durak {durak.__version__} (" in done.stdout


def test_the_way_to_the_table_does_not_load_the_search_kernel():
    script = "import sys, durak.cli.play, durak.tui.app\n"
    script += "sys.exit('durak.search.kernel' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@pytest.mark.parametrize(
    ("line", "code", "cause"),
    [
        ("--players 7", 2, "invalid choice"),
        ("--players 5 --teams", 2, "teams need four or six players, not 5"),
        ("--players 6 --deck 24", 2, "at most four players"),
        ("--players 4 --bots greedy,random", 2, "one for each bot's seat (3)"),
        ("--players 2 --resume", 2, "not allowed"),
        ("--level master", 2, "unrecognized arguments: --level master"),
        ("histroy", 2, "no command called 'histroy'; did you mean history?"),
        ("--lang ru --players 7", 2, "--players: 7 не подходит"),
        ("--lang ru --seed x", 2, "--seed: 'x' — не целое число"),
        ("--lang ru --players", 2, "для --players нужно одно значение"),
        ("--lang ru check FIVE --json=1", 2, "--json пишется без значения"),
        ("--lang ru check", 2, "нужно указать FILE"),
        ("--lang ru arena", 2, "нужно указать --games, --bots"),
        ("--lang ru --resume --from FIVE", 2, "--from нельзя вместе с --resume"),
        ("--lang ru check FIVE more", 2, "непонятные аргументы: more"),
        ("--lang ru chek check", 2, "должна быть команда"),
        ("--lang", 2, "--lang needs one value"),
        ("arena --bots greedy,nobody --games 2", 1, "durak: there is no bot called 'nobody'"),
        ("--seat 1", 2, "goes with --from"),
        ("--resume --transfer", 2, "keeps its own house rules"),
        ("--players 2 --bots grandmaster", 1, "no bot called 'grandmaster'"),
        ("--players 2 --bots master:0", 1, "number of playouts"),
        ("--players 2 --bots master:1000000001", 1, "from 1 to a billion"),
        ("--players 2 --bots nowhere.py:Bot", 1, "no such file"),
        ("--players 2 --bots ~nobody-here.py:Bot", 1, "no such file"),
        ("--players 2", 1, "needs a terminal"),
        ("--resume", 1, "no unfinished game"),
        ("--from FIVE --seat 5", 1, "no seat 5"),
        ("arena --bots greedy --games 2", 2, "from 2 to 6 names"),
        ("arena --bots greedy,,greedy --games 2", 2, "empty name"),
        ("arena --bots greedy,greedy --games 0", 2, "above 0"),
        ("arena --bots greedy,greedy --games 2 --teams", 2, "four or six names, one for each seat"),
        ("arena --players 5 --bots greedy,random --games 2", 2, "one name for each seat: 5, not 2"),
        ("--players 5 arena --bots greedy --games 2", 2, "one name for each seat: 5, not 1"),
        ("arena --players 2 --bots easy,easy,easy --games 2", 2, "for each seat: 2, not 3"),
        ("--resume arena --bots greedy,greedy --games 2", 2, "go with no command"),
        ("arena --teams --bots a,a,b,b --games 2", 2, "would be a + b; to compare two bots, give"),
        ("arena --teams --bots a,b,b,a --games 2", 2, "every other seat"),
        ("arena --teams --bots a,a,b,c,c,b --games 2", 2, "--bots a,b,a,b,a,b"),
        ("arena --teams --bots Easy,greedy,random,RANDOM --games 2", 2, "every other seat"),
        ("arena --bots greedy,greedy --games 2 --records no/such/folder", 1, "no/such/folder"),
        ("check nowhere.json", 1, "nowhere.json: No such file"),
        ("hint OVER", 1, "the game is over"),
        ("review --json", 1, "no finished game"),
        ("review FIVE --json --seat -1", 1, "no seat -1"),
        ("--lang ru check nowhere.json --lang de", 2, "invalid choice"),
        ("hint OVER --lang ru", 1, "партия окончена"),
    ],
)
def test_errors_are_short_and_name_the_cause(line, code, cause, capsys):
    files = {"FIVE": FIVE, "OVER": str(CASES / "both-out.json")}
    assert status(*(files.get(word, word) for word in line.split())) == code
    out, err = capsys.readouterr()
    assert cause in err
    assert (out, len(err.splitlines())) == ("", code)


@pytest.mark.parametrize("name", ["", "arena", "review"])
def test_help_is_in_the_players_language(name, capsys):
    assert status("--lang=ru", *name.split(), "--help") == 0
    shown = capsys.readouterr().out
    assert shown.startswith(f"запуск: durak {name}")
    assert not re.search("usage|options|positional|show this", shown)


@pytest.mark.parametrize("start", [["--from"], ["hint"], ["review", "--json"]])
def test_commands_that_take_one_record_refuse_several(start, tmp_path, capsys):
    path = tmp_path / "two.jsonl"
    path.write_text((case("five-players").to_json() + "\n") * 2)
    assert status(*start, str(path)) == 1
    assert "several records" in capsys.readouterr().err


def test_check_lists_only_the_first_of_many_legal_moves(tmp_path, capsys):
    hands = ["6C 6D 6H 6S 7C 7D 7H 7S", "8C 8D 8H 8S 9C 9D"]
    game = durak.Game.from_position(Rules(2), hands, leader=0, trumps="H")
    (tmp_path / "game.json").write_text(durak.Record.from_game(game).to_json())
    assert status("check", str(tmp_path / "game.json")) == 0
    listed = capsys.readouterr().out.splitlines()[-1]
    assert (listed.count("attack"), listed.endswith(", +10")) == (20, True)


def test_a_dash_is_standard_input():
    done = command("check", "-", input=case("five-players").to_json())
    assert done.stdout.startswith("Record 1: 13 moves; seat 2 (Artem) is to move.")


def test_a_name_neither_loads_code_nor_steers_the_terminal(tmp_path, capsys):
    trap, path = tmp_path / "trap.py", tmp_path / "game.json"
    trap.write_text("open(__file__ + '.ran', 'w')")
    names = [f"{trap}:Bot", "\x1b[2J\ud800", *"abc"]
    path.write_text(durak.Record.from_game(case("five-players").game(), names).to_json())
    assert [status(name, str(path)) for name in ("check", "hint")] == [0, 0]
    assert status("review", str(path), "--json", "--seat=1") == 0
    assert "\x1b" not in capsys.readouterr().out
    assert not (tmp_path / "trap.py.ran").exists()


def test_hint_gives_the_same_legal_move_each_time(capsys):
    assert [status("hint", FIVE, "--json") for _ in range(2)] == [0, 0]
    first, second = capsys.readouterr().out.splitlines()
    assert first == second
    assert durak.Move.parse(json.loads(first)["move"]) in case("five-players").game().legal_moves()


def test_a_hint_and_a_reviews_mistakes_name_their_principle(capsys, tmp_path):
    path = tmp_path / "ending.json"
    path.write_text(durak.Record.from_game(ending("7C AS", "8C 9D")).to_json())
    status("hint", str(path), "--json")
    hint = json.loads(capsys.readouterr().out)
    assert (hint["plan"], hint["principle"]) == (["attack AS"], "plan-the-ending")
    path.write_text(
        durak.Record.from_game(
            ending("7C AS", "8C 9D").play(durak.Move.parse("attack 7C"))
        ).to_json()
    )
    status("review", str(path), "--json")
    [mistake] = json.loads(capsys.readouterr().out)["mistakes"]
    assert mistake["principle"] == "plan-the-ending"


def test_history_prints_records_oldest_first_and_review_takes_the_last(capsys):
    store, played = GameStore(games_file()), [finished_series(seed, deck=24) for seed in (1, 2)]
    for series in played:
        store.save(SavedGame(series))
    store.close()
    status("history", "--json")
    assert capsys.readouterr().out.splitlines() == [series.record.to_json() for series in played]
    status("history")
    assert "2 games: first out" in capsys.readouterr().out
    status("review", "--json")
    numbers = [point["number"] for point in json.loads(capsys.readouterr().out)["chances"]]
    assert {played[1].record.moves[number - 1].seat for number in numbers} == {0}


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("", Rules(4, teams=True, transfer=True)),
        ("--no-transfer --deck 52", Rules(4, teams=True, deck=52)),
        ("--players 3", Rules(3, transfer=True)),
        ("--bots greedy,random", Rules(3, transfer=True)),
    ],
)
def test_flags_win_over_the_last_set_up(line, rules, home, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text("[rules]\nplayers = 4\nteams = true\ntransfer = true")
    opened = []
    for name in ("open_menu", "open_table"):
        monkeypatch.setattr(play, name, lambda options, *start: opened.append(options))
    main(line.split())
    assert opened[0].settings.rules == rules


@pytest.mark.parametrize(
    ("variables", "word"),
    [
        ({"LC_ALL": "ru_RU.UTF-8"}, "Ходит"),
        ({"LC_ALL": "", "LC_MESSAGES": "", "LANG": "ru_UA"}, "Ходит"),
        ({"LC_ALL": "de_DE.UTF-8", "LANG": "ru_RU"}, "Plays"),
        ({"LC_ALL": "uk_UA.UTF-8", "LANGUAGE": "uk:ru"}, "Ходит"),
        ({"LC_ALL": "ru_RU.UTF-8", "LANGUAGE": "uk:en_GB:ru"}, "Plays"),
        ({"LC_ALL": "ru_RU.UTF-8", "LANGUAGE": "uk"}, "Ходит"),
        ({"LC_ALL": "", "LC_MESSAGES": "", "LANG": "", "LANGUAGE": ":be:ru_RU"}, "Ходит"),
        ({"LC_ALL": "C", "LANGUAGE": "ru"}, "Plays"),
        ({"LC_ALL": "rue_UA"}, "Plays"),
        ({"LC_ALL": "Russian_Russia.1251"}, "Ходит"),
    ],
)
def test_the_language_follows_the_locale(variables, word, monkeypatch, capsys):
    monkeypatch.delenv("LANGUAGE", raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    main(["bots"])
    assert word in capsys.readouterr().out


@pytest.mark.parametrize("flag", ["--players=3", "--resume", "--from=game.json"])
def test_a_way_to_the_table_goes_with_no_command(flag):
    assert status(flag, "bots") == 2
