"""The review's chart and signs say what its verdicts say."""

from durak import Record
from durak.coach.review import Review
from durak.tui.review.move_list import notable, sign_of, signed_comment
from durak.tui.review.screen import chances_by_step
from tests.helpers import ending, play


def reviewed(game):
    review = Review(Record.from_game(game), 0)
    list(review.run())
    return review


def test_the_chart_drops_at_a_blunder_by_what_its_verdict_says():
    review = reviewed(play(ending("7C KS", "8C"), "attack 7C", "cover 7C 8C"))
    ((blunder,), chances) = notable(review), chances_by_step(review)
    assert (chances[0] - chances[1], blunder.cost) == (1, 1)
    assert signed_comment(blunder).startswith("× Blunder: lead 7♣ (loses).")


def test_an_only_move_is_credited_and_the_chart_holds():
    review = reviewed(play(ending("7C KS", "8C"), "attack KS"))
    assert [sign_of(judgement) for judgement in notable(review)] == ["!"]
    assert chances_by_step(review) == {0: 1, 1: 1}
