"""The review as a place to study."""

from durak import Move, Record
from durak.coach.review import report_on
from durak.play.coaching import review_of
from durak.player.series import Series
from durak.tui.review.screen import ReviewScreen
from tests.helpers import dealt, ending, play
from tests.tui.screen import at, in_event_loop, opening, running

ENDING = ending("QD KH AH", "8H")
"""Only the king wins."""
LOST = Series.from_record(Record.from_game(play(ENDING, "attack QD", "cover QD 8H")), 0, ["greedy"])
WASTED_ACE = play(dealt("AH 6C 6D 9S 10C JD", "", trump="7H"), "attack AH", "take")


@in_event_loop
async def test_the_list_grades_each_move_under_its_bout_and_a_click_goes_to_it():
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.click("tab more")
        await player.click("Moves")
        assert "Bout 1 ▶ You lead Q♦ × loses Blunder" in player.prose
        await player.click("covers Q♦ with 8♥")
        assert "move 2 of 2" in player.lines[0]


@in_event_loop
async def test_a_large_window_has_the_list_and_every_moves_chance_beside_the_table():
    async with running(opening(ReviewScreen, LOST), (160, 45)) as player:
        assert "lead K♥ wins" in player.prose
        await player.click("covers Q♦ with 8♥")
        assert "move 2 of 2" in player.lines[0]


@in_event_loop
async def test_the_better_move_is_played_out_where_no_ending_is_solved():
    series = Series.from_record(Record.from_game(WASTED_ACE), 0, ["greedy"])
    async with running(opening(ReviewScreen, series)) as player:
        await player.click("show me")
        assert "Next: You lead " in player.text and "lead A♥" not in player.text
        while "Next move" in player.text:
            assert "pass" not in player.text
            await player.click("Next move")
        assert player.screen.line.point[:40] in player.prose


@in_event_loop
async def test_try_it_grades_any_move_and_plays_on_from_it_without_saving():
    async with running(opening(ReviewScreen, LOST)) as player:
        review = player.screen
        await player.click("try it")
        assert "What if you lead Q♦? Blunder (loses)." in player.prose
        await player.press("k")
        assert "Lead K♥ (wins) is best" in player.text
        await player.click("Play it")
        assert player.moves == ["attack KH", "take"]
        await player.press("escape", "escape")
        assert player.screen is review and player.saved() == player.saved(finished=True) == []


@in_event_loop
async def test_learning_from_mistakes_hides_the_answer_until_it_is_asked_for():
    async with running(opening(ReviewScreen, LOST)) as player:
        review = player.screen
        await player.click("f learn")
        assert "Here you chose to lead Q♦." in player.text and "✓" not in player.text
        await player.press("enter")
        assert player.moves == [] and "Choose a move first." in player.text
        await player.press("a", "enter")
        assert "Blunder: lead A♥ (loses)." in player.text and "lead K♥" not in player.text
        await player.click("Try again")
        await player.click("h answer")
        await player.press("enter")
        assert "Lead K♥ (wins) is best" in player.text
        await player.press("enter")
        assert player.screen is review


@in_event_loop
async def test_a_reason_of_five_rows_is_shown_whole(monkeypatch):
    words = "First " + "word " * 70 + "last"
    monkeypatch.setattr("durak.coach.advice.Advice.why_not", lambda *_: words)
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.press("enter")
        assert words in player.prose


@in_event_loop
async def test_the_memory_is_shown_as_it_stood_at_the_move():
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.press("m")
        at_the_start = player.text.count("●")
        await player.press("right")
        assert player.text.count("●") == at_the_start - 1


def test_the_review_of_a_game_that_was_played_on_has_the_stored_accuracy():
    series = at(play(ending("QD KH AH 7C", "8H 6C"), "attack AH", "take", "pass"))
    for move in ("attack QD", "cover QD 8H"):
        series = series.play(Move.parse(move))
    review = review_of(series)
    assert [judgement.number for judgement in review.run()] == [4]
    assert review.accuracy == report_on(series.record, series.seat, series.joined_at).accuracy


@in_event_loop
async def test_the_keys_that_the_menu_lists_work_in_it():
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.press("tab", "s")
        assert player.lines[0].strip() == "Summary"
        await player.press("escape")
        assert "move 1 of 2" in player.lines[0]


@in_event_loop
async def test_every_card_that_was_played_is_pointed_at():
    game = play(ending("7C 7D AH", "8C 8D 9S"), "attack 7C 7D")
    series = Series.from_record(Record.from_game(game), 0, ["greedy"])
    async with running(opening(ReviewScreen, series)) as player:
        assert player.lines[-2].count("▲") == 2


@in_event_loop
async def test_the_answer_can_be_asked_for_after_a_wrong_one():
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.press("f", "q", "enter")
        assert "The best move does better" in player.prose
        await player.press("h")
        assert "Lead K♥: " in player.prose
        await player.press("enter")
        assert "is best" in player.prose


@in_event_loop
async def test_a_reason_that_is_too_long_keeps_its_verdict(monkeypatch):
    monkeypatch.setattr("durak.coach.advice.Advice.reason", lambda *_, **__: "and so on " * 60)
    async with running(opening(ReviewScreen, LOST)) as player:
        await player.press("enter")
        assert "Blunder (loses). Better: " in player.prose and "…" in player.text
