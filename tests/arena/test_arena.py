import json
import os
import re
import shlex

import pytest

from durak import Record, Rules
from durak.arena.match import Activity, Outcome, Tournament, score
from durak.arena.standings import Mean, Results
from durak.cli import main
from tests.helpers import case, command, ending, faulty, play
from tools import ROOT


def test_the_same_seed_gives_the_same_games_whatever_the_jobs(tmp_path):
    def run(jobs):
        path = tmp_path / f"{jobs}.jsonl"
        flags = ["--games=40", "--seed=3", f"--jobs={jobs}", "--json", f"--records={path}"]
        return command("arena", "--bots=random,greedy,tactician", *flags).stdout, path.read_text(
            encoding="utf-8"
        )

    report, records = run(1)
    assert (report, records) == run(3)
    assert json.loads(report)["games"] == len(records.splitlines()) == 42


def test_the_scores_are_those_of_the_records(tmp_path, capsys):
    path = tmp_path / "games.jsonl"
    main(
        [
            "arena",
            "--bots=greedy,random,greedy",
            "--games=90",
            "--seed=1",
            "--jobs=1",
            "--json",
            f"--records={path}",
        ]
    )
    records = [Record.from_json(line) for line in path.read_text(encoding="utf-8").splitlines()]
    expected = sum(score(record.game(), record.names.index("random")) for record in records) / 90
    report = json.loads(capsys.readouterr().out)
    greedy, random = report["bots"]
    assert (greedy["seats"], random["score"]) == (2, pytest.approx(expected, abs=1e-5))
    assert random["interval"][0] < random["score"] < random["interval"][1]
    fools = [[record.names[seat] for seat in record.game().result.fools] for record in records]
    assert report["draws"] == fools.count([])
    assert greedy["fool_rate"] == pytest.approx(fools.count(["greedy"]) / 180, abs=1e-5)
    assert random["fool_rate"] == pytest.approx(fools.count(["random"]) / 90, abs=1e-5)


def test_draws_and_fools_are_added_up_over_deals_and_seats():
    results = Results(("a", "b", "a"))
    for _ in range(2):
        results.add(Outcome(scores=(0.5, 1, 0.5), fools=(1, 0, 1), draws=1, records=()))
    assert (results.games, results.draws) == (6, 2)
    assert list(map(results.fool_rate, results.bots)) == pytest.approx([1 / 3, 0])


def test_records_on_standard_output_send_the_report_to_standard_error():
    done = command("arena", "--bots=greedy,random", "--games=2", "--jobs=1", "--records=-")
    assert len([Record.from_json(line) for line in done.stdout.splitlines()]) == 2
    assert "2 games" in done.stderr


def test_games_are_numbered_on_through_the_deals():
    activity = Activity()
    Tournament(("greedy",) * 3, Rules(3), seed=1).play_deal(4, activity)
    assert activity.game == 15


def test_a_deal_is_played_once_in_every_rotation_and_teams_stay_together():
    names = ("greedy", "random", "tactician", faulty("Sound"))
    seatings = set()
    for number in range(8):
        outcome = Tournament(names, Rules(4, teams=True), 1, keep_records=True).play_deal(number)
        records = [Record.from_json(text) for text in outcome.records]
        assert len({record.game().start for record in records}) == 1
        assert sorted(record.names.index("greedy") for record in records) == [0, 1, 2, 3]
        assert all(set(names[::2]) in ({*r.names[::2]}, {*r.names[1::2]}) for r in records)
        seatings.add(records[0].names)
    assert len(seatings) > 1


def test_a_bot_on_both_teams_gets_no_figure_and_the_teams_are_named(capsys):
    line = ["arena", "--teams", "--bots=greedy,greedy,novice,random", "--games=8", "--seed=1"]
    assert main([*line, "--jobs=1"]) == 0
    table = capsys.readouterr().out
    assert re.search(r"greedy +2 +- +on both teams +-", table)
    assert "Teams: greedy + novice against greedy + random." in table

    main([*line, "--jobs=1", "--json"])
    report = json.loads(capsys.readouterr().out)
    greedy, novice, random = report["bots"]
    assert report["teams"] == [["greedy", "novice"], ["greedy", "random"]]
    assert (greedy["score"], greedy["interval"], greedy["fool_rate"]) == (None, None, None)
    assert novice["score"] + random["score"] == 1


