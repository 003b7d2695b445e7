from contextlib import closing
from dataclasses import replace

import pytest

from durak import Record, Rules
from durak.play.commands import HINT, Refused
from durak.play.modes.rated import RatedGame, deal_rated
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.storage.settings import Settings
from tests.helpers import ending
from tests.play.judged import space_levels_evenly
from tests.play.seated import Seat
from tests.storage.games import stored


@pytest.fixture(autouse=True)
def even_levels(monkeypatch):
    space_levels_evenly(monkeypatch)


@pytest.fixture
def sitting():
    sitting = Sitting(Settings(), print, lambda: None)
    with closing(sitting.saver):
        yield sitting


def rated_table(sitting, level, *hands):
    series = Series.from_record(Record.from_game(ending(*hands)), 0, [level])
    return Seat(RatedGame(sitting, replace(series, rated=True)))


def win(sitting, level):
    table = rated_table(sitting, level, "AH", "8C 9S")
    table.play("attack AH")
    table.run_bots()
    sitting.saver.flush().result()
    return table


def test_a_rated_deal_is_fresh_plain_and_one_against_one():
    one, other = deal_rated("counter", ""), deal_rated("counter", "")
    assert (one.game.rules, one.opponents, one.rated) == (Rules(2), ("counter",), True)
    assert one.game.talon != other.game.talon


def test_there_is_no_help(sitting):
    table = rated_table(sitting, "greedy", "7C 9S KC", "8C 10D QS")
    table.play("attack 7C")
    table.run_bots()
    with pytest.raises(Refused):
        table.take_back()
    assert not table.offers(HINT)


def test_a_game_that_is_given_up_is_finished(sitting):
    rated_table(sitting, "greedy", "7C 9S", "8C 10D").give_up()
    sitting.saver.flush().result()
    assert (stored(), [series.gave_up for series in stored(finished=True)]) == ([], [True])


def test_the_next_game_follows_the_rating_to_the_nearest_level(sitting):
    table = win(sitting, "tactician")
    table.go_on()
    assert table.series.opponents == ("counter",)
    assert table.series.rated


def test_a_level_that_the_player_chose_stays_and_the_lowest_trump_leads_again(sitting):
    table = win(sitting, "novice")
    table.go_on()
    series = table.series
    assert (series.opponents, series.rated, series.tally) == (("novice",), True, (0, 1))
    assert '"first_game": true' in series.record.to_json()
