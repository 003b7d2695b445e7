import json
from collections import Counter
from datetime import date, timedelta
from itertools import islice
from random import Random

import pytest

from durak import Move, Record, create_bot
from durak.puzzles.collection import FILE, all_puzzles, daily_puzzle, next_puzzle
from durak.puzzles.proof import best_move, surprise, winning_moves
from durak.puzzles.puzzle import SEAT, Puzzle
from durak.search.kernel import COMPILED
from tests.helpers import ending, exact_score
from tools import make_puzzles


def test_there_are_enough_different_puzzles_of_each_grade_in_a_small_file():
    puzzles = all_puzzles()
    assert len({puzzle.setting for puzzle in puzzles}) == len(puzzles) >= 2000
    assert FILE.stat().st_size < 500_000
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert min(grades["easy"], grades["medium"], grades["hard"]) >= 300


def test_greedy_solves_at_most_one_in_five():
    greedy, puzzles = create_bot("greedy"), all_puzzles()
    solved = sum(greedy.choose(puzzle.game.view(SEAT)) == puzzle.solution for puzzle in puzzles)
    assert 0 < solved <= len(puzzles) / 5


def test_the_solver_finds_the_solution_and_no_other_win():
    for puzzle in all_puzzles()[:: 20 if COMPILED else 200]:
        assert winning_moves(puzzle.game.view(SEAT)) == [puzzle.solution]


def test_plain_minimax_over_every_legal_move_agrees():
    small = (puzzle for puzzle in all_puzzles() if sum(map(len, puzzle.game.hands)) == 6)
    for puzzle in islice(small, 12):
        game = puzzle.game
        wins = [move for move in game.legal_moves() if exact_score(game.play(move), SEAT) == 1]
        assert wins == [puzzle.solution]


def test_a_puzzle_prints_as_a_record_that_ends_at_the_solvers_move():
    for puzzle in all_puzzles()[:20]:
        record = Record.from_json(puzzle.to_json())
        assert (record.warnings, record.game().to_move) == ((), SEAT)
        legal = [str(move) for move in record.game().legal_moves()]
        assert json.loads(puzzle.to_json())["solution"] in legal


def test_each_day_has_its_own_puzzle():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(60)]
    assert len({daily_puzzle(day) for day in days}) == len(days)
    assert daily_puzzle(days[0]).number == 177


@pytest.mark.parametrize("rating", [700, 1300, 1900])
def test_the_next_puzzle_is_new_and_near_the_rating(rating):
    tries, rng = Counter(), Random(0)
    for _ in range(10):
        puzzle = next_puzzle(rating, tries, rng)
        assert abs(puzzle.rating - rating) <= 60
        assert puzzle.setting not in tries
        tries[puzzle.setting] += 1


def test_puzzles_come_again_once_all_have_been_tried():
    first, *others = all_puzzles()
    tries = {first.setting: 1, **{puzzle.setting: 2 for puzzle in others}}
    assert next_puzzle(1000, tries, Random(0)) == first


def test_the_best_move_prefers_a_win_to_a_draw_and_a_draw_to_a_loss():
    assert best_move(ending("QD KH AH", "8H")) == Move.parse("attack KH")
    drawn = ending("7C 8S AH", "8C 9S 6D")
    assert exact_score(drawn.play(best_move(drawn)), SEAT) == 0.5


def test_a_choice_that_cannot_go_wrong_is_no_surprise():
    assert surprise(ending("7C 7D", "8C 9S 6D").view(0)) == 0
    assert surprise(ending("QD KH AH", "8H").view(0)) > 1


@pytest.mark.skipif(not COMPILED, reason="the script needs the compiled kernel")
def test_the_script_makes_puzzles_that_can_be_read_back():
    for made in islice(make_puzzles.puzzles(), 3):
        puzzle = Puzzle.from_line(0, made.to_line())
        assert winning_moves(puzzle.game.view(SEAT)) == [puzzle.solution]
