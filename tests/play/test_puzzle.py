from contextlib import closing
from datetime import date

import pytest

from durak import Move
from durak.play.mode import Mood, Turn
from durak.play.modes.puzzle import PuzzleGame
from durak.puzzles.collection import all_puzzles
from durak.puzzles.proof import winning_moves
from durak.puzzles.puzzle import Puzzle
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.practice import read_puzzle_log
from tests.helpers import ending
from tests.play.seated import Seat, SittingWithNoDisk

PUZZLE = Puzzle.of(ending("QD KH AH", "8H"), Move.parse("attack KH"), 1000)


@pytest.fixture
def store():
    with closing(GameStore(games_file())) as store:
        yield store


def sit_down(store, puzzle=PUZZLE, day=None):
    sitting = SittingWithNoDisk()
    sitting.saver.save_try = lambda change: change(store)
    return Seat(PuzzleGame(sitting, puzzle, read_puzzle_log(store), None, day))


def win(table, which=0):
    while table.turn is Turn.PLAYER:
        table.play(winning_moves(table.view)[which])
        table.run_bots()


def test_a_solved_puzzle_raises_the_rating_once_and_is_no_game(store):
    table = sit_down(store)
    win(table)
    assert table.caption.text == "Solved! Puzzle rating: 1119 (+119)."
    assert not table.go_on()
    win(again := sit_down(store))
    assert again.caption.text == "Solved!"
    log = read_puzzle_log(store)
    assert (round(log.rating.value), log.solved) == (1119, 1)
    assert (store.statistics().games, store.latest(True), store.latest(False)) == (0, [], [])


@pytest.mark.parametrize("which", [0, -1])
def test_any_move_that_still_wins_is_accepted(store, which):
    for puzzle in all_puzzles()[:6]:
        win(table := sit_down(store, puzzle), which)
        assert (table.view.result.fools, table.caption.mood) == ((1,), Mood.GOOD)
    assert read_puzzle_log(store).solved == 6


def test_every_wrong_move_is_refuted_to_the_end_and_leads_back(store):
    for puzzle in all_puzzles()[:4]:
        table = sit_down(store, puzzle)
        for move in set(table.view.legal_moves) - {puzzle.solution}:
            table.play(move)
            table.run_bots()
            claims_a_draw = "draw" in table.caption.text
            while not table.view.result:
                assert (table.turn, table.caption.mood) == (Turn.READING, Mood.BAD)
                table.go_on()
                table.run_bots()
            assert table.view.result.fools == (() if claims_a_draw else (0,))
            assert table.go_on()
            assert (table.series.game, table.turn) == (puzzle.game, Turn.PLAYER)


def test_a_slip_fails_the_puzzle_at_once_and_can_be_taken_back(store):
    table = sit_down(store)
    table.play("attack KH")
    table.run_bots()
    table.play("attack QD")
    table.run_bots()
    assert read_puzzle_log(store).rating.value < 1000
    table.take_back()
    assert table.moves == ["attack KH", "take"]
    win(table)
    assert table.caption.text == "You got there in the end. Puzzle rating: 881 (-119)."
    assert read_puzzle_log(store).tries == {PUZZLE.setting: 1}


def test_a_hint_fails_the_puzzle(store):
    table = sit_down(store)
    table.note_help()
    win(table)
    assert read_puzzle_log(store).solved == 0


def test_the_streak_counts_days_in_a_row_and_ends_with_a_missed_one(store):
    for day in (1, 3, 4, 4):
        win(table := sit_down(store, day=date(2027, 1, day)))
    assert table.caption.text.endswith("Streak: 2 days.")
    sit_down(store, day=date(2027, 1, 5)).play("attack QD")
    log = read_puzzle_log(store)
    assert [log.streak(date(2027, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]


def test_the_share_code_gives_no_move_away(store):
    puzzle = next(puzzle for puzzle in all_puzzles() if puzzle.game.bout.table)
    win(table := sit_down(store, puzzle))
    assert table.mode.record_to_share(table.series).game() == puzzle.game
