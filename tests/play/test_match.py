import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from durak import Rules
from durak.cli import main
from durak.coach.grades import JUDGE_VERSION
from durak.play.commands import Action, Refused
from durak.play.modes.match import MatchGame
from durak.play.progress.judging import make_report
from durak.play.sitting import Sitting
from durak.player.report import GradedMove, Report
from durak.player.series import Kind, Match, Series
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.settings import Settings
from tests.helpers import ending, play
from tests.lines.talk import answers, enter_until, talk
from tests.play.seated import Seat, seated
from tests.storage.games import store_all, stored

WON = play(ending("AH", "8C 9S"), "attack AH", "take")


@pytest.fixture
def sitting():
    sitting = Sitting(Settings(), print, lambda: None)
    with closing(sitting.saver):
        yield sitting


def about_to_win(**changes):
    return replace(seated("AH", "8C 9S").series, replayed=False, match=Match(2, 1), **changes)


def win(sitting, **changes):
    table = Seat(MatchGame(sitting, about_to_win(**changes)))
    table.play("attack AH")
    table.run_bots()
    sitting.saver.flush().result()
    return table


def matches_won():
    with closing(GameStore(games_file())) as store:
        return store.statistics(Kind.ONE_AGAINST_ONE).matches_won()


@pytest.mark.parametrize(
    ("tally", "outcome"),
    [((2, 2, 1), None), ((3, 0, 0), "lost"), ((1, 3, 1), "won"), ((1, 3, 0), "placed")],
)
def test_the_player_wins_if_nobody_was_the_fool_less_often(tally, outcome):
    series = replace(Series.begin(Rules(3), ["greedy"]), match=Match(3, 1), earlier_fools=tally)
    assert series.match_outcome == outcome


def test_the_next_game_is_stored_with_the_result_and_is_the_one_that_is_dealt(sitting):
    table = win(sitting, hinted=True)
    (waiting,) = stored()
    assert (waiting.number, waiting.earlier_fools, waiting.match) == (2, (0, 1), Match(2, 1, True))
    table.go_on()
    sitting.saver.flush().result()
    assert table.series.game == waiting.game and len(stored()) == 1 and matches_won() == ""


def test_a_match_goes_on_though_a_kill_lost_its_next_deal():
    store_all(replace(about_to_win(), game=WON))
    assert "Match to 2, game 2" in " ".join(talk("--resume", ""))


def test_the_end_offers_a_rematch_from_game_1(sitting):
    table = win(sitting, earlier_fools=(1, 1), number=3)
    assert table.score(with_result=True).match_verdict == "You win the match!"
    assert (stored(), matches_won()) == ([], "Matches won: Easy 1 of 1.")
    last = table.series
    table.go_on()
    series = table.series
    assert (series.number, series.tally, series.names) == (1, (0, 0), last.names)
    assert series.match.limit == 2 and series.match.id != last.match.id


def test_the_next_level_is_offered_only_at_the_end(sitting):
    with pytest.raises(Refused):
        win(sitting).run(Action("next_level"))
    table = win(sitting, earlier_fools=(0, 1))
    table.run(Action("next_level"))
    assert (table.series.opponents, table.series.tally) == (("tactician",), (0, 0))


def test_a_match_counts_once_and_help_is_marked(sitting):
    win(sitting, earlier_fools=(0, 1), took_back=True)
    win(sitting, earlier_fools=(0, 1))
    assert matches_won() == "Matches won: Easy 1 of 1 (1 with help)."


def test_a_damaged_game_leaves_the_rest_of_the_match_to_be_judged(sitting):
    win(sitting)
    with closing(sqlite3.connect(games_file())) as db, db:
        db.execute("UPDATE games SET record = '?' WHERE outcome IS NOT NULL")
    table = win(sitting, earlier_fools=(0, 1), number=2)
    assert sitting.debriefer.of(table.series).wait().report is not None


def test_the_key_moment_by_ear_keeps_its_answer_for_learning(monkeypatch):
    blunder = GradedMove(1, "blunder", "", 1.0, "attack KS")
    report = Report(JUDGE_VERSION, 0.0, blunder, (blunder,))
    monkeypatch.setattr("durak.play.progress.judging.make_report", lambda series: report)
    store_all(replace(seated("7C KS", "8C").series, replayed=False, match=Match(1, 1)))
    *_, moment, _ = talk("--resume", "7c")
    assert moment.startswith("Key moment: game 1, move 1. Blunder") and "king" not in moment


def test_a_match_that_is_left_during_an_outage_goes_on():
    store_all(replace(about_to_win(), match=None))
    with closing(sqlite3.connect(games_file())) as lock:
        lock.execute("BEGIN IMMEDIATE")
        talk("--match 2 --bots greedy --seed 4", "")
    assert talk("--resume")[0].startswith("Match to 2, game 1.")


@pytest.mark.parametrize("flags", ["--players 3", "--players 4 --teams"])
def test_a_whole_match_is_played_by_ear(flags):
    transcript = talk(f"--match 2 {flags} --bots greedy --seed 1", *enter_until("rematch", 2000))
    games = stored(finished=True)
    assert [max(each.tally) == 2 for each in games] == [True] + [False] * (len(games) - 1)
    assert "the match" in transcript[-3] and transcript[-2].startswith("Games lost: ")
    assert "Matches won: Easy" in " ".join(answers(talk("", "progress"))[0])


@pytest.mark.parametrize("flags", ["0", "-1", "two", "2.5", "100", "3 --resume", "3 history"])
def test_a_match_that_makes_no_sense_gets_a_short_error(flags, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["--match", *flags.split()])
    assert "--match" in (error := capsys.readouterr().err) and len(error) < 120


def test_the_game_to_learn_from_is_the_one_with_the_key_moment(sitting, monkeypatch):
    monkeypatch.setattr("durak.play.progress.judging.make_report", make_report)
    thrown_away = play(ending("QD KH AH", "8H"), "attack QD", "cover QD 8H")
    store_all(replace(about_to_win(), game=thrown_away))
    table = win(sitting, earlier_fools=(1, 1), number=3)
    debrief = sitting.debriefer.of(table.series).wait()
    assert debrief.game_to_study.game.result == thrown_away.result
    assert [mistake.number for mistake in debrief.report.mistakes] == [1]
