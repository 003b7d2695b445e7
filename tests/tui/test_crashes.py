"""Keys, clicks and resizes that once ended the program, or made it grow."""

import gc

import pytest
from rich.style import Style
from textual import events
from textual.screen import Screen
from textual.strip import Strip

from durak.engine import Problem
from durak.play.commands import Refused
from durak.tui.canvas.canvas import Canvas
from durak.tui.history import HistoryScreen
from durak.tui.menus.menu import MenuScreen, PointerList, Row
from tests.helpers import case
from tests.play.judged import thrown_away
from tests.storage.games import store_all
from tests.tui.scenes import SCENES, store_some_games
from tests.tui.screen import in_event_loop, opening, running


@in_event_loop
async def test_a_scene_that_was_painted_before_still_fills_a_larger_canvas():
    async with running(case("five-players").game()) as player:
        canvas = Canvas(81, 25, player.screen.look)
        player.screen.draw(canvas)
        assert len(canvas.strip(24).text) == 81


@pytest.mark.parametrize(("scene", "card"), [("review", "▏8♠"), ("line", "▏A♥")])
@in_event_loop
async def test_a_click_on_a_card_that_is_only_shown_does_nothing(scene, card):
    _, start, keys = SCENES[scene]
    async with running(start) as player:
        await player.press(*keys.split())
        before = player.text
        await player.click(card)
        await player.click(card, button=3)
        assert player.text == before


@in_event_loop
async def test_a_key_that_arrives_as_history_opens_a_game_does_no_harm():
    store_some_games()
    store_all(thrown_away())  # the newest game is quick to review
    async with running(opening(HistoryScreen)) as player:
        await player.send(events.Key("enter", None), events.Key("right", None))
        assert "Review" in player.lines[0]


@in_event_loop
async def test_closed_screens_are_freed_with_what_they_painted():
    async def alive_after_visits(visits):
        await player.press(*["p", "escape", "question_mark", "escape"] * visits)
        gc.collect()
        return [sum(isinstance(o, kind) for o in gc.get_objects()) for kind in (Screen, Strip)]

    store_some_games()
    async with running(opening(HistoryScreen)) as player:
        screens, rows = await alive_after_visits(2)
        more_screens, more_rows = await alive_after_visits(6)
        assert more_screens <= screens + 1  # a cancelled timer may hold the last for a moment
        assert more_rows < rows + 80


@in_event_loop
async def test_a_click_on_a_notice_that_has_just_gone_does_no_harm():
    async with running() as player:
        player.app.notify("Some words")
        await player.until(lambda: "Some words" in player.text)
        click = player.mouse(events.MouseDown, "words")
        with player.app.batch_update():  # so that the screen is not laid out anew meanwhile
            await player.screen.query_one("Toast").remove()
            await player.app.on_event(click)
        await player.settle()
        assert "Some words" not in player.text


@in_event_loop
async def test_a_click_on_a_row_that_has_just_gone_does_no_harm():
    store_some_games()
    async with running(opening(HistoryScreen)) as player:
        games = player.screen.query_one(PointerList)
        click = player.mouse(events.Click, (1, 1))
        click.style = Style(meta={"option": games.option_count})
        games.post_message(click)
        await player.settle()
        assert player.app.return_code is None and "History" in player.lines[0]


@pytest.mark.parametrize("error", [Refused("Not now."), Problem("not {when}", when="now")])
@in_event_loop
async def test_a_refused_row_or_key_shows_why(error, monkeypatch):
    def refuse(*_):
        raise error

    class Refusing(MenuScreen):
        def heading(self):
            return "Refusing"

        def rows(self):
            return [Row("Run", run=refuse), Row("Change", value="1", change=refuse)]

    async with running(case("five-players").game()) as player:
        monkeypatch.setattr(player.screen, "do_log", refuse)
        await player.press("g")
        assert "Not now." in player.text
        player.app.push_screen(Refusing(player.app.sitting))
        await player.settle()
        await player.press("enter")
        assert "Not now." in player.text
        await player.press("down")
        assert "Not now." not in player.text
        await player.press("right")
        assert "Not now." in player.text
        await player.click("Run")
        assert "Not now." in player.text
