from itertools import islice

import pytest

from durak import Move, Record, Rules, Take, create_bot
from durak.bots.master import PLAYOUTS
from durak.coach.advice import advise
from durak.search.heuristics import sensible_moves
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from durak.search.natural import (
    are_interchangeable,
    looks_careless,
    made_natural,
    more_natural,
    natural_order,
)
from durak.search.race import Estimate
from tests.helpers import dealt, ending, exact_score, play
from tests.search.endings import small_endings
from tools import ROOT

SIX_HANDS = ("", "", "", "AH")


def seen(game):
    return game.view(game.to_move)


@pytest.mark.parametrize(
    ("game", "order"),
    [
        (ending("6H 7C 7D", "8C 8D"), "attack 7C 7D, attack 7C, attack 7D, attack 6H"),
        (ending("7C 7H", "8C 8D"), "attack 7C 7H, attack 7C, attack 7H"),
        (
            play(ending("7C 9S", "6H 8H AC"), "attack 7C"),
            "cover 7C AC, cover 7C 6H, cover 7C 8H, take",
        ),
        (
            play(ending("7C 7D 7H 9S", "8C 9C 9D"), "attack 7C", "take"),
            "attack 7D, pass, attack 7D 7H, attack 7H",
        ),
    ],
)
def test_the_natural_order(game, order):
    assert ", ".join(map(str, natural_order(seen(game), game.legal_moves()))) == order


@pytest.mark.parametrize(
    ("game", "move", "instead"),
    [
        (play(dealt("6C", "7H 9H 6D 8D 10D JD"), "attack 6C"), "cover 6C 9H", "cover 6C 7H"),
        (play(dealt("6C", "7H 9H 9D 8D 10D JD"), "attack 6C"), "cover 6C 9H", "cover 6C 9H"),
        (play(dealt("6C", "6H 9H 7D 8D 10D JD"), "attack 6C"), "cover 6C 9H", "cover 6C 6H"),
        (play(dealt("6C 6D", "7H 7S 8S 9S 10S JS"), "attack 6C 6D"), "cover 6D 7H", "take"),
        (dealt("6C 8D 9S 10C JC QD", ""), "attack QD", "attack 6C"),
        (dealt("6C 8D 9S 10C QC QD", ""), "attack QD", "attack QD"),
        (play(dealt("6C QH", "QC", *SIX_HANDS), "attack 6C", "cover 6C QC"), "attack QH", "pass"),
        (play(ending("6C QH 7S", "QC 9D"), "attack 6C", "cover 6C QC"), "attack QH", "attack QH"),
    ],
    ids=[
        "a dearer trump for nothing",
        "a dearer trump that is harder to match",
        "a cheaper trump of a rank on the table",
        "a hopeless defence",
        "a lone high lead",
        "a lead from a pair",
        "a high trump thrown in early",
        "a high trump thrown in late",
    ],
)
def test_an_oversight_is_replaced_and_a_move_with_a_reason_stands(game, move, instead):
    view = seen(game)
    assert str(made_natural(view, Move.parse(move), sensible_moves(view))) == instead


@pytest.mark.parametrize(
    ("game", "careless"),
    [
        (play(dealt("6C", "QC 6H 7H 9D 10D JD"), "attack 6C"), "cover 6C 7H, take"),
        (play(dealt("6C", "QH 6D 8D 9D 10D JD"), "attack 6C"), ""),
        (play(dealt("6C 6D", "7C"), "attack 6C", "cover 6C 7C"), "pass"),
        (play(dealt("6C 6H", "7C"), "attack 6C", "take"), "attack 6H"),
        (play(dealt("AC AD", "7C AS"), "attack AC", "take"), "attack AD"),
        (play(ending("6C 6H 9S", "7C 8C"), "attack 6C", "take"), ""),
    ],
)
def test_which_moves_look_careless(game, careless):
    view = seen(game)
    moves = sensible_moves(view)
    assert ", ".join(str(move) for move in moves if looks_careless(view, move, moves)) == careless


@pytest.mark.parametrize(
    ("hand", "expected"),
    [("9H 10H JH 6D 7D 8D", True), ("9H JH 6D 7D 8D 8S", False), ("9H 10H JH JD 7D 8D", False)],
    ids=["a run", "the ten is still out", "a jack is harder to match"],
)
def test_which_trumps_are_interchangeable(hand, expected):
    view = seen(play(dealt("6C", hand), "attack 6C"))
    covers = map(Move.parse, ("cover 6C 9H", "cover 6C JH"))
    assert are_interchangeable(view, *covers) is expected


@pytest.mark.parametrize(("score", "card"), [(0.495, "7H"), (0.47, "9H")])
def test_a_dearer_trump_must_be_clearly_better(score, card):
    view = seen(play(dealt("6C", "7H 9H 6D 8D 10D JD"), "attack 6C"))
    search = Search(view, 0)
    dear = Move.parse("cover 6C 9H")
    estimates = [Estimate(dear, 0.5, 0), Estimate(Move.parse("cover 6C 7H"), score, 0.01)]
    assert str(search.pick(estimates)) == f"cover 6C {card}"


def test_a_trump_thrown_in_late_need_not_be_clearly_better_than_a_pass():
    view = seen(play(ending("6C QH 7S", "QC 9D"), "attack 6C", "cover 6C QC"))
    search = Search(view, 0)
    throw = Move.parse("attack QH")
    assert (
        search.pick([Estimate(throw, 0.5, 0), Estimate(Move.parse("pass"), 0.495, 0.01)]) == throw
    )


@pytest.mark.skipif(not COMPILED, reason="the plain kernel cannot tell a cover from a take here")
def test_the_nine_covers_where_the_ten_and_the_jack_would_do_no_more():
    view = seen(play(dealt("6C", "9H 10H JH QD KS AS"), "attack 6C"))
    moves = {create_bot("master", seed).choose(view) for seed in range(3)}
    assert moves == {advise(view).best.move} == {Move.parse("cover 6C 9H")}


def test_the_queen_is_the_best_cover_where_the_king_and_the_ace_would_do_no_more():
    """To take is better still, by under two points."""
    text = (ROOT / "tests" / "faults" / "trump-ace.json").read_text(encoding="utf-8")
    view = seen(Record.from_json(text).game())
    covers = [option.move for option in advise(view).options if option.move != Take()]
    moves = {Search(view, seed).best(covers[::-1], PLAYOUTS) for seed in range(3)}
    assert moves == {covers[0]} == {Move.parse("cover 8H QC")}


@pytest.mark.parametrize("player", ["counter", "expert", "master", "coach"])
def test_a_won_ending_is_won_by_the_most_natural_move(player):
    for game in islice(
        (g for g in small_endings(Rules(), 7) if exact_score(g, g.to_move) == 1), 20
    ):
        view = seen(game)
        if player == "coach":
            move = advise(view, playouts=16).best.move
        else:
            move = create_bot(player, 0).choose(view)
        for other in more_natural(view, move, sensible_moves(view)):
            assert exact_score(game.play(other), view.seat) < 1
