import pytest

from durak import Record
from durak.coach.advice import Advice
from durak.coach.judgement import Judgement
from durak.coach.options import Option
from durak.coach.review import Review
from tests.helpers import ending, play


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (0.9, 0.6, "a good deal, and your errors cost a lot. Later, {} went your way."),
        (0.3, 0.2, "a poor deal, and your errors cost a little. Later, {} went your way."),
        (0.5, 0.5, "an even deal, and you gave almost nothing away. Later, {} went your way."),
        (0.99, 0.99, "a good deal, and you gave almost nothing away."),
    ],
)
def test_a_summary_says_in_words_what_led_to_a_win(before, after, words):
    start = ending("7C AS", "8C 9D")
    won = play(start, "attack AS", "take", "pass", "attack 7C", "take")
    review = Review(Record.from_game(won), 0, only={1})
    other, played = start.legal_moves()
    options = Option(other, before, False), Option(played, after, False)
    review.judgements[1] = Judgement(1, played, Advice(start.view(0), options))
    assert review.summary().endswith("You had " + words.format("the cards and the others' play"))
