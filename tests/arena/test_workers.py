"""Plug-ins that fail or hang in the arena, and an arena that is stopped."""

import inspect
import json
import signal
import subprocess
import sys
from contextlib import contextmanager
from multiprocessing import active_children

import pytest

from durak import Record, Rules, create_bot
from durak.arena import workers
from durak.arena.match import Tournament
from durak.arena.workers import play_tournament
from durak.cli import main
from tests.helpers import command, faulty
from tests.plug_ins import faulty as bots
from tools import ROOT


@contextmanager
def arena(*flags):
    line = [sys.executable, "-m", "durak", "arena", *flags]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(line, cwd=ROOT, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def test_a_failure_gives_all_that_is_needed_to_repeat_it(capsys):
    def report(*flags):
        assert main(["arena", f"--bots=greedy,{faulty('Gambles')}", "--games=500", *flags]) == 1
        return capsys.readouterr().err.splitlines()

    cause, seed, bot_seed, seat, text = first = report("--jobs=2", "--seed=5")
    line = inspect.getsourcelines(bots.Gambles.choose)[1] + 2
    assert cause.endswith(f"raised IndexError ({bots.__file__}, line {line})")
    assert "--seed 5" in seed
    assert report("--jobs=1", "--seed=5") == first

    record = Record.from_json(text)
    mover = record.game().to_move
    assert f"seat {mover}" in seat
    assert f"move {len(record.moves) + 1}: bot" in cause
    bot = create_bot(faulty("Gambles"), int(bot_seed.split()[-1].rstrip(".")))
    *earlier, last = (game.view(mover) for game in record.positions() if game.to_move == mover)
    for view in earlier:
        bot.choose(view)
    with pytest.raises(IndexError):
        bot.choose(last)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_slow_plug_in_is_named_once_and_plays_on(jobs, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "SLOW_SECONDS", 0.05)
    monkeypatch.setenv("LEAVE", str(tmp_path / "leave"))
    notices = []

    def tell(notice):
        notices.append(str(notice))
        (tmp_path / "leave").touch()

    tournament = Tournament(("greedy", faulty("WaitsForLeave")), Rules(), seed=7)
    assert len(list(play_tournament(tournament, 4, jobs, tell))) == 4
    (notice,) = notices
    assert "seed 7" in notice
    assert "WaitsForLeave has not answered" in notice


@pytest.mark.parametrize("stuck", ["in C code", "while loading"])
def test_a_plug_in_is_named_wherever_it_is_stuck(stuck, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "SLOW_SECONDS", 0.3)
    (tmp_path / "loop.py").write_text("while True: pass")
    name = faulty("Spins") if stuck == "in C code" else f"{tmp_path / 'loop.py'}:Bot"

    def give_up(notice):
        raise notice

    with pytest.raises(ValueError, match="has not answered"):
        list(play_tournament(Tournament((name, "greedy"), Rules(), seed=1), 1, 1, give_up))
    assert active_children() == []


def test_a_plug_in_that_waits_for_input_is_named_and_can_be_answered():
    with arena(f"--bots=greedy,{faulty('Asks')}", "--games=2", "--jobs=1", "--json") as process:
        assert "Asks has not answered" in process.stderr.readline()
        report, _ = process.communicate("0\n" * 1000)
    assert json.loads(report)["games"] == 2


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGTERM", 143), ("SIGKILL", -9)])
def test_the_workers_end_with_the_arena(name, status):
    with arena(f"--bots=greedy,{faulty('Hangs')}", "--games=100", "--jobs=2") as process:
        assert "hanging" in process.stderr.readline()
        process.send_signal(getattr(signal, name))
        _, rest = process.communicate(timeout=60)  # the pipe stays open while any worker lives
    assert (process.returncode, "Traceback" in rest) == (status, False)


def test_a_plug_in_cannot_end_the_arena_with_success():
    done = command("arena", f"--bots=greedy,{faulty('Quits')}", "--games=2", "--jobs=1")
    assert done.returncode == 1
    assert "Quits ended its process" in done.stderr


def test_a_huge_number_of_jobs_is_cut_to_what_the_cores_can_use(monkeypatch):
    monkeypatch.setattr(workers, "cores", lambda: 1)
    outcomes = play_tournament(Tournament(("greedy", "greedy"), Rules(), seed=1), 10**12, 10**12)
    next(outcomes)
    assert len(active_children()) == workers.MOST_JOBS_A_CORE
    outcomes.close()
    assert active_children() == []
