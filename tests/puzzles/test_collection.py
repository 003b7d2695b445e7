import json
from collections import Counter
from datetime import date, timedelta
from itertools import chain, islice
from zlib import crc32

import pytest

from durak import Move, Record, Rules, create_bot
from durak.play.puzzle_themes import THEMES
from durak.puzzles.collection import FILE, all_puzzles, daily_puzzle, next_puzzle, puzzles_of
from durak.puzzles.proof import best_move, surprise, winning_moves
from durak.puzzles.puzzle import SEAT, Puzzle
from durak.search.kernel import COMPILED
from tests.helpers import ending, exact_score
from tools import make_puzzles
from tools.exhaustive import can_force, is_borne_out, is_won
from tools.puzzle_themes import themes_of


def test_there_are_enough_different_puzzles_of_each_grade_in_a_small_file():
    puzzles = all_puzzles()
    assert len({puzzle.setting for puzzle in puzzles}) == len(puzzles) >= 2000
    assert FILE.stat().st_size < 500_000
    grades = Counter(puzzle.grade for puzzle in puzzles)
    assert min(grades["easy"], grades["medium"], grades["hard"]) >= 300


@pytest.mark.parametrize("theme", ["", "three", "teams"])
def test_greedy_solves_at_most_one_in_five(theme):
    greedy, puzzles = create_bot("greedy"), puzzles_of(theme)
    solved = sum(greedy.choose(puzzle.game.view(SEAT)) == puzzle.solution for puzzle in puzzles)
    assert 0 < solved <= len(puzzles) / 5


@pytest.mark.parametrize(("theme", "rules"), [("three", Rules(3)), ("teams", Rules(4, teams=True))])
def test_a_full_table_has_enough_puzzles_with_every_card_known(theme, rules):
    assert len(puzzles_of(theme)) >= 300
    for puzzle in puzzles_of(theme):
        start = puzzle.game.start
        assert (start.rules, start.known) == (rules, tuple(sorted(chain(*start.hands))))


def test_every_puzzle_teaches_something_and_every_theme_has_enough_puzzles():
    assert all(set(puzzle.themes) - {"three", "teams"} for puzzle in all_puzzles())
    counts = Counter(theme for puzzle in all_puzzles() for theme in puzzle.themes)
    assert counts.keys() == THEMES.keys() and min(counts.values()) >= 30


def test_the_solver_finds_the_solution_and_no_other_win():
    for puzzle in all_puzzles()[:: 20 if COMPILED else 200]:
        assert winning_moves(puzzle.game) == [puzzle.solution]


def test_plain_minimax_over_every_legal_move_agrees():
    small = (puzzle for puzzle in puzzles_of() if sum(map(len, puzzle.game.hands)) == 6)
    for puzzle in islice(small, 12):
        game = puzzle.game
        wins = [move for move in game.legal_moves() if exact_score(game.play(move), SEAT) == 1]
        assert wins == [puzzle.solution]


@pytest.mark.parametrize("theme", ["three", "teams"])
def test_plain_search_bears_out_the_solution_at_a_full_table_and_no_other_move(theme):
    puzzles = sorted(puzzles_of(theme), key=lambda puzzle: puzzle.rating)[:4]
    assert [is_borne_out(puzzle) for puzzle in puzzles] == [True] * 4
    wrong = next(move for move in puzzles[0].game.legal_moves() if move != puzzles[0].solution)
    assert not can_force(puzzles[0].game.play(wrong), is_won, 300)


def test_a_puzzle_prints_as_a_record_that_ends_at_the_solvers_move():
    for puzzle in all_puzzles()[::100]:
        record = Record.from_json(puzzle.to_json())
        assert (record.warnings, record.game().to_move) == ((), SEAT)
        legal = [str(move) for move in record.game().legal_moves()]
        assert json.loads(puzzle.to_json())["solution"] in legal


def test_each_day_has_its_own_puzzle():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(60)]
    assert len({daily_puzzle(day) for day in days}) == len(days)
    assert daily_puzzle(days[0]).number == 177


def test_the_released_puzzles_and_their_days_stay_as_they_were():
    """The checksums were taken from the release that had only these."""
    days = (date(2026, 1, 1) + timedelta(n) for n in range(0, 3000, 30))
    assert crc32(repr([tuple(puzzle[:4]) for puzzle in puzzles_of()]).encode()) == 1240056939
    assert crc32(repr([daily_puzzle(day).number for day in days]).encode()) == 1890551756


@pytest.mark.parametrize("rating", [700, 1300, 1900])
def test_the_next_puzzle_is_new_and_near_the_rating(rating):
    tried = []
    for _ in range(10):
        puzzle = next_puzzle(puzzles_of(), tried, [rating] * (len(tried) + 1))
        assert abs(puzzle.rating - rating) <= 60
        assert puzzle.setting not in tried
        tried.append(puzzle.setting)


def test_a_waiting_puzzle_gives_way_only_when_the_rating_has_moved_far():
    waiting = next_puzzle(puzzles_of(), [], [1000])
    assert next_puzzle(puzzles_of(), ["a", "b"], [1000, 1120, 1200]) == waiting
    assert abs(next_puzzle(puzzles_of(), ["a", "b"], [1000, 1120, 1400]).rating - 1400) <= 60


def test_puzzles_come_again_once_all_have_been_tried():
    puzzles, tried = all_puzzles()[:5], []
    for _ in range(10):
        tried.append(next_puzzle(puzzles, tried, [1000] * (len(tried) + 1)).setting)
    assert set(tried[:5]) == set(tried[5:]) == {puzzle.setting for puzzle in puzzles}


def test_the_best_move_prefers_a_win_to_a_draw_and_a_draw_to_a_loss():
    assert best_move(ending("QD KH AH", "8H")) == Move.parse("attack KH")
    drawn = ending("7C 8S AH", "8C 9S 6D")
    assert exact_score(drawn.play(best_move(drawn)), SEAT) == 0.5


def test_a_choice_that_cannot_go_wrong_is_no_surprise():
    assert surprise(ending("7C 7D", "8C 9S 6D")) == 0
    assert surprise(ending("QD KH AH", "8H")) > 1


@pytest.mark.skipif(not COMPILED, reason="the script needs the compiled kernel")
@pytest.mark.parametrize("kind", ["two", "teams"])
def test_the_script_makes_puzzles_that_can_be_read_back(kind):
    for made in islice(make_puzzles.puzzles(make_puzzles.KINDS[kind]), 2):
        puzzle = Puzzle.from_line(0, made.to_line())
        assert winning_moves(puzzle.game) == [puzzle.solution]


@pytest.mark.parametrize(
    ("setting", "answer", "theme"),
    [
        ("H,0,QD KH AH,8H", "attack KH", "spend-a-trump"),
        ("H,0,10C KC KD KH AC,JC AH AS", "attack AC", "high-cards"),
        ("C,1,7S 8C 8H KC KH AC,7C 8D 9D 10C 10H AH,attack 8D", "take", "hold-back"),
        ("S,1,JS AH AS,7S 10S QS,attack 7S", "cover 7S JS", "save-trumps"),
    ],
)
def test_a_puzzle_is_tagged_by_how_its_solution_differs(setting, answer, theme):
    assert themes_of(Puzzle(0, 1000, setting, answer))[0] == theme
