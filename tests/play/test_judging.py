import json
import os
import sys
from contextlib import closing
from threading import Event

import pytest

from durak.coach.grades import JUDGE_VERSION
from durak.coach.reporter import report_on
from durak.engine import Problem
from durak.play.progress import judging
from durak.play.progress.examples import Example
from durak.play.progress.judging import Judge, report_apart
from durak.play.progress.overview import Progress
from durak.player.report import Report
from durak.storage import games_file, settings_file
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from tests.play.judged import thrown_away
from tests.storage.games import BLUNDER, finished, released, sql, store_all


@pytest.fixture
def saver():
    with closing(Saver(games_file(), settings_file(), print)) as saver:
        yield saver


def progress(saver):
    return saver.read(Progress.read).result()


def test_another_process_finds_the_blunder_and_it_is_stored(saver, monkeypatch, tmp_path):
    monkeypatch.setattr(judging, "report_apart", report_apart)
    monkeypatch.setattr(judging, "NICENESS", 0)  # or the other tests would starve it
    (tmp_path / "json.py").write_text("raise SystemExit")
    monkeypatch.setattr(sys, "path", [os.path.abspath(folder) for folder in sys.path])
    monkeypatch.chdir(tmp_path)
    series = thrown_away()
    verdict = Judge(saver).verdict_on(saver.save(series)).result()
    assert verdict.key_moment.comment() == "Blunder: lead 7♣ (-100%). Better: lead K♠."
    ((_, report),) = progress(saver).reports
    assert report == report_on(series.record, 0, 0)
    assert (report.judge, report.accuracy) == (JUDGE_VERSION, verdict.accuracy)


@pytest.mark.skipif(sys.platform == "win32", reason="it asks for a POSIX priority")
def test_the_process_has_a_lower_priority_and_stops_when_nobody_waits_for_it(monkeypatch):
    monkeypatch.setattr(judging, "NICENESS", 1)
    with judging._start_reporter() as reporter:
        own = os.getpriority(os.PRIO_PROCESS, 0)
        assert os.getpriority(os.PRIO_PROCESS, reporter.pid) == min(own + 1, 19)
        print(json.dumps([finished(1, 6).record.to_json(), 0, 0]), file=reporter.stdin)
        reporter.stdin.close()
        assert reporter.stdout.read() == ""


def test_moves_from_before_the_player_sat_down_are_not_theirs():
    assert report_on(thrown_away().record, 0, 1) == Report(JUDGE_VERSION, None, None, ())


def test_a_game_is_judged_once_by_each_coach(saver, judged):
    judge, save_id = Judge(saver), saver.save(finished())
    for _ in range(2):
        judge.verdict_on(save_id).result()
    assert (len(judged), progress(saver).unjudged) == (1, [])
    sql("UPDATE reports SET judge = judge - 1")
    assert progress(saver).unjudged == [save_id]
    judge.verdict_on(save_id).result()
    assert (len(judged), progress(saver).unjudged) == (2, [])


@pytest.mark.parametrize("version", [1, 3])
def test_a_released_game_is_judged_when_it_is_wanted(version, judged):
    sql(released(version))
    with closing(Saver(games_file(), settings_file(), print)) as saver:
        (save_id,) = progress(saver).unjudged
        assert judged == []
        Judge(saver).verdict_on(save_id).result()
        assert (len(judged), progress(saver).unjudged) == (1, [])


def test_the_latest_game_goes_first_and_saving_does_not_wait(saver, monkeypatch):
    begun, go_on, order = Event(), Event(), []

    def slow(series):
        order.append(series)
        begun.set()
        go_on.wait()
        return Report(JUDGE_VERSION, None, None, ())

    monkeypatch.setattr(judging, "report_apart", slow)
    judge, games = Judge(saver), [finished(seed) for seed in range(3)]
    first, *others = store_all(*games)
    verdicts = [judge.verdict_on(first)]
    begun.wait()
    verdicts += map(judge.verdict_on, others)
    assert saver.flush().result() is None and not verdicts[0].done()
    go_on.set()
    assert all(verdict.result() for verdict in verdicts)
    assert order == [games[0], games[2], games[1]]


def test_a_failure_is_a_problem_and_the_judge_goes_on(saver, monkeypatch):
    monkeypatch.setattr(judging, "report_apart", report_apart)
    monkeypatch.setattr(sys, "executable", "no-such-python")
    judge = Judge(saver)
    for save_id in (saver.save(finished()), 12345):
        with pytest.raises(Problem, match="could not go over"):
            judge.verdict_on(save_id).result()
    assert progress(saver).reports == []


@pytest.mark.parametrize(
    "damage", [{"number": 0}, {"number": 999}, {"best": "?"}, {"best": "take"}, {"grade": "x"}]
)
def test_a_moment_that_does_not_fit_its_game_is_no_example(damage):
    game, sound = SavedGame(thrown_away()), BLUNDER._replace(number=1, best="attack KS")
    assert Example.of(game, sound) and not Example.of(game, sound._replace(**damage))
