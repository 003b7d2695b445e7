import re

import pytest

from durak.play.progress.judging import make_report
from tests.play.judged import ENDING, thrown_away
from tests.storage.games import store_all
from tests.tui.screen import (
    at,
    in_event_loop,
    running,
)


@pytest.fixture(autouse=True)
def real_coach(judged, monkeypatch):
    monkeypatch.setattr("durak.play.progress.judging.make_report", make_report)


@in_event_loop
async def test_the_result_shows_the_accuracy_and_opens_the_key_moment():
    async with running(at(ENDING)) as player:
        await player.press("7", "enter")
        await player.until(lambda: "Accuracy" in player.text)
        assert "Blunder: lead 7♣" in player.text
        assert "K♠" not in player.prose.partition("Blunder")[2]
        await player.click("Key moment: move 1")
        assert "move 1 of" in player.text
        await player.press("escape")
        await player.click("Learn from your mistakes")
        assert "Mistake 1 of 1" in player.lines[0]
        await player.press("k", "enter", "enter")
        assert "Next game" in player.text


@in_event_loop
async def test_older_games_are_judged_and_a_kind_of_mistake_leads_to_its_move():
    store_all(thrown_away(), thrown_away())
    async with running() as player:
        await player.press("p")
        assert "missed in 2 games" in player.text and "No rating yet" in player.text
        await player.press("enter")
        assert "Blunder: lead 7♣" in player.text
        await player.click("move 1")
        assert "move 1 of" in player.text
        await player.press("escape", "escape", "r")
        assert "a rating" in player.text


@in_event_loop
async def test_every_screen_gives_one_accuracy_and_says_that_hints_helped():
    async with running(at(ENDING)) as player:
        await player.press("h", "7", "enter")
        await player.until(lambda: "Accuracy" in player.text)
        figure = re.search(r"Accuracy (\d+) with hints", player.text)[1]
        await player.press("v")
        assert f"accuracy {figure} with hints" in player.lines[0]
        await player.press("escape", "escape")
        await player.click("History")
        assert f"accuracy {figure}, hints" in player.text
        await player.press("p")
        assert f"Accuracy {figure}" in player.text and "1 with hints" in player.text
