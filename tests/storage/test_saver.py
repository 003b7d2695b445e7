"""The save queue, against real faults."""

import json
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from queue import SimpleQueue
from threading import Event
from time import monotonic, sleep

import pytest

from durak.cli import main
from durak.storage import games_file, settings_file
from durak.storage import saver as saving
from durak.storage.copies import copy_if_due
from durak.storage.database import dated_copies
from durak.storage.games import GameStore, RatedState
from durak.storage.practice import PuzzleTry, note_try, read_puzzle_log
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from durak.storage.settings import Settings, load_settings, save_settings
from durak.storage.side_files import SideFile, write_side_file
from tests.storage.games import (
    DUEL,
    begun,
    finished,
    moved,
    rated,
    sql,
    store_all,
    stored,
    zero_page,
)
from tools import ROOT


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(saving, "QUIT_SECONDS", 60)
    monkeypatch.setattr(saving, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr("durak.storage.database.LOCK_SECONDS", 0)
    monkeypatch.setattr("durak.storage.copies.copy_if_due", lambda path: None)  # it takes a lock


@pytest.fixture
def copying(monkeypatch):
    monkeypatch.setattr("durak.storage.database.LOCK_SECONDS", 60)
    monkeypatch.setattr("durak.storage.copies.copy_if_due", copy_if_due)


@pytest.fixture
def told():
    return SimpleQueue()


@pytest.fixture
def saver(told):
    with closing(Saver(games_file(), settings_file(), told.put)) as saver:
        saver.flush().result()
        yield saver


@contextmanager
def locked():
    """Another process holds the write lock."""
    script = """
import sqlite3, sys
db = sqlite3.connect(sys.argv[1], timeout=60)
db.execute("BEGIN IMMEDIATE")
print(flush=True)
sys.stdin.read()
"""
    command = [sys.executable, "-S", "-c", script, games_file()]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as other:
        other.stdout.readline()
        yield


def restart(told):
    with closing(Saver(games_file(), settings_file(), told.put)) as saver:
        return saver.read(GameStore.statistics).result()


def side_files():
    return list(games_file().parent.glob("unsaved-*"))


def test_each_save_replaces_the_last(saver, told):
    saver.save(moved(begun()), saver.save(begun()))
    saver.flush().result()
    assert (saver.waiting(), saver.is_behind, told.empty()) == ([], False, True)
    saver.close()
    assert stored() == [moved(begun())]


def test_saving_never_waits_for_the_disk_and_quitting_does_not_for_long(saver, told, monkeypatch):
    answers = Event()
    saver.read(lambda store: answers.wait())
    saver.save(finished(), saver.save(begun()))
    wait, patience = saving.wait, [60, 0]  # none for the database, and plenty for the side file
    monkeypatch.setattr(saving, "wait", lambda futures, seconds: wait(futures, patience.pop()))
    assert (saver.close(), len(side_files())) == ("", 1)
    monkeypatch.setattr(saving, "wait", wait)
    answers.set()
    saver._worker.result()  # the write that was under way lands after all
    assert (restart(told).games, stored(), side_files()) == (1, [], [])


def test_each_outage_is_told_and_so_is_its_end_and_nothing_is_lost(saver, told):
    save_id = saver.save(begun())
    saver.flush().result()
    for seed in (1, 2):
        with locked():
            saver.save(finished(seed), save_id)
            save_id = saver.save(moved(begun()), saver.save(begun()))
            assert "not being saved" in told.get()
            assert saver.is_behind
        assert "works again" in told.get()
    assert (saver.waiting(), saver.is_behind, told.empty()) == ([], False, True)
    saver.close()
    assert (stored(), stored(finished=True)) == ([moved(begun())], [finished(2), finished(1)])


def test_tries_at_puzzles_wait_out_an_outage_and_one_lost_on_quitting_is_told(saver, told):
    saver.save(begun())
    saver.flush().result()
    with locked():
        saver.save_try(partial(note_try, PuzzleTry("a", 1000, True)))
        saver.save_try(partial(note_try, PuzzleTry("a", 1000, False)))
        assert "not being saved" in told.get()
    assert "saved again" in told.get()
    log = saver.read(read_puzzle_log).result()
    assert (log.tried, log.solved) == (["a", "a"], 1)
    with locked():
        saver.save_try(partial(note_try, PuzzleTry("b", 1000, True)))
        assert "puzzle results could not be saved" in saver.close()


def test_a_failure_that_nobody_foresaw_is_an_outage_like_any_other(saver, told, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(GameStore, "save", lambda store, game: 1 / 0)
        saver.save(begun())
        assert "ZeroDivisionError" in told.get()
    assert "works again" in told.get()


def test_what_waits_is_listed_in_place_of_what_it_replaces(saver):
    first, second = store_all(begun(1), begun(2))
    with locked():
        saver.save(moved(begun(1)), first)
        saver.discard(second)
        saver.discard(saver.save(begun(3)))
        assert [game.series for game in saver.latest(False, 9).result()] == [moved(begun(1))]
    saver.close()
    assert stored() == [moved(begun(1))]


def test_what_is_left_on_quitting_goes_to_a_side_file_that_the_next_start_takes_in(saver, told):
    (save_id,) = store_all(begun())
    with locked():
        saver.save(finished(), save_id)
        saver.save(begun(2))
        assert saver.close() == ""
        assert restart(told).games == 0
        assert len(side_files()) == 1
    assert (restart(told).games, stored(), side_files()) == (1, [begun(2)], [])


def test_a_side_file_that_cannot_be_deleted_is_taken_in_once(home, saver, monkeypatch):
    monkeypatch.setattr(SideFile, "retire", lambda file: None)
    write_side_file(home, [left := SavedGame(begun())])
    saver.flush().result()
    saver.save(moved(begun()), left.save_id)
    for _ in range(2):
        saver.flush().result()
    assert stored() == [moved(begun())]


def test_games_that_are_safe_in_a_side_file_are_not_told_as_lost(home, saver, monkeypatch):
    store_all(finished())
    with locked():
        write_side_file(home, [SavedGame(begun())])
        saver.save(begun(2))
        saver.flush().result()
        monkeypatch.setattr(saving, "write_side_file", lambda *_: (home / "no" / "room").touch())
        assert "the latest moves of 1 game could not be saved" in saver.close()
    assert len(side_files()) == 1


def test_a_save_that_has_waited_for_over_a_second_is_behind(saver, monkeypatch):
    answers, now = Event(), monotonic()
    saver.read(lambda store: answers.wait())
    saver.save(begun())
    behind = []
    for time in (now, monotonic() + 1.1):
        monkeypatch.setattr(saving, "monotonic", lambda time=time: time)
        behind.append(saver.is_behind)
    answers.set()
    assert behind == [False, True]


def test_a_setting_that_is_changed_while_another_is_written_is_written_too(saver, monkeypatch):
    light, both = Settings(theme="light"), Settings(theme="light", speed="fast")

    def write_while_the_player_goes_on(path, before, after):
        if after == light:
            saver.change_settings(light, both)
        save_settings(path, before, after)

    monkeypatch.setattr(saving, "save_settings", write_while_the_player_goes_on)
    saver.change_settings(Settings(), light)
    saver.flush().result()
    saver.close()
    assert load_settings(settings_file()) == (both, [])


def test_a_damaged_line_of_a_side_file_costs_only_itself_and_the_file_is_kept(saver, told):
    store_all(finished())
    with locked():
        saver.save(begun(1))
        saver.save(begun(2))
        saver.close()
    (path,) = side_files()
    path.write_bytes(path.read_bytes().replace(b"hands", b"h\xffnds", 1))
    restart(told)
    assert (stored(), side_files()) == ([begun(2)], [path.with_suffix(".damaged")])


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX limit on file size")
@pytest.mark.parametrize("lifted", [True, False])
def test_a_game_finished_under_a_file_size_limit_is_stored_on_quitting_or_its_loss_told(lifted):
    script = f"""
import resource
from durak.storage import saver as saving
from durak.storage import games_file, settings_file
from tools.sample_games import finished_series
saving.QUIT_SECONDS = saving.RETRY_SECONDS = 60
saver = saving.Saver(games_file(), settings_file(), print)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, -1))
saver.save(finished_series())
saver.flush().result()
if {lifted}:
    resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))
print(saver.close())
"""
    store_all(begun())
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "not being saved" in done.stdout
    assert ("1 game could not be saved" in done.stdout) is not lifted
    assert (stored(), stored(finished=True)) == ([begun()], [finished()] * lifted)


def test_a_file_of_junk_is_kept_and_a_new_one_begun(home, saver, told):
    home.mkdir()
    games_file().write_bytes(junk := b"not a database" * 99)
    saver.save(begun())
    assert "damaged" in told.get()
    saver.close()
    assert [path.read_bytes() for path in home.glob("games-damaged-*.db")] == [junk]
    assert (stored(), told.empty()) == ([begun()], True)


def test_history_lists_every_readable_game_of_a_damaged_database(capsys):
    store_all(*(finished(seed % 5) for seed in range(20)), begun())
    zero_page("finished")
    assert main(["history", "--json"]) == 0
    out, err = capsys.readouterr()
    assert (len(out.splitlines()), stored()) == (20, [begun()])
    assert "Carried over: 21 games" in err


@pytest.mark.parametrize(
    ("place", "byte", "needs_a_copy"),
    [
        (18, 130, False),
        (62, 255, False),
        (63, 1, False),
        (19, 9, True),
        (16, 7, True),
        (0, 0, True),
    ],
)
def test_a_bad_byte_in_the_header_costs_no_game(told, place, byte, needs_a_copy):
    store_all(finished())
    if needs_a_copy:  # SQLite can read nothing
        copy_if_due(games_file())
    with games_file().open("r+b") as file:
        file.seek(place)
        file.write(bytes([byte]))
    with closing(Saver(games_file(), settings_file(), told.put)) as saver:
        saver.save(begun())
    assert (stored(), stored(finished=True)) == ([begun()], [finished()])


def test_a_copy_is_made_in_a_pause_after_a_save(copying, saver):
    saver.save(begun())
    for _ in range(6000):
        if dated_copies(games_file()):
            break
        sleep(0.01)
    assert GameStore(*dated_copies(games_file())).latest(False)[0].series == begun()


def test_damage_that_only_the_copy_meets_is_repaired(copying, saver, told):
    store_all(finished())
    zero_page("mistakes")
    saver.save(begun())
    assert "Carried over: 2 games" in told.get(timeout=60)


def test_the_copy_that_lost_the_race_plays_on_unrated_and_is_told_once(saver, told):
    save_id = saver.save(rated())
    saver.flush().result()
    assert not saver.is_unrated(save_id)
    store_all(rated().given_up())
    for series in (moved(rated()), moved(moved(rated())), moved(moved(rated())).given_up()):
        save_id = saver.save(series, save_id)
        assert saver.is_unrated(save_id) or series == moved(rated())
        saver.flush().result()
        assert saver.is_unrated(save_id)
    assert ("this game is unrated" in told.get(), told.empty()) == (True, True)
    assert saver.read(RatedState.read).result().ratings[DUEL].games == 1
    assert not saver.is_unrated(saver.save(rated(seed=2)))


def test_a_move_made_while_the_lost_race_is_found_is_unrated_too(saver, told, monkeypatch):
    store_all(rated().given_up())
    save, later = GameStore.save, []

    def save_while_the_player_moves(store, game):
        later.append(later[0] if later else saver.save(moved(rated()), game.save_id))
        return save(store, game)

    monkeypatch.setattr(GameStore, "save", save_while_the_player_moves)
    saver.save(rated())
    for _ in range(2):
        saver.flush().result()
    assert (saver.is_unrated(later[0]), told.qsize()) == (True, 1)


def test_an_ending_that_another_copy_left_in_a_side_file_comes_first(home, saver, told):
    won = replace(finished(), rated=True)
    write_side_file(home, [SavedGame(rated().given_up())])
    save_id = saver.save(won)
    saver.flush().result()
    assert saver.is_unrated(save_id)
    assert stored(finished=True) == [finished(), rated().given_up()]


def test_history_says_that_a_game_was_given_up_in_a_record_that_can_be_checked(tmp_path, capsys):
    store_all(finished(2), rated().given_up())
    assert main(["history", "--json"]) == 0
    out = capsys.readouterr().out
    assert [json.loads(line).get("gave_up") for line in out.splitlines()] == [None, True]
    (tmp_path / "games.jsonl").write_text(out)
    assert (main(["check", str(tmp_path / "games.jsonl")]), capsys.readouterr().err) == (0, "")


def test_a_deletion_that_is_left_on_quitting_is_made_at_the_next_start(saver, told):
    (save_id,) = store_all(begun())
    with locked():
        saver.discard(save_id)
        assert saver.close() == ""
    restart(told)
    assert (stored(), side_files()) == ([], [])


def test_resuming_says_if_a_damaged_game_was_passed_over(capsys):
    store_all(begun())
    sql("UPDATE games SET record = replace(record, 'dealer', 'dealez')")
    assert main(["--resume"]) == 1
    assert "1 damaged game was passed over" in capsys.readouterr().err


def test_history_says_how_many_games_it_passed_over(capsys):
    _, spoilt = store_all(finished(1), finished(2))
    sql(f"UPDATE games SET record = CAST(x'ff' AS TEXT) || record WHERE save_id = {spoilt}")
    assert main(["history", "--json"]) == 0
    assert capsys.readouterr() == (
        finished(1).record.to_json() + "\n",
        "durak: 1 damaged game was passed over\n",
    )


def test_games_wait_in_a_side_file_beside_a_database_from_a_later_release(saver, told):
    sql("PRAGMA user_version = 99")
    saver.save(finished())
    assert "later release" in told.get()
    assert (saver.close(), len(side_files())) == ("", 1)


def test_settings_are_written_once_the_folder_can_be(home, saver, told):
    home.write_text("a file in the folder's way")
    light = Settings(theme="light")
    saver.change_settings(Settings(), light)
    saver.change_settings(light, replace(light, speed="fast"))
    assert "will not be saved" in told.get()
    home.unlink()
    assert "saved again" in told.get()
    saver.close()
    assert load_settings(settings_file()) == (replace(light, speed="fast"), [])


@contextmanager
def unreadable():
    sql("PRAGMA user_version = 99")
    yield


@pytest.mark.parametrize("outage", [locked, unreadable])
def test_the_open_rated_game_counts_what_is_not_saved_yet(saver, outage):
    def open_game():
        waiting = saver.rated_state().result().open_game
        return waiting and waiting.series

    save_id = saver.save(rated())
    saver.flush().result()
    with outage():
        assert open_game() == rated()
        save_id = saver.save(moved(rated()), save_id)
        saver.save(begun())
        assert open_game() == moved(rated())
        saver.save(moved(rated()).given_up(), save_id)
        assert open_game() is None
        save_id = saver.save(rated(seed=2))
        assert open_game() == rated(seed=2)
        saver.discard(save_id)
        assert open_game() is None


def test_a_rated_deal_that_a_queued_save_has_ended_is_not_open(saver):
    store_all(rated(seed=2), rated())
    with locked():
        saver.save(rated().given_up(), saver.rated_state().result().open_game.save_id)
        assert saver.rated_state().result().open_game.series == rated(seed=2)
        saver.save(moved(rated(seed=2)).given_up())
        assert saver.rated_state().result().open_game is None
