"""The tutor, "Why not this?", an ending's line, and the player's own blunders."""

import re
from contextlib import closing
from dataclasses import replace
from threading import Event

from durak import Move, Record
from durak.coach.advice import advise
from durak.play.coaching import Hint
from durak.play.decision import Decision
from durak.play.practice import Exercise
from durak.player.series import Series
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.practice import count_blunders
from durak.text.house_rules import rule_tags
from durak.tui.review.screen import ReviewScreen
from tests.helpers import ending, play
from tests.play.seated import seated_at
from tests.storage.test_practice import judged
from tests.tui.screen import (
    at,
    in_event_loop,
    opening,
    practising,
    running,
)

ENDING = ending("QD KH AH", "8H")
"""Only the king wins. Enter starts on the queen."""
LOST = Series.from_record(Record.from_game(play(ENDING, "attack QD", "cover QD 8H")), 0, ["greedy"])


@in_event_loop
async def test_the_tutor_stops_a_bad_move_once_and_lets_a_good_one_by():
    async with running(ENDING, tutor=True) as player:
        await player.press("enter")
        assert "Tutor:" in player.text
        assert (player.moves, player.series.hinted) == ([], True)
        await player.click("Try again")
        assert "Tutor:" not in player.text
        await player.press("k", "enter")
        assert player.moves == ["attack KH", "take"]
        await player.click("Q♦")
        await player.click("Play it anyway")
        assert player.moves[2] == "attack QD"


@in_event_loop
async def test_a_move_made_before_the_tutor_is_ready_waits_for_it(monkeypatch):
    ready = Event()

    def slow_advise(view, expired, **options):
        ready.wait()
        return advise(view, **options)

    monkeypatch.setattr("durak.coach.advice.advise", slow_advise)
    async with running(ENDING, wait=False, tutor=True) as player:
        await player.until(lambda: "Enter leads" in player.text)
        await player.press("k", "enter", "enter", wait=False)
        assert (player.moves, "The tutor is looking" in player.text) == ([], True)
        ready.set()
        await player.settle()
        assert (player.moves, player.series.hinted) == (["attack KH", "take"], False)


@in_event_loop
async def test_a_rated_game_has_no_tutor_and_answers_no_question():
    async with running(replace(at(ENDING), rated=True), tutor=True) as player:
        await player.press("w")
        assert "A rated game has no hints" in player.text
        await player.press("e", "enter")
        assert (player.moves[0], player.series.hinted) == ("attack QD", False)


@in_event_loop
async def test_the_mouse_asks_why_not_and_is_shown_the_line_without_playing():
    async with running(ENDING) as player:
        await player.click("h hint")
        await player.click("Why not")
        await player.click(player.find("▏A♥"))
        assert "What if you lead A♥? Blunder (loses)." in player.prose
        await player.press("enter")
        await player.click("esc back")
        await player.click("e Show me")
        await player.press("end")
        assert "enter Back" in player.text and player.screen.line.views[-1].result.fools == (1,)
        await player.press("escape")
        assert player.moves == []


@in_event_loop
async def test_why_not_marks_the_game_and_explains_an_illegal_move():
    async with running(play(ending("9C 6D", "7C 10C AH"), "attack 9C")) as player:
        await player.press("w", "7")
        assert "7♣ does not beat 9♣" in player.text
        await player.press("t")
        assert "What if you take?" in player.text
        await player.press("escape")
        assert (player.moves, player.series.hinted) == (["attack 9C"], True)


@in_event_loop
async def test_a_reviews_questions_leave_the_house_rules_whole():
    rules = {"transfer": True, "throw_in_after_take": False, "lead_at_fool": True}
    rules |= {"five_before_discard": True, "deal_in_twos": True, "redeal_five_of_a_suit": True}
    game = play(ending("QD KH AH", "8H", **rules), "attack QD", "cover QD 8H")
    series = Series.from_record(Record.from_game(game), 0, ["greedy"])
    async with running(opening(ReviewScreen, series), language="ru") as player:
        assert all(tag in player.text for tag in rule_tags(game.rules))
        await player.click("проба")
        assert "Сыграть так" in player.text


@in_event_loop
async def test_a_blunder_is_set_again_and_puzzles_follow_it():
    with closing(GameStore(games_file())) as store:
        judged(store, LOST, "blunder")
        judged(store, LOST, "blunder")
    async with running(practising(Exercise.BLUNDER)) as player:
        assert "Here you chose to lead Q♦" in player.text
        await player.press("a", "enter")
        assert "Blunder: lead A♥ (loses)." in player.text
        assert player.text.count("Try again") == 1
        await player.press("enter", "k", "enter")
        await player.press("enter", "k", "enter")
        assert "Lead K♥ (wins) is best" in player.text
        await player.press("enter")
        assert "Only one move wins" in player.text
        assert player.app.sitting.saver.read(count_blunders).result() == 1
        assert (len(player.saved(finished=True)), player.saved()) == (2, [])


@in_event_loop
async def test_a_hinted_defence_is_marked_in_pairs_and_enter_follows_it_to_the_end():
    game = play(ending("7C 7D 9C 9D", "9S 8C KC 8D KD"), "attack 7C 7D")
    async with running(game, tutor=True) as player:
        await player.press("h")
        plan = player.screen.state.decision.plan
        assert len(plan) == 2
        assert [re.findall(r"\d", player.lines[y][14:60]) for y in (10, 22)] in (
            [["1", "2"], ["1", "2"]], [["2", "1"], ["2", "1"]],
        )  # fmt: skip
        await player.press("enter", "enter")
        assert player.moves[1:3] == [str(move) for move in plan]


def test_a_plan_goes_on_only_after_one_of_its_own_covers():
    first, second = Move.parse("cover 7C KC"), Move.parse("cover 7D KD")
    for played, rest in [(second, (first,)), (Move.parse("cover 7C 8C"), ())]:
        table = seated_at(play(ending("7C 7D 9C", "8C KC 8D KD"), "attack 7C 7D"), seat=1)
        earlier = Decision(table)
        earlier.show_hint(Hint("", first, plan=(first, second)))
        table.play(played)
        later = Decision(table, earlier)
        assert (later.plan, later.picker.move == first) == (rest, bool(rest))
