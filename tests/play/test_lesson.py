import pytest

from durak.play.commands import Refused
from durak.play.mode import Turn
from durak.play.modes.lesson import CHAPTERS, Lesson
from tests.helpers import case
from tests.play.seated import Seat, SittingWithNoDisk


def begin():
    return Seat(Lesson(SittingWithNoDisk()))


def test_the_lesson_shows_every_page_in_order_and_ends():
    table, shown, goes_on = begin(), [], True
    while goes_on:
        table.run_bots()
        shown.append(table.caption.text)
        if table.turn is Turn.READING:
            goes_on = table.go_on()
        else:
            table.play(table.caption.move)
    assert shown == [step.text for chapter in CHAPTERS for step in chapter.steps if step.text]


def test_it_accepts_only_its_own_move_and_no_take_back():
    table = begin()
    while table.turn is Turn.READING:
        table.go_on()
    with pytest.raises(Refused, match="for the lesson: lead 7♣"):
        table.play("attack AS")
    table.play("attack 7C")
    with pytest.raises(Refused):
        table.take_back()


def test_it_shows_the_five_player_bout_and_then_an_ending_that_the_player_wins():
    def played(chapter):
        series = chapter.series()
        for step in chapter.steps:
            series = series.play(step.move) if step.move else series
        return series

    assert played(CHAPTERS[1]).record == case("five-players")
    end = played(CHAPTERS[2]).game
    assert (end.start.talon, end.result.fools, end.epaulettes) == ((), (1,), 2)
