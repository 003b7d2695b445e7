from contextlib import closing, nullcontext
from dataclasses import replace

import pytest

from durak import Game, Record, Rules
from durak.play.commands import HINT, Refused
from durak.play.modes.rated import RatedGame
from durak.play.sitting import Sitting
from durak.play.starting import rated_game, resumed
from durak.player.rating import Rating, stakes
from durak.player.series import Kind, Series
from durak.storage.games import RatedState
from durak.storage.settings import Settings
from tests.helpers import ending
from tests.play.judged import space_levels_evenly
from tests.play.seated import Seat
from tests.storage.games import stored


@pytest.fixture(autouse=True)
def even_levels(monkeypatch):
    space_levels_evenly(monkeypatch)
    monkeypatch.setattr("durak.search.kernel.COMPILED", True)


@pytest.fixture
def sitting():
    sitting = Sitting(Settings(rated="nearest"), print, lambda: None)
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


def test_a_rated_deal_is_fresh_whatever_the_seed(sitting):
    sitting.seed, sitting.settings = 7, Settings(rules=Rules(4, teams=True))
    one, other = (
        rated_game(sitting, RatedState(), sitting.settings.rules, ["counter"]).first_game
        for _ in range(2)
    )
    assert (one.kind, one.opponents, one.rated) == (Kind.TEAMS, ("counter",) * 3, True)
    assert (one.game.talon != other.game.talon, one.seed) == (True, None)


@pytest.mark.parametrize(
    ("rules", "bots", "reason"),
    [
        (Rules(5, anyone_may_throw_in=True, transfer=True, deal_in_twos=True), ["master"], ""),
        (Rules(6, deck=52, draws=False), ["greedy"], "cannot be rated: deck of 52, no draws."),
        (Rules(lead_at_fool=True), ["greedy"], "cannot be rated: at the fool."),
        (Rules(), ["master:50"], "against Master:50 cannot"),
        (Rules(3), ["greedy", "random"], "against Random cannot"),
        (Rules(3), ["greedy", "master"], "of one level"),
    ],
)
def test_a_table_that_cannot_be_rated_says_why(sitting, rules, bots, reason):
    sitting.settings = Settings(rules=rules)
    with pytest.raises(Refused, match=reason) if reason else nullcontext():
        assert (
            rated_game(sitting, RatedState(), sitting.settings.rules, bots).first_game.game.rules
            == rules
        )


def test_no_other_kind_is_dealt_while_a_rated_game_waits(sitting):
    waiting = rated_table(sitting, "greedy", "7C 9S", "8C 10D").series
    sitting.settings = Settings(rules=Rules(4))
    mode = rated_game(
        sitting, sitting.saver.rated_state().result(), sitting.settings.rules, ["master"]
    )
    assert mode.first_game.record == waiting.record


def test_the_stakes_are_those_of_the_tables_size():
    assert stakes(Rating(), Rules(4), "tactician") == (
        "Full table · Rating 1000 ± 500. Getting out: +65. The fool: -194."
    )


def test_the_next_game_keeps_the_table_when_the_level_changes(sitting):
    rules = Rules(3, anyone_may_throw_in=True)
    game = Game.from_position(rules, ["AH", "8C", "9S 10S"], leader=0, trumps="H")
    series = Series.from_record(Record.from_game(game), 0, ["tactician"])
    table = Seat(RatedGame(sitting, replace(series, rated=True)))
    table.play("attack AH")
    table.run_bots()
    sitting.saver.flush().result()
    table.go_on()
    assert (table.series.game.rules, table.series.opponents) == (rules, ("counter", "counter"))


def test_there_is_no_help(sitting):
    table = rated_table(sitting, "greedy", "7C 9S KC", "8C 10D QS")
    table.play("attack 7C")
    table.run_bots()
    with pytest.raises(Refused):
        table.take_back()
    assert not table.offers(HINT)


def test_a_game_that_is_given_up_is_finished(sitting):
    table = rated_table(sitting, "greedy", "7C 9S", "8C 10D")
    table.mode.give_up(table.series)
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


def test_a_chosen_level_stays_though_the_rating_passes_it(sitting):
    sitting.settings = Settings(rated="yes")
    table = win(sitting, "tactician")
    table.go_on()
    assert table.series.opponents == ("tactician",)


def test_a_game_given_up_from_elsewhere_is_lost_at_the_table_and_stored_once(sitting):
    table = rated_table(sitting, "greedy", "7C 9S", "8C 10D")
    assert not table.adopt_changes()
    sitting.give_up(sitting.saver.rated_state().result().open_game)
    assert table.adopt_changes() and not table.adopt_changes()
    sitting.saver.flush().result()
    assert table.caption.text.endswith("it counts as a loss. Rating 844 ± 410 (-156).")
    assert (stored(), len(stored(finished=True))) == ([], 1)
    assert table.go_on() and table.series.rated and not table.series.gave_up


def test_a_game_is_not_rated_once_a_bot_has_been_replaced(sitting):
    table = rated_table(sitting, "master", "7C 9S", "8C 10D")
    table.play("attack 7C")
    table.replace_slow_bot()
    assert not table.series.rated and "unrated" in table.title


@pytest.mark.parametrize("level", ["counter", "expert", "master"])
def test_a_level_that_the_plain_kernel_weakens_is_not_rated(sitting, level, monkeypatch):
    rated_table(sitting, level, "7C 9S", "8C 10D")
    waiting = sitting.saver.rated_state().result().open_game
    monkeypatch.setattr("durak.search.kernel.COMPILED", False)
    with pytest.raises(Refused, match="plays worse"):
        rated_game(sitting, RatedState(), sitting.settings.rules, [level])
    assert not resumed(sitting, waiting).first_game.rated
    assert rated_game(sitting, RatedState(), sitting.settings.rules, ["tactician"]).first_game.rated
