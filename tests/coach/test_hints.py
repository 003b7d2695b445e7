"""Plans, and the words of a whole hint."""

import re
from itertools import islice
from textwrap import wrap

import pytest

from durak import Cover, Game, Move, Rules, Take
from durak.coach.advice import Advice, advise
from durak.coach.options import Option
from durak.coach.plans import before_last_cover
from durak.coach.principles.principle import Setup
from durak.search.forecast import forecast
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from durak.text import set_language
from tests.coach.test_coach import last_view
from tests.helpers import dealt, ending, exact_score, play
from tools.benchmarks.hints import real_choices

pytestmark = pytest.mark.skipif(not COMPILED, reason="the plain kernel is too rough to tell")

FULL_TABLE = Rules(4, anyone_may_throw_in=True)
NAMES = ["Vera", "Gleb", "Tamara", "Sergei"]


def advice_for(game, *moves):
    """Advice in which the moves rank in this order, whatever the networks think."""
    options = (Option(Move.parse(move), 0.6 - at / 10, False) for at, move in enumerate(moves))
    return Advice(game.view(game.to_move), tuple(options), NAMES)


def long_defences():
    games = (game for seed in range(20) for game in real_choices(FULL_TABLE, seed))
    return (g for g in games if g.to_move == g.bout.roles.defender and len(g.bout.open_cards) > 1)


def test_a_plan_covers_every_open_card_and_the_coach_keeps_to_it():
    """The search is so short that, left to itself, it would often change its mind."""
    followed = 0
    for game in islice(long_defences(), 16):
        seat = game.to_move
        plan = advise(game.view(seat), playouts=12).plan()
        if plan == (Take(),):
            continue
        assert sorted(cover.target for cover in plan) == list(game.bout.open_cards)
        for done, cover in enumerate(plan[:-1], 1):
            before, game = game.view(seat), game.play(cover)
            assert before_last_cover(game.view(seat)) == (before, cover)
            advice = advise(game.view(seat), playouts=12)
            assert advice.plan() == plan[done:] and advice.best.move == plan[done]
            followed += 1
    assert followed > 5


def test_a_hint_names_the_whole_defence():
    game = play(dealt("7C 7D", "KC KD 6C 6D 6S 8S"), "attack 7C 7D")
    advice = advice_for(game, "cover 7D KD", "take")
    assert advice.headline().startswith("Cover 7♦ with K♦ and 7♣ with K♣: ")
    set_language("ru")
    assert advice.headline().startswith("Бейте семёрку ♦ королём ♦, а семёрку ♣ — королём ♣: ")


def test_a_tie_gets_an_ordinary_reason():
    advice = advise(last_view("just-as-good"))
    assert (
        advice.principle().name in {"low-cards", "no-new-rank"} and "as good" not in advice.reason()
    )
    assert all(isinstance(move, Cover) for move in advice.plan()) and len(advice.plan()) == 3


@pytest.mark.parametrize(
    ("language", "reason"),
    [
        ("en", "Vera is known to hold 9♦, and can make you take if you cover with 9♣"),
        ("ru", "Vera держит девятку ♦, и если бить девяткой ♣, заставит вас взять"),
    ],
)
def test_a_reason_names_the_card_that_is_known_to_be_waiting(language, reason):
    set_language(language)
    hands = ["8C 9D 7S 8S JS QS", "9C 10C 6C 7C 7D 8D"]
    facts = {"talon": "KS KD KC QC QD JD JC AH", "known": "9D", "discarded": ""}
    game = play(Game.from_position(Rules(), hands, leader=0, **facts), "attack 8C")
    assert advice_for(game, "cover 8C 10C", "cover 8C 9C").reason() == reason


def test_the_advice_beside_a_lowest_lead_that_was_wrong_is_not_to_lead_low():
    advice = advice_for(dealt("6C 9D 9S QC KD 7H", ""), "attack 9D 9S", "attack 6C")
    assert advice.principle(Move.parse("attack 6C")).name in {"pairs", "weak-spot"}
    advice = advice_for(dealt("6C 9D 10S QC KD 7H", ""), "attack 6C", "attack QC")
    assert advice.principle(Move.parse("attack QC")).name == "low-cards"


def test_a_won_ending_is_told_by_the_refutation_and_the_line():
    game = ending("7C AS", "8C 9D")
    assert exact_score(play(game, "attack 7C"), 0) == 0
    assert advise(game.view(0), names=["You", "Vera"]).headline() == (
        "Lead A♠: if you lead 7♣, Vera covers with 8♣, and you are left with A♠. "
        "A sure win; your moves could be A♠, then 7♣."
    )


def test_a_lost_ending_names_a_slip_that_would_really_lose():
    game = play(ending("10D 10S KC", "8S KD KH"), "attack 10D")
    assert exact_score(game, 1) == 0 and exact_score(play(game, "cover 10D KD", "pass"), 1) == 1
    options = tuple(Option(move, 0, True) for move in game.legal_moves())
    assert Advice(game.view(1), options, NAMES).headline() == (
        "Cover with K♦: lost against best play, but you can win if Vera throws nothing in."
    )


@pytest.mark.parametrize("rules", [Rules(), FULL_TABLE, Rules(4, teams=True)])
def test_a_hint_and_its_first_figure_fit_three_lines_in_both_languages(rules):
    for game in real_choices(rules, 0)[::6]:
        view = game.view(game.to_move)
        options = advise(view, playouts=12).options
        for language in ("en", "ru"):
            set_language(language)
            advice = Advice(view, options, NAMES)
            assert len(wrap(advice.headline(), 78) + wrap(advice.ranking(1), 78)) <= 3
            assert not re.search(r"\d[.,]\d", advice.headline())


def test_the_ranking_says_what_an_even_share_is_at_this_table():
    for hands, teams, even in ((2, False, "50%"), (4, False, "75%"), (4, True, "50%")):
        advice = advice_for(dealt("6C", *[""] * (hands - 1), teams=teams), "attack 6C")
        assert advice.ranking() == f"Chance not to lose (even is {even}): 6♣ (60%)"


def test_where_nothing_is_hidden_a_forecast_is_what_the_engine_makes_of_it():
    hands = ["6C 6D 7S 9C JD AS", "7C 8D 10C QD KS 6H"]
    game = Game.from_position(Rules(), hands, leader=0, talon="AH")
    plans = [[move] for move in game.legal_moves()]
    for [move], [line] in zip(plans, forecast(Search(game.view(0), 0), plans, 1), strict=True):
        after = game
        for each in line.bout:
            assert (each.seat, after.bout.number) == (after.to_move, game.bout.number)
            after = after.play(each.move)
        assert line.bout[0].move == move and not after.bout.table
        assert line.draws_trump_card == (game.trump_card in after.hands[0])
        assert line.out == {seat for seat in (0, 1) if not after.hands[seat]}


@pytest.mark.parametrize(
    ("setup", "moves", "said", "not_said"),
    [
        (Setup("6D 7C 8C 9S JS QC / 6C 7D 8D 10S JD KD", 20), "7C,6D,8C", "", "hold 8♣ back"),
        (Setup("6C 7S JC KS AC AS / 7C 7D 8D 10S JD KD", 20), "AC,6C", "beats an ace", "higher"),
        (Setup("KS KC KD 7D / 6C 6D 8D 10S / 7C", moves="attack KS, take"), "KC,KC KD", "", "gift"),
    ],
)
def test_a_reason_speaks_for_this_move_and_not_for_another(setup, moves, said, not_said):
    reason = advice_for(setup.game(), *(f"attack {cards}" for cards in moves.split(","))).reason()
    assert said in reason and not_said not in reason
