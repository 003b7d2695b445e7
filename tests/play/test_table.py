"""The course of an ordinary game."""

from concurrent.futures import Future
from random import Random

import pytest

from durak import Pass, Record
from durak.background import never
from durak.play.coaching import hint_for
from durak.play.commands import Refused
from durak.play.decision import Decision
from durak.play.mode import Turn
from durak.player.series import Series
from tests.helpers import ending, faulty
from tests.play.seated import Seat, seated, seated_at
from tools.sample_games import finished_series, random_rules


def test_the_bots_move_until_the_player_is_needed_and_a_forced_pass_is_not_asked_for():
    table = seated("7C 9S KC", "8C 10D QS")
    table.play("attack 7C")
    table.run_bots()
    assert (table.moves, table.turn) == (
        ["attack 7C", "cover 7C 8C", "pass", "attack 10D"],
        Turn.PLAYER,
    )


def test_every_move_is_saved_in_place_of_the_last():
    table = seated("7C 9S KC", "8C 10D QS")
    table.play("attack 7C")
    table.run_bots()
    assert [len(series.record.moves) for series, _ in table.saves] == [0, 1, 2, 3, 4]
    assert [replaces for _, replaces in table.saves] == [None, 1, 2, 3, 4]


def test_an_illegal_move_is_refused_in_words_and_changes_nothing():
    table = seated("7C 9S KC", "8C 10D QS")
    with pytest.raises(Refused, match="A lead is of one rank"):
        table.play("attack 7C 9S")
    assert (table.moves, len(table.saves)) == ([], 1)


@pytest.mark.parametrize("seed", range(8))
def test_the_fool_deals_the_next_game_which_is_saved_apart(seed):
    table = Seat(Series.begin(random_rules(Random(seed)), ["tactician"], seed=seed))
    table.run_bots()
    while table.turn is Turn.PLAYER:
        assert table.view.legal_moves != (Pass(),)
        table.play(table.view.legal_moves[0])
        table.run_bots()
    first = table.series
    assert table.go_on()
    second, replaces = table.saves[-1]
    assert (second.number, second.earlier_fools, replaces) == (2, first.tally, None)
    assert (second.game.start.dealer, second.game.start.first_game) == (
        first.game.next_dealer,
        False,
    )


def test_a_game_that_was_over_before_the_player_sat_down_is_not_saved_again():
    table = Seat(finished_series())
    assert (table.turn, table.saves) == (Turn.OVER, [])


def test_nor_is_one_that_the_player_joins_when_already_out():
    table = seated_at(ending("6C 7C", "8C 9C", ""), seat=2)
    table.run_bots()
    assert (table.turn, table.saves) == (Turn.OVER, [])


def test_a_built_in_takes_over_from_a_bot_that_fails():
    table = seated("7C 9S KC", "8C 10D QS", against=faulty("Raises"))
    table.play("attack 7C")
    table.run_bots()
    assert (table.series.bots, table.moves[1]) == (("", "tactician"), "cover 7C 8C")
    assert ["tactician takes over" in notice for notice in table.told] == [True]
    (error,) = table.failures
    assert "faulty.py, line" in table.told[0]
    assert (error.site.seed, error.site.bot_seed) == (1, table.series.bot_seed(1))
    assert len(Record.from_json(error.site.record).moves) == 1


def test_a_hint_marks_the_game_unless_it_comes_too_late():
    table = seated("7C 9S KC", "8C 10D QS")
    decision, hint = Decision(table), hint_for(table.view, table.names, never)
    table.play(hint.move)
    decision.show_hint(hint)
    assert (decision.hint, table.series.hinted) == (None, False)
    table.take_back()
    Decision(table).show_hint(hint)
    assert table.saves[-1][0].hinted


def test_the_coach_does_not_wait_for_a_study_beyond_the_deadline(monkeypatch):
    never_done = Future()
    monkeypatch.setattr("durak.play.coaching.in_background", lambda work: never_done)
    choice = Decision(seated("7C 9S KC", "8C 10D QS")).choice
    choice.study()
    move = choice.view.legal_moves[0]
    assert move in [option.move for option in choice.advice_on(move, lambda: True).options]
