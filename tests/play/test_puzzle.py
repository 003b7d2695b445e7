from contextlib import closing
from datetime import date

import pytest

from durak import Move
from durak.background import never
from durak.play.commands import Refused
from durak.play.mode import Mood, Turn
from durak.play.modes.puzzle import PuzzleGame
from durak.play.practice import Exercise, set_exercise
from durak.play.puzzle_themes import theme_scores
from durak.puzzles.collection import all_puzzles, puzzles_of
from durak.puzzles.proof import winning_moves
from durak.puzzles.puzzle import Puzzle
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.practice import PuzzleLog, PuzzleTry, read_puzzle_log
from tests.helpers import ending
from tests.play.seated import Seat, SittingWithNoDisk

PUZZLE = Puzzle.of(ending("QD KH AH", "8H"), Move.parse("attack KH"), 1000)._replace(
    themes=("high-cards",)
)
THEME = " Theme: Play the high card."


@pytest.fixture
def store():
    with closing(GameStore(games_file())) as store:
        yield store


def sitting_with(store):
    sitting = SittingWithNoDisk()
    sitting.seed = None
    sitting.read = sitting.saver.save_try = lambda change: change(store)
    return sitting


def sit_down(store, puzzle=PUZZLE, day=None):
    return Seat(PuzzleGame(sitting_with(store), puzzle, read_puzzle_log(store), None, day))


def practise(store, exercise=Exercise.PUZZLE, theme=""):
    return Seat(set_exercise(sitting_with(store), exercise, theme=theme))


def slip(table):
    table.play(next(m for m in table.view.legal_moves if m != table.mode.puzzle.solution))
    table.run_bots()


def see_why(table):
    while not table.view.result:
        assert (table.turn, table.caption.mood) == (Turn.READING, Mood.BAD)
        table.go_on()
        table.run_bots()


def win(table, which=0):
    while table.turn is Turn.PLAYER:
        table.play(winning_moves(table.series.game)[which])
        table.run_bots()


def test_a_solved_puzzle_raises_the_rating_once_and_is_no_game(store):
    table = sit_down(store)
    win(table)
    assert table.caption.text == "Solved! Puzzle rating: 1119 (+119 for this one)." + THEME
    assert not table.go_on()
    win(again := sit_down(store))
    assert again.caption.text == "Solved!" + THEME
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
            see_why(table)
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
    assert (
        table.caption.text
        == "You got there in the end. Puzzle rating: 881 (-119 for this one)." + THEME
    )
    assert read_puzzle_log(store).tried == [PUZZLE.setting]


def test_a_hint_fails_the_puzzle(store):
    table = sit_down(store)
    table.note_help()
    win(table)
    assert read_puzzle_log(store).solved == 0


def test_the_streak_counts_days_in_a_row_and_ends_with_a_missed_one(store):
    for day in (1, 3, 4, 4):
        win(table := sit_down(store, day=date(2027, 1, day)))
    assert table.caption.text.endswith("Streak: 2 days." + THEME)
    slip(sit_down(store, day=date(2027, 1, 5)))
    log = read_puzzle_log(store)
    assert [log.streak(date(2027, 1, day)) for day in (4, 5, 6)] == [2, 2, 0]


def test_the_share_code_gives_no_move_away(store):
    puzzle = next(puzzle for puzzle in all_puzzles() if puzzle.game.bout.table)
    win(table := sit_down(store, puzzle))
    assert table.mode.record_to_share(table.series).game() == puzzle.game


@pytest.mark.parametrize("which", [0, -1])
@pytest.mark.parametrize("theme", ["three", "teams"])
def test_a_full_table_is_played_out_until_the_players_side_is_out(store, theme, which):
    for puzzle in puzzles_of(theme)[:4]:
        win(table := sit_down(store, puzzle), which)
        assert table.caption.text.startswith("Solved!")
        assert {0, 2 if theme == "teams" else 0} <= set(table.series.game.progress.out)
        assert not table.go_on()
    assert read_puzzle_log(store).solved == 4


