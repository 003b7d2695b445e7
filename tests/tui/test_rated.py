from durak import Rules
from durak.player.rating import Rating
from durak.tui.navigation import Place
from tests.storage.games import begun, finished, rated, store_all
from tests.tui.screen import in_event_loop, opening, running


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
    async with running(opening(Place.HISTORY)) as player:
        await player.press("tab", "delete", "delete", "escape", "r", "down", "enter", "enter")
        assert "2 rated games" in player.text and "▶ Play" in player.text
        assert player.saved() == []


@in_event_loop
async def test_the_longest_set_up_menu_fits():
    store_all(finished(), begun())
    async with running(rules=Rules(3)) as player:
        for text in ("▏  D", "New to durak?", "Resume", "Each opponent", "More…", "^q quit"):
            assert text in player.text
        assert player.screen.query_one("#note").region.bottom < 24
