from durak.records.codes import read_code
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
        await player.press("escape", "right", "b")
        assert player.moves == ["attack AH"]
