from random import Random

import pytest
from hypothesis import given, settings

from durak import Attack
from durak.background import never
from durak.play.commands import Refused
from durak.play.mode import Turn
from tests.helpers import any_games, ending, hand, long_bout, play
from tests.play.seated import seated, seated_at


def test_a_take_back_returns_to_the_last_choice_and_is_saved_like_a_move():
    table = seated("7C 9S KC", "8C 10D QS")
    table.play("attack 7C")
    table.run_bots()
    table.take_back()
    assert (hand(table.series.game, 0), table.turn) == ("7C 9S KC", Turn.PLAYER)
    assert table.saves[-1] == (table.series, len(table.saves) - 1)
    assert table.series.took_back


def test_a_move_that_was_the_only_one_is_no_choice():
    table = seated("7C 9S KC", "8C 10D QS")
    for move in ("attack 7C", "take"):  # nothing beats 10D
        table.play(move)
        table.run_bots()
    table.take_back()
    assert table.moves == []


def test_it_goes_no_further_back_than_where_the_player_joined():
    table = seated_at(play(ending("7C 8D 9S KC", "8C 10D QS JD"), "attack 7C", "cover 7C 8C"))
    table.play("attack 8D")
    table.take_back()
    with pytest.raises(Refused, match="no move to take back"):
        table.take_back()
    assert table.moves == ["attack 7C", "cover 7C 8C"]


def test_a_result_is_final():
    table = seated("7C 7D", "6S 8S")
    table.play("attack 7C 7D")
    table.run_bots()
    with pytest.raises(Refused, match="no move to take back"):
        table.take_back()


def test_a_late_answer_is_dropped_even_if_the_same_move_is_made_again():
    table = seated("7C 9S KC", "8C 10D QS")
    table.play("attack 7C")
    question = table.ask_for_reply()
    table.take_back()
    table.play("attack 7C")
    table.hear_reply(question, question.answer(never))
    assert table.moves == ["attack 7C"]


def test_no_bot_sees_the_history_shrink(tmp_path):
    (tmp_path / "wary.py").write_text("""
class Wary:
    def __init__(self, rng):
        self.seen = ()
    def choose(self, view):
        assert view.history[: len(self.seen)] == self.seen
        self.seen = view.history
        return view.legal_moves[0]
""")
    table = seated("7C 9S KC", "8C 10D QS", against=f"{tmp_path / 'wary.py'}:Wary")
    for move in ("attack 7C", "attack 9S"):
        table.play(move)
        table.run_bots()
        table.take_back()
    assert table.told == []


def test_the_next_game_is_not_marked():
    table = seated("7C 7D", "6S 8S")
    table.play("attack 7C")
    table.take_back()
    table.play("attack 7C 7D")
    table.run_bots()
    assert table.series.took_back and table.go_on()
    assert (table.series.took_back, table.series.joined_at) == (False, 0)


@settings(max_examples=15)
@given(any_games)
def test_take_backs_retrace_every_choice_of_a_game(states):
    seat = states[0].to_move
    table = seated_at(states[0], seat=seat)
    choices, rng = [], Random(0)
    while len(choices) < 12 and table.turn is Turn.PLAYER:
        before = table.series.game
        choices += [before] if len(before.legal_moves()) > 1 else []
        table.play(rng.choice(before.legal_moves()))
        table.run_bots()
    for earlier in [] if table.turn is Turn.OVER else reversed(choices):
        table.take_back()
        assert table.series.game == earlier
    with pytest.raises(Refused):
        table.take_back()


def test_it_does_not_list_the_moves_of_a_huge_hand(monkeypatch):
    table = seated_at(long_bout(10))
    table.play(Attack(table.view.hand[:1]))
    monkeypatch.setattr("durak.engine.Game.legal_moves", None)
    monkeypatch.setattr("durak.engine.View.legal_moves", None)
    table.take_back()
    assert table.series.game == long_bout(10)