def test_one_bot_may_fill_both_teams_and_the_seats_may_be_counted(capsys):
    bots = "--bots=greedy,greedy,greedy,greedy"
    assert main(["arena", "--teams", "--players=4", bots, "--games=4", "--jobs=1"]) == 0
    assert "4 games" in capsys.readouterr().out


def test_draws_are_shared_among_those_who_began_the_last_bout():
    assert [score(case("endless-takes").game(), seat) for seat in range(3)] == pytest.approx(
        [2 / 3] * 3
    )
    moves = "attack 6C", "cover 6C 7C"
    assert [score(play(ending("6C", "7C", ""), *moves), seat) for seat in range(3)] == [0.5, 0.5, 1]
    assert score(play(ending("6C", "7C", "", "", teams=True), *moves), 3) == 0.5


def test_the_interval_is_the_usual_one_and_never_empty():
    even, perfect = Mean(), Mean()
    for number in range(10_000):
        even.add(number % 2)
    for _ in range(10):
        perfect.add(1)
    assert even.interval == pytest.approx((0.4902, 0.5098), abs=1e-4)
    assert perfect.interval[0] < 0.85
    assert perfect.interval[1] == 1


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "raised RuntimeError: [red]out of ideas?[2J"),
        ("Cheats", "illegal move"),
        ("Mumbles", "returned 'take', not a move"),
        ("Exits", "raised SystemExit"),
        ("Spells", "'6H' is not a Card"),
        ("Cancels", "raised CancelledError"),
        ("Interrupts", "raised KeyboardInterrupt"),
        ("Asks", "raised EOFError"),
        ("Stammers", "raised UnspeakableError"),
        ("Shrugs", "returned <UnspeakableError>"),
        ("Invents", "not a move"),
        ("Dies", "ended its process"),
        ("NeedsNothing", "raised TypeError"),
        ("Absent", "no such class"),
    ],
)
def test_a_faulty_plug_in_stops_the_arena_and_is_named(bot, cause, capfd):
    assert main(["arena", "--bots", f"greedy,{faulty(bot)}", "--games=8", "--jobs=2"]) == 1
    out, err = capfd.readouterr()
    first, *site = err.splitlines()
    assert (out, len(site)) == ("", 0 if bot in ("Dies", "Absent") else 4)
    assert f"faulty.py:{bot}" in first
    assert cause in first


def test_a_faulty_move_is_placed_by_game_and_number(capsys):
    assert main(["arena", f"--bots={faulty('Raises')},{faulty('Raises')}", "--games=2"]) == 1
    assert "game 1: move 1: bot " in capsys.readouterr().err


def test_a_plug_ins_prints_stay_out_of_the_json():
    done = command("arena", "--bots", f"greedy,{faulty('Sound')}", "--games=4", "--json")
    assert json.loads(done.stdout)["games"] == 4


def test_a_failed_match_leaves_an_old_records_file_alone(tmp_path):
    path = tmp_path / "old.jsonl"
    path.write_text("precious")
    assert (
        main(["arena", f"--bots=greedy,{faulty('Raises')}", "--games=2", f"--records={path}"]) == 1
    )
    assert path.read_text(encoding="utf-8") == "precious"


def test_an_entry_point_works_as_a_name(tmp_path):
    info = tmp_path / "mine-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: mine\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text("[durak.bots]\nsound = tests.plug_ins.faulty:Sound\n")
    env = {**os.environ, "PYTHONPATH": str(tmp_path)}
    assert "sound" in command("bots", env=env).stdout
    assert "4 games" in command("arena", "--bots=sound,greedy", "--games=4", env=env).stdout


def test_the_manuals_plug_in_plays_against_named_characters(tmp_path, monkeypatch, capsys):
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    code = re.findall(r"^```python\n(.*?)^```", page, re.S | re.M)
    (tmp_path / "hoarder.py").write_text(next(each for each in code if "class Hoarder" in each))
    monkeypatch.chdir(tmp_path)
    line = re.search(r"^durak (arena .*Vera.*)", page, re.M)[1]
    assert main([*shlex.split(line), "--jobs=1", "--json"]) == 0
    names = [bot["name"] for bot in json.loads(capsys.readouterr().out)["bots"]]
    assert names == ["hoarder.py:Hoarder", "Anton", "Nina", "Vera"]
