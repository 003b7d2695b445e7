import os
from time import time

import pytest

from durak.storage import games_file
from durak.storage.copies import DAY_SECONDS, KEPT, copy_if_due
from durak.storage.database import dated_copies
from durak.storage.games import GameStore
from durak.storage.schema import Damaged
from tests.storage.games import finished, killed_at, store_all, zero_page


def games_in_copies():
    return [GameStore(copy).statistics().games for copy in dated_copies(games_file())]


def let_a_day_pass():
    for copy in dated_copies(games_file()):
        os.utime(copy, (time() - DAY_SECONDS - 1,) * 2)


def test_a_copy_is_made_each_day_and_a_few_are_kept():
    for _ in range(KEPT + 1):
        let_a_day_pass()
        store_all(finished())
        copy_if_due(games_file())
        copy_if_due(games_file())
    assert games_in_copies() == list(range(2, KEPT + 2))


def test_a_database_that_has_grown_is_copied_the_same_day():
    for games in (1, 9):
        store_all(*[finished()] * games)
        copy_if_due(games_file())
    assert games_in_copies() == [1, 10]


def test_a_damaged_database_displaces_no_copy(home):
    store_all(finished())
    copy_if_due(games_file())
    let_a_day_pass()
    zero_page("streaks")
    with pytest.raises(Damaged):
        copy_if_due(games_file())
    assert (games_in_copies(), len(list(home.iterdir()))) == ([1], 2)


def test_a_copy_that_a_kill_cut_short_is_never_used_and_is_cleared_away(home):
    store_all(finished())
    killed_at("PRAGMA integrity_check", "copies.copy_if_due(store.path)")
    assert (games_in_copies(), len(list(home.iterdir()))) == ([], 2)
    copy_if_due(games_file())
    assert (games_in_copies(), len(list(home.iterdir()))) == ([1], 2)
