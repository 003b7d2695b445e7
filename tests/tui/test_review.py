"""The review as a place to study."""

import pytest

from durak import Move, Record
from durak.coach.reporter import report_on
from durak.play.coaching.reviews import review_of
from durak.player.series import Series
from durak.tui.review.screen import ReviewScreen
from tests.helpers import dealt, ending, play
from tests.tui.screen import at, in_event_loop, opening, running

ENDING = ending("QD KH AH", "8H")
"""Only the king wins."""
LOST = Series.from_record(Record.from_game(play(ENDING, "attack QD", "cover QD 8H")), 0, ["greedy"])
WASTED_ACE = play(dealt("AH 6C 6D 9S 10C JD", "", trump="7H"), "attack AH", "take")


@in_event_loop
async def test_the_list_marks_each_move_and_a_click_goes_to_it():
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.click("l Moves")
        assert "1 You Q♦ × loses Blunder" in player.prose
        await player.click("Q♦ / 8♥")
        assert "move 2 of 2" in player.lines[0]


@in_event_loop
async def test_a_large_window_has_the_list_and_every_moves_chance_beside_the_table():
    async with running(opening(ReviewScreen, LOST), (160, 45)) as player:
        assert "lead K♥ wins" in player.prose
        await player.click("Q♦ / 8♥")
        assert "move 2 of 2" in player.lines[0]


@in_event_loop
async def test_the_better_move_is_played_out_where_no_ending_is_solved():
    series = Series.from_record(Record.from_game(WASTED_ACE), 0, ["greedy"])
    async with running(opening(ReviewScreen, series)) as player:
        await player.click("Better line")
        assert "Next: You lead " in player.text and "lead A♥" not in player.text
        await player.press("end")
        assert "one way it could have gone" in player.text


@pytest.mark.parametrize(
    ("key", "said"), [("k", "Best: lead K♥ (wins)."), ("a", "Blunder: lead A♥")]
)
@in_event_loop
async def test_a_second_try_is_graded_saves_nothing_and_leads_back(key, said):
    async with running(opening(ReviewScreen, LOST)) as player:
        review = player.screen
        await player.click("Try again")
        assert "In the game you chose to lead Q♦ (loses)." in player.text
        await player.press(key, "enter")
        assert said in player.text
        while player.screen is not review:
            await player.press("enter")
        assert player.saved() == player.saved(finished=True) == []


def test_the_review_of_a_game_that_was_played_on_has_the_stored_accuracy():
    series = at(play(ending("QD KH AH 7C", "8H 6C"), "attack AH", "take", "pass"))
    for move in ("attack QD", "cover QD 8H"):
        series = series.play(Move.parse(move))
    review = review_of(series)
    assert [judgement.number for judgement in review.run()] == [4]
    assert review.accuracy == report_on(series.record, series.seat, series.joined_at).accuracy
