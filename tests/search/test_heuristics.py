"""The rules of thumb against the engine, under random mixes of rules."""

from itertools import permutations
from random import Random

from hypothesis import given

from durak import Cover, Game, Rules
from durak.search.heuristics import MOST_MOVES, full_defence, sensible_moves
from tests.helpers import any_games, long_bout


def test_a_full_defence_is_found_whenever_there_is_one():
    rng, held = Random(0), 0
    for _ in range(400):
        rules = Rules(deck=24, spades_by_spades=rng.random() < 0.7)
        view, cards = Game.deal(rules, rng).view(0), rng.sample(rules.cards, 8)
        hand, attacks = cards[:5], cards[5:]
        defence = full_defence(view, hand, attacks)
        ways = [way for way in permutations(hand, 3) if all(map(view.beats, way, attacks))]
        assert bool(defence) == bool(ways)
        if defence:
            held += 1
            covers = {cover.target: cover.card for cover in defence}
            assert tuple(covers[attack] for attack in attacks) in ways
    assert held > 40


@given(any_games)
def test_the_sensible_moves_are_legal_and_leave_out_no_kind_but_a_hopeless_cover(states):
    for game in states[:-1:3]:
        view = game.view(game.to_move)
        sensible, legal = sensible_moves(view), view.legal_moves
        assert set(sensible) <= set(legal)
        assert {*map(type, legal)} - {*map(type, sensible)} <= {Cover}


def test_a_huge_choice_of_throw_ins_is_cut_short():
    view = long_bout(10).view(0)
    assert view.has_more_moves_than(100_000)
    assert len(sensible_moves(view)) <= MOST_MOVES
    assert all(view.objection(move) is None for move in sensible_moves(view))
