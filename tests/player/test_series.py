from durak import Record, Rules
from durak.player.series import Series
from durak.text.characters import characters
from durak.text.names import HABITS
from tests.helpers import ending


def test_taking_another_seat_of_ones_own_game_swaps_the_names():
    record = Record.from_game(ending("6C", "7C", "8C"), ["You", "Anton", "Nikolai"])
    assert Series.from_record(record, 2, ["greedy"]).names == ("Nikolai", "Anton", "You")


def test_a_named_character_sits_once_and_plays_at_their_level():
    series = Series.begin(Rules(4), ["vera"], cast_seed=1)
    assert series.opponents == ("counter",) * 3 and series.names.count("Vera") == 1
    assert series.character_at(1).style == characters()["Vera"].style
    assert len(set(series.names)) == 4


def test_the_cast_and_their_seats_are_drawn_and_the_deal_does_not_depend_on_them():
    tables = [Series.begin(Rules(4), ["expert"], seed=5, cast_seed=n) for n in range(20)]
    assert len({series.game for series in tables}) == 1
    assert len({series.names[1] for series in tables}) == 5


def test_a_plug_in_only_borrows_a_face():
    assert Series.begin(Rules(), ["bot.py:Bot"]).character_at(1) is None


def test_a_character_who_is_named_takes_their_seat_in_a_record_with_names():
    record = Series.begin(Rules(3), ["greedy"]).record
    series = Series.from_record(record, 0, ["Gleb", "expert"])
    assert series.names == ("You", "Gleb", record.names[2])


def test_every_style_has_its_few_words():
    assert {each.style for each in characters().values()} - {None} == set(HABITS)
