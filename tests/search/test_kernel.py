"""The kernel against the engine. test_extension.py runs all of these again, uncompiled."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given

from durak import Card, Played, Rules, create_bot
from durak.arena.match import score
from durak.engine import Memory
from durak.search.encoding import NUMBER, decode, encode
from durak.search.ending import Ending
from durak.search.kernel import Pack, Policy, Position
from durak.search.monte_carlo import Search
from durak.search.sampling import sampler_for
from durak.search.weights import fitted_weights, kind_of_game
from tests.helpers import dealt, exact_score, games, play
from tools.sample_games import is_small_ending, positions


def mask(cards):
    return sum(1 << NUMBER[card] for card in cards)


def policy_for(rules):
    return Policy(fitted_weights(kind_of_game(rules)))


def kernel_start(game):
    order = [NUMBER[card] for cards in (*game.hands, game.talon) for card in cards]
    position = Position(Pack(game.rules, order, NUMBER[game.trump_card], 1))
    position.deal(game.to_move, 0)
    return position


@given(games)
def test_the_kernel_follows_the_engine_move_for_move(states):
    rules, end = states[0].rules, states[-1]
    position, policy, greedy = kernel_start(states[0]), policy_for(rules), create_bot("greedy")
    moves = [event.move for event in end.history if isinstance(event, Played)]
    for game, move in zip(states, moves, strict=False):
        view = game.view(game.to_move)
        assert list(position.hands)[: rules.players] == [mask(hand) for hand in game.hands]
        assert (position.turn, position.defender) == (game.to_move, view.defender)
        assert (position.open, position.room) == (mask(view.open_cards), game.bout.room)
        assert (position.idle, rules.deck - position.drawn) == (
            game.progress.idle_bouts,
            view.talon_size,
        )
        assert decode(position.greedy_move()) == greedy.choose(view)
        assert view.objection(decode(policy.choose(position))) is None
        assert 0 <= policy.likelihood(position, encode(move)) <= 1
        position.play(encode(move))
    assert position.turn == -1
    for seat in range(rules.players):
        assert position.score(seat) == pytest.approx(score(end, seat))


def test_the_kernel_draws_a_game_of_endless_takes():
    game = dealt("", "", "")
    position = kernel_start(game)
    while game.result is None:
        assert position.turn == game.to_move
        move = game.legal_moves()[-1 if game.bout.table else 0]
        game = game.play(move)
        position.play(encode(move))
    assert (position.turn, position.fools, game.result.fools) == (-1, 0, ())


@given(games)
def test_sampled_deals_fit_everything_that_was_seen(states):
    for game in states[:-1:25]:
        view = game.view(game.to_move)
        memory = Memory.of(view)
        sampler = sampler_for(view, policy_for(game.rules), Random(1), clues=5)
        for _ in range(3):
            sampler.next_deal(10)
            hands = list(sampler.position.hands)[: game.rules.players]
            talon = sampler.position.pack.order[sampler.position.drawn : game.rules.deck]
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
            assert all(
                hand & mask(held) == mask(held)
                for hand, held in zip(hands, memory.held, strict=True)
            )
            everything = sum(hands) + sum(1 << card for card in talon) + mask(view.bout.cards)
            assert everything + mask(memory.discarded) == mask(game.rules.cards)
            assert talon[-1:] == [NUMBER[card] for card in game.talon[-1:]]


def held_by_rival(game, clues, deals=300):
    sampler = sampler_for(game.view(game.to_move), policy_for(game.rules), Random(1), clues)
    counts = Counter()
    for _ in range(deals):
        sampler.next_deal(20)
        hand = sampler.position.hands[1 - game.to_move]
        counts.update(card for card, number in NUMBER.items() if hand >> number & 1)
    return counts


def test_nobody_is_dealt_a_trump_below_the_one_shown():
    game = dealt("9H 6C 6D 6S 7C 7D", "KH", first_game=True)
    counts = held_by_rival(game, clues=0)
    assert [counts[Card.parse(card)] for card in ("6H", "7H", "8H")] == [0, 0, 0]
    assert counts[Card.parse("10H")] > 30


def test_a_take_makes_covers_less_likely():
    game = play(dealt("KC 6H 7H 8H 9H 10H", ""), "attack KC", "take")
    cover = Card.parse("AC")
    assert held_by_rival(game, clues=5)[cover] < held_by_rival(game, clues=0)[cover] * 0.5


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (Rules(), 8),
        (Rules(3, throw_in_after_take=False), 7),
        (Rules(4, teams=True, deck=24), 7),
        (Rules(transfer=True), 6),
    ],
)
def test_the_solver_agrees_with_brute_force(rules, cards):
    states = (game for seed in range(500) for game in positions(rules, Random(seed), noise=0.1))
    endings = list(islice((g for g in states if is_small_ending(g, cards - len(g.bout.cards))), 40))
    assert len(endings) == 40
    for game in endings:
        ending = Ending(Search(game.view(game.to_move), 0), 0)
        for move in game.legal_moves():
            assert ending.score(move) == exact_score(game.play(move), game.to_move)
