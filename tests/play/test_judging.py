from concurrent.futures import wait
from contextlib import closing
from dataclasses import replace
from threading import Event

import pytest

from durak.coach.grades import JUDGE_VERSION
from durak.engine import Problem
from durak.play.progress import judging
from durak.play.progress.judging import Judge, Moment, make_report
from durak.play.progress.overview import read_progress
from durak.player.report import GradedMove, Report
from durak.storage import games_file, settings_file
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from tests.play.judged import thrown_away
from tests.storage.games import BLUNDER, finished, released, sql, store_all, stored


@pytest.fixture
def saver():
    with closing(Saver(games_file(), settings_file(), print)) as saver:
        yield saver


def progress(saver):
    return saver.read(read_progress).result()[0]


def test_the_worker_finds_the_blunder_and_it_is_stored(saver, monkeypatch):
    monkeypatch.setattr(judging, "make_report", make_report)
    series = thrown_away()
    given, key_moment = Judge(saver).report_on(saver.save(series)).result()
    assert key_moment.comment() == "Blunder: lead 7♣ (-100%). Better: lead K♠."
    ((_, report),) = progress(saver).reports
    blunder = GradedMove(1, "blunder", "plan-the-ending", 1.0, "attack KS")
    assert report == given == Report(JUDGE_VERSION, given.accuracy, blunder, (blunder,))
    assert report.accuracy < 50


@pytest.mark.parametrize("change", [{"joined_at": 1}, {"seat": 1}])
def test_only_the_players_own_moves_since_sitting_down_are_judged(change):
    assert make_report(replace(thrown_away(), **change)).mistakes == ()


def test_a_report_that_cannot_be_stored_is_still_given(saver, monkeypatch):
    monkeypatch.setattr(judging, "store_report", lambda db, *_: db.execute("no such statement"))
    save_id = saver.save(finished())
    assert Judge(saver).report_on(save_id).exception() is None
    assert progress(saver).unjudged == [save_id]


def test_a_game_is_judged_once_by_each_coach(saver, judged):
    judge, save_id = Judge(saver), saver.save(finished())
    for _ in range(2):
        judge.report_on(save_id).result()
    assert (len(judged), progress(saver).unjudged) == (1, [])
    sql("UPDATE reports SET judge = judge - 1")
    assert progress(saver).unjudged == [save_id]
    judge.report_on(save_id).result()
    assert (len(judged), progress(saver).unjudged) == (2, [])


@pytest.mark.parametrize("version", [1, 3])
def test_a_released_game_is_judged_when_it_is_wanted(version, judged):
    sql(released(version))
    with closing(Saver(games_file(), settings_file(), print)) as saver:
        (save_id,) = progress(saver).unjudged
        Judge(saver).report_on(save_id).result()
        assert (len(judged), progress(saver).unjudged) == (1, [])


def test_the_latest_game_goes_first_and_saving_does_not_wait(saver, monkeypatch):
    begun, go_on, order = Event(), Event(), []

    def slow(series):
        order.append(series)
        begun.set()
        go_on.wait()
        return Report(JUDGE_VERSION, None, None, ())

    monkeypatch.setattr(judging, "make_report", slow)
    judge, games = Judge(saver), [finished(seed) for seed in range(3)]
    first, *others = store_all(*games)
    reports = [judge.report_on(first)]
    begun.wait()
    reports += map(judge.report_on, others)
    saver.save(begun_game := finished(3).next_game())
    saver.flush().result(timeout=60)
    assert (stored(), order) == ([begun_game], games[:1])
    go_on.set()
    wait(reports, timeout=60)
    assert order == [games[0], games[2], games[1]]


def test_a_failure_is_a_problem_and_the_judge_goes_on(saver):
    judge = Judge(saver)
    with pytest.raises(Problem, match="could not go over"):
        judge.report_on(12345).result()
    assert judge.report_on(saver.save(finished())).exception() is None


def test_catching_up_stops_when_its_time_is_spent(saver, judged, monkeypatch):
    ids = store_all(finished(1), finished(2))
    Judge(saver).judge_all(ids[:1])
    monkeypatch.setattr(judging, "BACKLOG_SECONDS", -1)
    Judge(saver).judge_all(ids[1:])
    assert judged == [finished(1)]


@pytest.mark.parametrize(
    "damage", [{"number": 0}, {"number": 999}, {"best": "?"}, {"best": "take"}, {"grade": "x"}]
)
def test_a_moment_that_does_not_fit_its_game_is_no_example(damage):
    game, sound = SavedGame(thrown_away()), BLUNDER._replace(number=1, best="attack KS")
    assert Moment.of(game, sound) and not Moment.of(game, sound._replace(**damage))
