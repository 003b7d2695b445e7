from durak import Move
from durak.coach.advice import Advice
from durak.coach.grades import Grade, grade_of
from durak.coach.judgement import Judgement, accuracy
from durak.coach.options import Option
from tests.helpers import dealt

LEAD = dealt("6C 6D 7H 9S KS AC", "")


def test_the_grades_by_points_lost():
    grades = [grade_of(points / 100).name[:2] for points in (0, 1, 3, 4, 7, 8, 19, 20, 100)]
    assert grades == ["BE", "GO", "GO", "IN", "IN", "MI", "MI", "BL", "BL"]
    assert grade_of(0.58 - 0.50) is Grade.MISTAKE


def judged(played, **chances):
    """A lead, with the cards written suit first so that they can be keywords."""
    options = [Option(Move.parse(f"attack {card[::-1]}"), c, False) for card, c in chances.items()]
    return Judgement(1, Move.parse(f"attack {played}"), Advice(LEAD.view(0), tuple(options)))


def test_trivial_moves_do_not_pad_the_accuracy():
    slip, find = judged("6C", S9=0.6, C6=0.5), judged("9S", S9=0.6, C6=0.5)
    nothing_at_stake, obvious = judged("6C", C6=0.99, S9=0.99), judged("6C", C6=0.6, H7=0.4)
    assert accuracy([slip]) == accuracy([slip, nothing_at_stake, obvious]) < accuracy([slip, find])
    assert (accuracy([]), accuracy([obvious]), accuracy([find])) == (None, 100, 100)
    assert find.is_only_move and not obvious.is_only_move


def test_a_slip_counts_for_less_where_there_was_more_to_get_wrong():
    quiet, sharp = judged("6C", S9=0.6, C6=0.55), judged("6C", S9=0.6, C6=0.55, H7=0.4, CA=0.3)
    assert accuracy([quiet]) < accuracy([sharp]) < 100


def test_one_blunder_does_not_outweigh_a_game_of_good_moves():
    finds, blunder = [judged("9S", S9=0.6, C6=0.5)] * 20, judged("6C", S9=0.9, C6=0.1)
    slips = [judged("6C", S9=0.6, C6=0.55)] * 20
    assert accuracy(slips) < 60 and accuracy([*finds, blunder]) > 90
