"""Reasons for mistakes, and the lines that show them."""

import json
from random import Random

import pytest

from durak import Move, Pass, Played, Take
from durak.background import never
from durak.cli.review import _as_json
from durak.coach.advice import Advice, advise
from durak.coach.options import Option
from durak.coach.principles import Setup
from durak.coach.review import Review
from durak.play.coaching import Choice
from durak.search.kernel import COMPILED
from tests.coach.test_coach import fault, last_view
from tests.coach.test_hints import NAMES, advice_for
from tests.helpers import dealt, dealt_again, ending, play, random_game

pytestmark = pytest.mark.skipif(not COMPILED, reason="the plain kernel is too rough to tell")


def test_no_trump_is_said_to_beat_a_spade_that_only_spades_beat():
    reason = advise(last_view("spade-trump")).reason()
    assert "can beat J♠ only with Q♠ K♠," in reason and "trump" not in reason


def test_a_defender_who_can_transfer_is_not_said_to_have_to_trump_or_take():
    reason = advise(last_view("ace-transfer")).reason()
    assert "is known to hold A♦, and can transfer" in reason and "must" not in reason


def test_a_mistake_in_defence_is_answered_with_the_whole_defence():
    judgement = Review(fault("half-a-defence"), 0).judge(34)
    assert "Better: cover Q♦ with Q♣ and 8♦ with A♦ (" in judgement.comment()


def test_a_review_as_json_gives_each_mistake_its_plan():
    review = Review(fault("half-a-defence"), 0, only={34})
    list(review.run())
    [mistake] = json.loads(_as_json(review))["mistakes"]
    assert mistake["plan"] == [mistake["better"], "cover 8D AD"]


def test_a_safe_move_is_explained_by_the_way_out_and_shown_to_its_end():
    review = Review(fault("half-a-defence"), 0, names=NAMES)
    judgement = review.judge(75)
    assert "you can then lead Q♣ Q♦ Q♠, which empties your hand" in judgement.reason
    views, point = Choice(review.positions[74], NAMES, judgement.advice).show(Pass(), never)
    assert not views[-1].hand and "you have no cards left" in point


def test_a_take_is_compared_with_the_best_defence_and_not_the_cheapest():
    game = play(dealt("6C", "7H AH 7D 8D 9D 10D", trump="9H"), "attack 6C")
    reason = advice_for(game, "take", "cover 6C AH", "cover 6C 7H").reason()
    assert "A♥" in reason and "cover with 7♥" not in reason


def test_a_rule_of_thumb_that_merely_fits_is_not_given_for_a_mistake():
    """Two leads that are alike in all but their suit, one of which is said to be far worse."""
    game = dealt("6C 6D 9H 10H JH QH", "")
    assert advice_for(game, "attack 6D", "attack 6C").reason(Move.parse("attack 6C")) == (
        "no single cause stands out, but you lose more often if you lead 6♣"
    )


def test_a_proof_is_shown_to_the_end_of_the_game():
    views, point = Choice(ending("7C AS", "8C 9D"), NAMES).show(Move.parse("attack 7C"), never)
    assert views[-1].result.fools == (1,) and "no cards left. You cannot lose. If you" in point


def test_a_line_goes_on_to_the_attack_that_the_reason_speaks_of():
    game = Setup("JD QS KC KD KH AH / JC JS QD QC 8H 7H 9S", talon=5, known="JC JS QD QC 8H").game()
    advice, worse = advice_for(game, "attack JD", "attack KC KD"), Move.parse("attack KC KD")
    assert "for when Gleb attacks with the known " in advice.reason(worse)
    views, point = Choice(game, NAMES, advice).show(worse, never)
    moves = [event for event in views[-1].history if isinstance(event, Played)]
    assert moves[-1].seat == 0 and moves[-1].move != Take()
    assert point.startswith("In this example, where the hidden cards are a guess, you beat ")
    assert "you keep no clubs (before the draw)" in point


@pytest.mark.parametrize("seed", range(12))
def test_a_line_begins_with_the_plan_skips_passes_and_is_blind_to_unseen_cards(seed):
    rng = Random(seed)
    game = rng.choice([g for g in random_game(seed)[:60] if g.view(g.bout.to_move).has_choice])
    view = game.view(game.to_move)
    best, worse = rng.sample(view.legal_moves, 2)
    advice = Advice(view, (Option(best, 0.6, False), Option(worse, 0.5, False)), NAMES * 2)
    views, point = shown = Choice(game, NAMES, advice).show(worse, never)
    assert shown == Choice(dealt_again(game, view.seat, rng), NAMES, advice).show(worse, never)
    moves = [e.move for e in views[-1].history[len(view.history) :] if isinstance(e, Played)]
    steps = [move for move in moves if move != Pass()]
    assert views[0] == view and point and len(views) == 1 + max(len(steps), 1)
    assert moves[0] in advice.plan()


def test_a_line_that_hidden_cards_could_change_is_called_an_example():
    """Only the player covers in it, but whether anything is thrown in is a guess."""
    game = play(dealt("6C", "7C AC 7D 8D 9D 10D", trump="9H"), "attack 6C")
    advice = advice_for(game, "cover 6C AC", "take")
    _, point = Choice(game, NAMES, advice).show(Take(), never)
    assert point.startswith("In this example, where the hidden cards are a guess, ")
