from durak import Record
from durak.player.series import Series
from tests.helpers import ending


def test_taking_another_seat_of_ones_own_game_swaps_the_names():
    record = Record.from_game(ending("6C", "7C", "8C"), ["You", "Anton", "Nikolai"])
    assert Series.from_record(record, 2, ["greedy"]).names == ("Nikolai", "Anton", "You")
