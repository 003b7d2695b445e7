from durak.player.rating import Rating
from tests.storage.games import begun, finished, rated, store_all
from tests.tui.screen import in_event_loop, running


@in_event_loop
async def test_a_rated_game_waits_when_it_is_left_and_is_lost_when_it_is_given_up():
    async with running() as player:
        await player.press("r", "enter", "h")
        dealt = player.series
        assert (dealt.rated, dealt.opponents) == (True, (Rating().nearest_level,))
        assert "no hints or take-backs" in player.text
        await player.press("escape", "down", "enter", "r", "enter")
        assert player.series.game.talon == dealt.game.talon
        await player.press("escape")
        await player.click("Give up")
        assert player.saved(finished=True) == []
        await player.press("enter")
        assert "1 rated game" in player.text
        assert [series.gave_up for series in player.saved(finished=True)] == [True]
        await player.press("escape")
        assert "Resume" not in player.text and "last table" not in player.text


@in_event_loop
async def test_deleting_a_rated_game_gives_it_up():
    store_all(rated(), rated(seed=2))
    async with running() as player:
        await player.click("History")
        await player.press("tab", "delete", "delete", "escape", "r", "down", "enter", "enter")
        assert "2 rated games" in player.text and "▶ Play" in player.text
        assert player.saved() == []


@in_event_loop
async def test_the_longest_set_up_menu_fits():
    store_all(begun(), finished())
    async with running() as player:
        for text in ("▏  D", "New to durak?", "last table", "Rated game", "Help", "^q quit"):
            assert text in player.text
        assert player.screen.query_one("#note").region.bottom < 24
