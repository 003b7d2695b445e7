"""Plans, and the words of a whole hint."""

import re
from itertools import islice
from textwrap import wrap

import pytest

from durak import Cover, Game, Move, Rules, Take
from durak.coach.advice import Advice, advise
from durak.coach.options import Option
from durak.coach.plans import before_last_cover
from durak.coach.principles import Setup
from durak.engine import Discarded, PickedUp
from durak.search.forecast import forecast
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from durak.text import set_language
from tests.coach.test_coach import last_view
from tests.helpers import dealt, ending, exact_score, play, random_game
from tools.benchmarks.reasons import real_choices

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
        ("en", "Vera is known to hold 9♦, and can make you take if you cover with 9♣; "),
        ("ru", "если бить девяткой ♣, Vera точно сможет подкинуть девятку ♦, и придётся брать; "),
    ],
)
def test_a_reason_names_the_card_that_is_known_to_be_waiting(language, reason):
    set_language(language)
    hands = ["8C 9D 7S 8S JS QS", "9C 10C 6C 7C 7D 8D"]
    facts = {"talon": "KS KD KC QC QD JD JC AH", "known": "9D", "discarded": ""}
    game = play(Game.from_position(Rules(), hands, leader=0, **facts), "attack 8C")
    assert advice_for(game, "cover 8C 10C", "cover 8C 9C").reason().startswith(reason)


def test_the_advice_beside_a_lowest_lead_that_was_wrong_is_not_to_lead_low():
    advice = advice_for(dealt("6C 9D 9S QC KD 7H", ""), "attack 9D 9S", "attack 6C")
    assert advice.principle(Move.parse("attack 6C")).name in {"pairs", "weak-spot"}
    advice = advice_for(dealt("6C 9D 10S QC KD 7H", ""), "attack 6C", "attack QC")
    assert advice.principle(Move.parse("attack QC")).name == "low-cards"


def test_a_won_ending_is_told_by_its_proof_and_by_the_refutation():
    game = ending("7C AS", "8C 9D")
    assert exact_score(play(game, "attack 7C"), 0) == 0
    advice = advise(game.view(0), names=["You", "Vera"])
    assert advice.headline() == (
        "Lead A♠: Vera has to take A♠, and you go out with 7♣. You cannot lose."
    )
    assert advice.reason(Move.parse("attack 7C")).endswith(
        "; if you lead 7♣, Vera beats 7♣ with 8♣, then Vera makes you take 9♦, "
        "and you are left with 9♦ A♠"
    )


def test_a_lost_ending_names_a_reply_that_would_really_lose():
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


@pytest.mark.parametrize(
    ("hands", "teams", "scale"),
    [(2, False, ""), (4, True, ""), (4, False, " (even is 75%)")],
)
def test_the_even_share_is_given_only_beside_a_chance_that_looks_better_than_it_is(
    hands, teams, scale
):
    advice = advice_for(dealt("6C", *[""] * (hands - 1), teams=teams), "attack 6C")
    assert advice.ranking() == f"Chance not to lose{scale}: 6♣ (60%)"
    for option in Option(advice.best.move, 1, True), Option(advice.best.move, 0.8, False):
        assert Advice(advice.view, (option,)).scale() == "Chance not to lose"


@pytest.mark.parametrize("seed", range(8))
def test_a_forecast_is_what_the_engine_makes_of_its_deal(seed):
    game = random_game(seed)[-30:][0]
    view = game.view(game.to_move)
    for [line] in forecast(Search(view, 0), [[move] for move in view.legal_moves[:3]], 1):
        after = game._replace(hands=line.hands, progress=game.progress._replace(talon=line.talon))
        assert after.view(view.seat) == view
        for bout in line.bouts:
            for each in bout.moves:
                assert each.seat == after.to_move
                after = after.play(each.move)
            end = next(e for e in reversed(after.history) if isinstance(e, PickedUp | Discarded))
            assert (bout.defender, bout.is_taken) == (end.seat, isinstance(end, PickedUp))
            assert after.hands == tuple(map(bout.hand_of, range(game.rules.players)))
            assert bout.next_roles == (None if after.result else after.bout.roles[1:3])


@pytest.mark.parametrize(
    ("setup", "moves", "said", "not_said"),
    [
        (Setup("6D 7C 8C 9S JS QC / 6C 7D 8D 10S JD KD", 20), "7C,6D,8C", "", "hold 8♣ back"),
        (
            Setup("6C 7S JC KS AC AS / 7C 7D 8D 10S JD KD", 20),
            "AC,6C",
            "only a trump beats A♣",
            "higher",
        ),
        (Setup("KS KC KD 7D / 6C 6D 8D 10S / 7C", moves="attack KS, take"), "KC,KC KD", "", "gift"),
    ],
)
def test_a_reason_speaks_for_this_move_and_not_for_another(setup, moves, said, not_said):
    reason = advice_for(setup.game(), *(f"attack {cards}" for cards in moves.split(","))).reason()
    assert said in reason and not_said not in reason