@pytest.mark.parametrize(
    ("theme", "claims"), [("three", {"you are no longer sure to get out.", "you lose."}),
                          ("teams", {"you lose."})],
)  # fmt: skip
def test_a_wrong_move_is_called_lost_only_where_it_comes_to_two_sides(store, theme, claims):
    made = set()
    for puzzle in puzzles_of(theme)[:4]:
        slip(table := sit_down(store, puzzle))
        if not table.view.result:
            made.add(table.caption.text.partition(", ")[2].partition(" Puzzle rating")[0])
        see_why(table)
        assert 0 in table.view.result.fools
        assert table.go_on() and table.series.game == puzzle.game
    assert made == claims


def test_help_that_would_cost_rating_says_so_once_and_costs_nothing_yet(store):
    table = sit_down(store)
    with pytest.raises(Refused, match="lowers your rating"):
        table.mode.before_help()
    table.mode.before_help()
    win(table)
    assert read_puzzle_log(store).solved == 1
    sit_down(store).mode.before_help()


def test_a_puzzle_that_was_left_is_set_again_whatever_was_solved_meanwhile(store):
    left = practise(store).mode.puzzle
    win(practise(store, theme="teams"))
    table = practise(store)
    assert table.mode.puzzle == left
    win(table)
    assert left != table.mode.next_mode(never).puzzle == practise(store).mode.puzzle


def test_a_run_keeps_to_its_theme_and_moves_on_though_no_try_can_be_saved(store):
    sitting = sitting_with(store)
    sitting.saver.save_try = lambda change: None
    mode, met = set_exercise(sitting, Exercise.PUZZLE, theme="three"), set()
    for _ in range(3):
        slip(Seat(mode))
        met.add(mode.puzzle)
        mode = mode.next_mode(never)
    assert [puzzle.players for puzzle in met] == [3, 3, 3]


def test_failed_puzzles_come_back_in_turn_until_solved_and_are_not_rated_again(store):
    first, second = all_puzzles()[0], puzzles_of("teams")[0]
    for puzzle in (PUZZLE, first, second):
        slip(sit_down(store, puzzle))
    rating, mode = read_puzzle_log(store).rating, practise(store, Exercise.RETRY).mode
    for expected, play in ((first, slip), (second, win), (first, win)):
        assert mode.puzzle == expected
        play(Seat(mode))
        mode = mode.next_mode(never)
    assert mode.puzzle not in (first, second)
    assert mode.sitting.told == ["No failed puzzle is left. Here is a new one."]
    assert read_puzzle_log(store).rating == rating


def test_a_themes_score_counts_first_tries():
    log = PuzzleLog()
    for name, results in {
        "three": "+-+",
        "teams": "-+--",
        "hold-back": "+++",
        "weak-spot": "--",
    }.items():
        others = {"three", "teams", "hold-back", "weak-spot"} - {name}
        puzzles = (puzzle for puzzle in puzzles_of(name) if others.isdisjoint(puzzle.themes))
        for puzzle, result in zip(puzzles, results, strict=False):
            log.add(PuzzleTry(puzzle.setting, puzzle.rating, result == "+"))
            log.add(PuzzleTry(puzzle.setting, puzzle.rating, True))
    counted = {
        name: theme_scores(log)[name] for name in ("three", "teams", "hold-back", "weak-spot")
    }
    assert list(counted.values()) == [(2, 3), (1, 4), (3, 3), (0, 2)]


def test_a_move_is_graded_with_the_replies_and_never_as_it_is_made(store, monkeypatch):
    table = sit_down(store)
    with monkeypatch.context() as patch:
        patch.setattr("durak.play.modes.puzzle.exact_scores", None)
        table.play("attack QD")
        assert (table.turn, table.caption.text) == (Turn.AUTOMATIC, "")
    table.run_bots()
    assert table.caption.mood is Mood.BAD


def test_a_move_is_called_lost_when_forced_moves_leave_one_opponent(store):
    table = sit_down(store, next(each for each in all_puzzles() if each.number == 2333))
    table.play("attack AD")
    table.run_bots()
    assert table.caption.text.startswith("If you throw in A♦, you lose. Puzzle rating: ")
