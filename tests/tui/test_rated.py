import sqlite3
from contextlib import closing
from dataclasses import replace

from durak import Rules
from durak.player.series import Series
from durak.storage import games_file, settings_file
from durak.storage.settings import load_settings
from durak.text.characters import characters
from durak.text.names import with_habit
from durak.tui.history import HistoryScreen
from durak.tui.progress import ProgressScreen
from tests.storage.games import begun, finished, rated, store_all
from tests.tui.screen import in_event_loop, opening, running


@in_event_loop
async def test_a_rated_game_waits_when_it_is_left_and_is_lost_when_it_is_given_up():
    async with running() as player:
        await player.press("r", "enter", "h")
        dealt = player.series
        assert (dealt.rated, dealt.opponents) == (True, ("greedy",))
        assert "no hints or take-backs" in player.text
        await player.press("escape", "down", "enter", "r", "enter")
        assert player.series.game.talon == dealt.game.talon
        await player.press("escape")
        await player.click("Give up")
        assert player.saved(finished=True) == []
        await player.press("enter")
        await player.until(lambda: "counts as a loss. Rating 881 ± 410" in player.text)
        await player.press("escape", "down", "enter")
        assert [series.gave_up for series in player.saved(finished=True)] == [True]
        assert "Resume" not in player.text and "Beginner · 900" in player.text


@in_event_loop
async def test_deleting_a_rated_game_gives_it_up():
    store_all(rated(), rated(seed=2))
    async with running(opening(HistoryScreen)) as player:
        await player.press("tab", "delete", "delete", "escape", "r")
        await player.click("Give up")
        await player.press("enter")
        assert "▶ Play" in player.text and player.saved() == []
        await player.press("p")
        assert "2 rated games" in player.text


@in_event_loop
async def test_the_switch_rates_the_table_that_is_set_up_and_offers_each_kinds_level():
    store_all(rated().given_up())
    async with running() as player:
        await player.press("r")
        assert "One against one · Rating 881" in player.text and "Beginner · 900" in player.text
        await player.press("4")
        assert "Full table · Rating 1000" in player.text and "Easy · 1000" in player.text
        await player.click("Opponents")
        await player.press("enter")
        assert (player.series.rated, player.series.opponents) == (True, ("tactician",) * 3)
    assert load_settings(settings_file())[0].rated == "yes"


@in_event_loop
async def test_switching_off_brings_back_the_players_own_opponent():
    async with running(bots=("counter",)) as player:
        await player.press("r", "space", "enter")
        assert (player.series.rated, player.series.opponents) == (False, ("counter",))


@in_event_loop
async def test_a_level_that_was_just_chosen_stays():
    async with running() as player:
        await player.click("Opponents")
        await player.press("r", "enter")
        assert (player.series.rated, player.series.opponents) == (True, ("counter",))


@in_event_loop
async def test_a_table_that_cannot_be_rated_says_why_and_is_played_unrated():
    async with running(rules=Rules(deck=24), rated="nearest") as player:
        assert "not at this table" in player.text and "cannot be rated: deck of 24" in player.text
        await player.press("r", "enter")
        assert (player.series.rated, player.series.opponents) == (False, ("tactician",))


@in_event_loop
async def test_progress_has_the_kinds_that_were_played_and_opens_on_the_last():
    four = replace(Series.begin(Rules(4), ["greedy"]), rated=True).given_up()
    store_all(rated().given_up(), rated(seed=2).given_up(), four)
    async with running(opening(ProgressScreen)) as player:
        assert "▶ Full table" in player.text and "1 rated game ·" in player.text
        assert "Teams" not in player.text and "█" not in player.text
        assert "1 game: first out in 0%" in player.text
        await player.click("One against one")
        assert "2 rated games" in player.text and "█" in player.text
        await player.press("right")
        assert "▶ Full table" in player.text


@in_event_loop
async def test_the_longest_set_up_menu_fits():
    store_all(finished(), begun())
    async with running(rules=Rules(3)) as player:
        for text in ("▏  D", "New to durak?", "Resume", "Each opponent", "More…", "^q quit"):
            assert text in player.text
        assert player.screen.query_one("#note").region.bottom < 24


@in_event_loop
async def test_the_table_shows_the_loss_of_a_game_that_was_given_up_in_history():
    async with running(rated()) as player:
        await player.press("escape")
        await player.click("History")
        await player.press("tab", "delete", "delete", "escape", "escape")
        assert "You gave this game up" in player.text
        assert (player.saved(), len(player.saved(finished=True))) == ([], 1)


@in_event_loop
async def test_a_rated_game_that_cannot_be_saved_resumes_where_it_stands():
    async with running(rated(), rated="yes") as player:
        player.app.sitting.saver.flush().result()
        with closing(sqlite3.connect(games_file())) as lock:
            lock.execute("BEGIN IMMEDIATE")
            await player.press("enter", "enter")
            present = player.series.game
            await player.press("escape", "down", "enter")
            await player.until(lambda: "Resume the game" in player.text)
            await player.press("enter")
            assert player.series.game.history == present.history and len(player.moves) > 1


@in_event_loop
async def test_the_first_screen_introduces_those_who_then_sit_down_and_a_new_table_has_others():
    async with running(rules=Rules(4), bots=("counter",)) as player:
        casts = []
        for _ in range(2):
            note = next(
                row.note for row in player.screen.menu.rows if row.label in ("Play", "New game")
            )
            await player.press("n")
            casts.append(player.series.names[1:])
            assert note.startswith(", ".join(with_habit(characters()[name]) for name in casts[-1]))
            await player.press("escape", "down", "enter")
        assert casts[0] != casts[1]


@in_event_loop
async def test_the_first_screen_says_how_to_mend_a_plain_kernel(monkeypatch):
    monkeypatch.setattr("durak.search.kernel.extension.COMPILED", False)
    async with running() as player:
        assert "Run: uv run" in player.text


@in_event_loop
async def test_one_row_offers_a_match_or_a_rating():
    async with running() as player:
        await player.click("Play for")
        assert "a match to 3" in player.text
        await player.click("Play for")
        assert "a rating" in player.text
        await player.press("m", "enter")
        assert "Match to 3 · game 1" in player.lines[0] and not player.series.rated
