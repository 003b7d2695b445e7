from contextlib import closing

import pytest

from durak.cli import main
from durak.coach.principles import PRINCIPLES
from durak.play.progress.overview import RECENT_GAMES, Progress, read_progress
from durak.player.report import Report
from durak.storage import games_file
from durak.storage.database import open_file
from durak.storage.games import GameStore, RatedState
from tests.play.judged import store_judged_games
from tests.storage.games import BLUNDER, DUEL, finished, store_all
from tools.sample_history import fill

ONE, OTHER, *_ = PRINCIPLES


def progress_of(*reports):
    return Progress(reports=list(enumerate(reports)))


def scoring(accuracy, *mistakes):
    moments = (BLUNDER._replace(principle=kind.name, cost=cost) for kind, cost in mistakes)
    return Report(1, accuracy, None, tuple(moments))


def test_kinds_are_ranked_by_what_they_cost_and_not_by_how_often():
    progress = progress_of(scoring(50, (ONE, 0.1), (OTHER, 0.6)), scoring(50, (ONE, 0.2)))
    worst, other = progress.habits
    assert (worst.principle, worst.cost, other.cost) == (OTHER, 0.3, pytest.approx(0.15))
    assert [(game, moment.cost) for game, moment in other.times] == [(1, 0.2), (0, 0.1)]


def test_a_stored_kind_that_is_no_principle_is_passed_over():
    report = Report(
        1, 50, None, (BLUNDER._replace(principle="early take"), BLUNDER._replace(principle=""))
    )
    progress = progress_of(report, scoring(70, (ONE, 0.2)))
    assert [habit.principle for habit in progress.habits] == [ONE] and progress.accuracies == [
        50,
        70,
    ]


def test_accuracy_is_the_mean_of_ten_games_beside_the_ten_before():
    progress = progress_of(*[scoring(60)] * 10, *[scoring(80)] * 10, scoring(None))
    assert progress.accuracy_lines() == ("Accuracy 80", "over the last 10 games · before: 60")
    assert progress.accuracy_curve[14] == 70


def test_the_work_does_not_grow_with_the_games(tmp_path, monkeypatch):
    ticks = []

    def counting(path):
        db = open_file(path)
        db.set_progress_handler(lambda: ticks.append(1), 10)
        return db

    def steps(games):
        with closing(GameStore(tmp_path / f"{games}.db")) as store:
            fill(store, games)
            ticks.clear()
            progress = next(each for each in read_progress(store) if each.kind == DUEL)
            RatedState.read(store)
            store.statistics()
            assert (len(progress.reports), progress.ratings[-1].games) == (
                RECENT_GAMES,
                games / 2,
            )
            return len(ticks)

    monkeypatch.setattr("durak.storage.database.open_file", counting)
    assert 0 < steps(2000) <= 1.2 * steps(300)


def test_history_judges_a_waiting_game_and_prints_the_progress_in_brief(capsys, judged):
    store_judged_games(4)
    store_all(finished())
    assert main(["history"]) == 0
    out = capsys.readouterr().out
    with closing(GameStore(games_file())) as store:
        progress = next(each for each in read_progress(store) if each.kind == DUEL)
    assert f"One against one. Rating {progress.ratings[-1]}. 2 rated games" in out
    assert out.count(" accuracy ") == 4 and out.count("Accuracy") == 2
    assert progress.habits[0].principle.advice in out
    assert (judged, progress.unjudged, "waits" in out) == ([finished()], [], False)
