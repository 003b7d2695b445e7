from dataclasses import replace

import pytest

from durak.background import never
from durak.coach.grades import Grade
from durak.coach.principles import PRINCIPLES
from durak.play.commands import Refused
from durak.play.decision import Decision
from durak.play.mode import Mood, Turn
from durak.play.modes.find_move import example_of, mistakes_of, numbers_to_learn_from
from tests.helpers import ending, play
from tests.play.seated import Seat, SittingWithNoDisk, seated_at

ATTACKED = play(ending("7C 7D KS", "8C 8D AD"), "attack 7C 7D")


def learning(*moves):
    series = replace(seated_at(ATTACKED, seat=1).series, game=play(ATTACKED, *moves))
    return Seat(mistakes_of(SittingWithNoDisk(), series, [2], never))


def test_no_example_starts_with_a_move_chosen():
    for principle in PRINCIPLES:
        decision = Decision(Seat(example_of(SittingWithNoDisk(), principle, lambda: True)))
        assert not any(button.lit for button in decision.prompt().buttons)
        with pytest.raises(Refused, match="Choose a move"):
            decision.chosen_move()


def test_a_defence_is_asked_for_whole():
    table = learning("take")
    table.play("cover 7C 8C")
    table.run_bots()
    assert (table.turn, table.caption.text) == (Turn.PLAYER, "Good so far. Finish the defence.")
    table.play("take")
    table.run_bots()
    assert (table.turn, table.caption.mood) == (Turn.READING, Mood.BAD)
    assert table.go_on() and table.series.game == ATTACKED


def test_a_move_is_graded_with_the_replies_and_never_as_it_is_made(monkeypatch):
    table = learning("take")
    monkeypatch.setattr("durak.play.modes.find_move._verdict_on", None)
    table.play("cover 7C 8C")
    assert table.turn is Turn.AUTOMATIC


def test_a_search_that_a_take_back_cut_short_does_not_grade_the_next_try():
    table = learning("take")
    table.play("cover 7C 8C")
    cancelled = table.ask_for_reply()
    table.take_back()
    cancelled.answer(lambda: True)
    table.play("cover 7C 8C")
    assert table.turn is Turn.AUTOMATIC


def test_inaccuracies_are_set_only_if_there_is_nothing_worse():
    assert numbers_to_learn_from({9: Grade.BLUNDER, 2: Grade.INACCURACY, 4: Grade.MISTAKE}) == [
        4,
        9,
    ]
    assert numbers_to_learn_from({1: Grade.BEST, 2: Grade.INACCURACY}) == [2]
    with pytest.raises(Refused, match="no mistakes"):
        numbers_to_learn_from({1: Grade.GOOD})
