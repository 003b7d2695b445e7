from textual.events import Paste

from durak import Record
from durak.records.codes import read_code, write_code
from tests.helpers import ending
from tests.tui.screen import in_event_loop, running


@in_event_loop
async def test_a_game_is_shared_only_once_it_is_over():
    async with running(ending("AH", "8C 9S")) as player:
        await player.press("c")
        assert not player.app.clipboard
        await player.press("enter")
        game = player.series.game
        await player.click("Share")
        assert read_code(player.app.clipboard).game() == game
        assert player.app.clipboard in player.text
        await player.press("escape", "v", "c")
        assert player.app.clipboard in player.text


@in_event_loop
async def test_a_pasted_message_opens_its_code_on_the_board():
    game = ending("AH", "8C 9S")
    async with running() as player:
        await player.send(Paste(f"Who wins {write_code(Record.from_game(game))} ?"))
        assert "Board" in player.lines[0] and player.series.game.hands == game.hands
