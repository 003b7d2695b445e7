from contextlib import closing

import pytest

from durak.play.modes.puzzle import PuzzleGame
from durak.puzzles.collection import puzzles_of
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.practice import PuzzleLog, PuzzleTry, note_try, read_puzzle_log
from durak.text.words import card_name
from durak.tui.menus.puzzles import PuzzlesScreen
from durak.tui.table.screen import TableScreen
from tests.tui.screen import in_event_loop, opening, running


def fail(puzzles):
    with closing(GameStore(games_file())) as store:
        for puzzle in puzzles:
            note_try(PuzzleTry(puzzle.setting, puzzle.rating, False), store)


@in_event_loop
async def test_a_theme_has_its_score_and_its_puzzle_leads_back_to_the_themes():
    fail({puzzle.themes: puzzle for puzzle in puzzles_of("teams")[:8]}.values())
    async with running(opening(PuzzlesScreen)) as player:
        await player.click("Pick a theme")
        place = player.find("Two against two")[1]
        assert "solved 0 of" in player.lines[place]
        await player.click("Two against two")
        assert player.series.game.rules.teams
        await player.press("enter", "enter")
        assert len(player.moves) == player.series.joined_at
        await player.press("escape")
        assert "Themes" in player.text


@in_event_loop
async def test_a_failed_puzzle_is_retried_from_the_menu():
    fail([puzzle := puzzles_of("three")[0]])
    async with running(opening(PuzzlesScreen)) as player:
        await player.click("Retry failed puzzles")
        assert player.series.game == puzzle.game


@pytest.mark.parametrize("key", ["h", "w"])
@in_event_loop
async def test_help_names_its_cost_and_comes_at_the_second_asking(key):
    async with running(opening(PuzzlesScreen)) as player:
        await player.press("enter", key)
        saver = player.app.sitting.saver
        assert "lowers your rating" in player.text
        assert not saver.read(read_puzzle_log).result().failed
        await player.press(key)
        assert "lowers your rating" not in player.text
        assert saver.read(read_puzzle_log).result().failed


@pytest.mark.parametrize("theme", ["three", "teams"])
@in_event_loop
async def test_the_widest_hand_lies_face_up_in_a_small_window(theme):
    def width(hand):
        return len(" ".join(map(card_name, hand)))

    puzzle = max(puzzles_of(theme), key=lambda puzzle: max(map(width, puzzle.game.hands[1:])))

    def start(sitting):
        return TableScreen(sitting, PuzzleGame(sitting, puzzle, PuzzleLog(), None))

    async with running(start) as player:
        seats = " ".join(player.lines[1:5]).split()
        assert {card_name(card) for hand in puzzle.game.hands[1:] for card in hand} <= set(seats)
