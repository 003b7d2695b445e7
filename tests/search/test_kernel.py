"""The kernel against the engine. test_extension.py runs all of these again, uncompiled."""

from collections import Counter
from itertools import islice
from random import Random

import pytest
from hypothesis import given, settings

from durak import Card, Game, Played, Rules, create_bot
from durak.arena.match import score
from durak.engine import Memory, parse_cards
from durak.search.encoding import NUMBER, decode, encode
from durak.search.ending import Ending
from durak.search.fitted.networks import networks_for
from durak.search.kernel import COMPILED, Actor, BitPosition, Pack, Solver
from durak.search.kernel.constants import IDLE_LIMIT, UNDECIDED
from durak.search.monte_carlo import Search
from durak.search.sampling import sampler_for
from tests.helpers import (
    any_games,
    dealt,
    dealt_again,
    ending,
    exact_score,
    games_from_positions,
    long_bout,
    play,
)
from tests.search.endings import small_endings
from tools.sample_games import random_rules


def mask(cards):
    return sum(1 << NUMBER[card] for card in cards)


def actor_for(rules):
    return Actor(networks_for(rules).actor)


def kernel_start(game, pack=Pack, position=BitPosition):
    order = [NUMBER[card] for cards in (*game.hands, game.talon) for card in cards]
    position = position(pack(game.rules, order, NUMBER[game.trump_card], 1))
    discarded = mask(Memory.of(game.view(0)).discarded)
    position.set_up([len(hand) for hand in game.hands], game.to_move, discarded, discarded)
    return position


def replayed(game, pack=Pack, position=BitPosition):
    position = kernel_start(Game.from_start(game.start), pack, position)
    for event in game.history:
        if isinstance(event, Played):
            position.play(encode(event.move))
    return position


@settings(max_examples=80)
@given(any_games)
def test_the_kernel_follows_the_engine_move_for_move(states):
    rules, end = states[0].rules, states[-1]
    position, greedy = kernel_start(states[0]), create_bot("greedy")
    actor = actor_for(rules)
    moves = [event.move for event in end.history if isinstance(event, Played)]
    for game, move in zip(states, moves, strict=False):
        view = game.view(game.to_move)
        assert list(position.hands)[: rules.players] == [mask(hand) for hand in game.hands]
        assert (position.turn, position.defender) == (game.to_move, view.defender)
        assert (position.open, position.room) == (mask(view.open_cards), game.bout.room)
        assert (position.idle, position.pack.size - position.drawn) == (
            game.progress.idle_bouts,
            view.talon_size,
        )
        assert decode(position.greedy_move()) == greedy.choose(view)
        assert view.objection(decode(actor.choose(position))) is None
        choices = actor.choices.moves[: actor.choices.length]
        assert all(view.objection(decode(choice)) is None for choice in choices)
        assert 0 <= actor.likelihood(position, encode(move), 0.02) <= 1 + 1e-9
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


@settings(max_examples=80)
@given(any_games)
def test_sampled_deals_fit_everything_that_was_seen(states):
    for game in states[:-1:25]:
        view = game.view(game.to_move)
        memory = Memory.of(view)
        sampler = sampler_for(view, actor_for(game.rules), Random(1), clues=5)
        for _ in range(3):
            sampler.next_deal(10)
            hands = list(sampler.position.hands)[: game.rules.players]
            pack = sampler.position.pack
            talon = pack.order[sampler.position.drawn : pack.size]
            aside = pack.order[pack.size : pack.size + pack.aside]
            assert (len(talon), len(aside)) == (view.talon_size, memory.unseen_out_of_play)
            assert (sampler.position.turn, sampler.position.room) == (view.seat, view.bout.room)
            assert tuple(hand.bit_count() for hand in hands) == view.hand_sizes
            assert all(
                hand & mask(held) == mask(held)
                for hand, held in zip(hands, memory.held, strict=True)
            )
            everything = (
                sum(hands) + sum(1 << card for card in talon + aside) + mask(view.bout.cards)
            )
            assert everything + mask(memory.discarded) == mask(game.rules.cards)
            assert talon[-1:] == [NUMBER[card] for card in game.talon[-1:]]


def held_by_rival(game, clues, deals=300):
    sampler = sampler_for(game.view(game.to_move), actor_for(game.rules), Random(1), clues)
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


def test_cards_that_are_out_of_play_unseen_are_dealt_like_any_others():
    game = Game.from_position(
        Rules(deck=24), ["9C 9D", "AS KS QS"], leader=0, trumps="H", known="AS", discarded="10C"
    )
    counts = held_by_rival(game, clues=0, deals=1000)
    assert counts.pop(Card.parse("AS")) == 1000
    assert len(counts) == 20 and game.trump_card in counts
    assert all(60 < count < 140 for count in counts.values())


def test_the_talon_is_dealt_from_all_unseen_cards_when_every_hand_is_known():
    hands = ["9C 9D 9H 9S 10C 10D", "JC JD JH JS QC QD"]
    game = Game.from_position(
        Rules(deck=24), hands, leader=0, talon="KC AH", known=" ".join(hands), discarded=""
    )
    sampler = sampler_for(game.view(0), actor_for(game.rules), Random(1))
    tops = Counter()
    for _ in range(1100):
        sampler.next_deal(3)
        tops[sampler.position.pack.order[12]] += 1
    assert len(tops) == 11 and all(60 < count < 140 for count in tops.values())


@given(games_from_positions)
def test_the_actor_plays_the_same_whatever_the_unseen_cards_are(states):
    def choice(game):
        position, actor = replayed(game), actor_for(game.rules)
        return actor.choose(position), actor.scores[: actor.choices.length]

    for game in states[:-1:5]:
        assert choice(game) == choice(dealt_again(game, game.to_move, Random(0)))


def test_a_take_makes_covers_less_likely():
    game = play(dealt("KC 6H 7H 8H 9H 10H", ""), "attack KC", "take")
    cover = Card.parse("AC")
    weighed, blind = (held_by_rival(game, clues, deals=1000)[cover] for clues in (5, 0))
    assert weighed < blind * 0.5


@pytest.mark.skipif(not COMPILED, reason="the plain kernel weighs few moves")
def test_a_rival_who_saves_trumps_is_dealt_about_as_many_as_they_hold():
    bot, deals, missing = create_bot("expert", 1), 150, 0.0
    for seed in range(deals):
        game = Game.deal(Rules(), Random(seed))
        while len(game.talon) > 12 or game.bout.table:
            game = game.play(bot.choose(game.view(game.to_move)))
        view, rival = game.view(game.to_move), 1 - game.to_move
        trumps = mask(card for card in game.rules.cards if card.suit == view.trumps)
        sampler = Search(view, seed).sampler(500)
        missing += (mask(game.hands[rival]) & trumps).bit_count()
        for _ in range(50):
            sampler.next_deal(20)
            missing -= (sampler.position.hands[rival] & trumps).bit_count() / 50
    assert abs(missing / deals) < 0.15


@pytest.mark.parametrize(
    ("rules", "cards"),
    [
        (Rules(), 8),
        (Rules(3, throw_in_after_take=False), 7),
        (Rules(4, teams=True, deck=24), 7),
        (Rules(transfer=True), 6),
        (Rules(spades_by_spades=True), 7),
        (Rules(draws=False), 6),
    ],
)
def test_the_solver_agrees_with_brute_force(rules, cards):
    endings = list(islice(small_endings(rules, cards), 40))
    for game in endings:
        moves = game.legal_moves()
        scores = Ending(Search(game.view(game.to_move), 0), 0).scores(moves)
        assert scores == {move: exact_score(game.play(move), game.to_move) for move in moves}


@pytest.mark.skipif(not COMPILED, reason="thirteen cards are beyond the plain kernel")
def test_with_a_card_in_the_talon_a_position_is_worth_its_best_move_to_the_end_of_a_line():
    """Brute force is too slow here, so each step is held to the next, down to where it is not."""
    rng = Random(2)
    for _ in range(4):
        cards = rng.sample(Rules().cards, 13)
        game = Game.from_position(Rules(), [cards[:6], cards[6:12]], leader=0, talon=cards[12:])
        promised = None
        while game.result is None and sum(map(len, game.hands)) + len(game.bout.cards) > 7:
            scores = Ending(Search(game.view(game.to_move), 0), 10**8).scores(game.legal_moves())
            best = max(scores.values())
            assert promised in (None, best if game.to_move == 0 else 1 - best)
            move = rng.choice([m for m in game.legal_moves() if m.played] or game.legal_moves())
            promised = scores[move] if game.to_move == 0 else 1 - scores[move]
            game = game.play(move)
        assert promised == exact_score(game, 0)


@pytest.mark.parametrize("rules", [Rules(), Rules(transfer=True)])
def test_a_line_is_legal_and_neither_player_gives_anything_away(rules):
    for game in islice(small_endings(rules, 6), 15):
        seat, move = game.to_move, game.legal_moves()[0]
        value = exact_score(game.play(move), seat)
        line = Ending(Search(game.view(seat), 0), 0).line(move)
        assert line[0] == Played(seat, move)
        for step in line:
            assert step.seat == game.to_move
            game = game.play(step.move)
        assert score(game, seat) == value


def test_the_solver_agrees_with_brute_force_where_a_trump_can_be_shown():
    rules, rng = Rules(transfer=True, transfer_by_showing=True), Random(1)
    deck, mattered = parse_cards("7C 7D 7H 7S 8C 8H 8S 9C 9H"), 0
    for _ in range(12):
        cards = rng.sample([card for card in deck if str(card) not in ("7C", "7H")], 3)
        hands = [[deck[0], *cards[:2]], [deck[2], *cards[2:]]]
        game = play(Game.from_position(rules, hands, leader=0, trumps="H"), "attack 7C")
        scores = Ending(Search(game.view(1), 0), 0).scores(game.legal_moves())
        assert scores == {move: exact_score(game.play(move), 1) for move in game.legal_moves()}
        mattered += len(set(scores.values())) > 1
    assert mattered


def test_the_solver_agrees_with_brute_force_under_any_mix_of_rules():
    rng = Random(3)
    for _ in range(40):
        rules = random_rules(rng)
        for game in islice(small_endings(rules, 5 if rules.transfer else 7, rng.random()), 2):
            moves = game.legal_moves()
            scores = Ending(Search(game.view(game.to_move), 0), 0).scores(moves)
            assert scores == {move: exact_score(game.play(move), game.to_move) for move in moves}


def test_cards_are_thrown_in_singly_only_if_the_rest_could_all_follow_a_take():
    def most_thrown(game):
        search = Search(game.view(0), 0)
        search.actor.choices.list_for(search.position)
        choices = search.actor.choices.moves[: search.actor.choices.length]
        return max(len(decode(choice).played) for choice in choices)

    seven_left = ending(
        "6C 6D 6S 6H 7D 7S 7H AS", "7C 8C 8D 8S 9C 9D 9S 10C 10D", limit_by_hand=True
    )
    assert most_thrown(play(seven_left, "attack 6C", "cover 6C 7C")) == 1
    assert most_thrown(long_bout(2)) == 6


def test_a_proof_is_not_recalled_under_other_rules():
    solver = Solver(actor_for(Rules()))
    wins = []
    for rules in ({}, {"draws": False}, {}, {"spades_by_spades": True}):
        start = kernel_start(ending("7S", "6H", **rules))
        position = BitPosition(start.pack, 10)
        position.copy(start)
        solver.nodes = 1000
        wins.append(solver.ask(position, 0, IDLE_LIMIT) < UNDECIDED)
    assert wins == [False, True, False, True]


def test_the_solver_knows_when_the_draw_comes_before_the_win():
    """A lap is four idle bouts, after which the cards are where they began."""
    lap = [
        *("attack 6C", "take", "pass", "attack 6D", "transfer 6C", "take"),
        *("attack 7D", "take", "pass", "attack 7S", "transfer 7D", "take"),
    ]
    start = ending("6C 6D 9H AH", "7D 7S 8S 10C", transfer=True)

    def solved(game):
        return Ending(Search(game.view(game.to_move), 0), 0).scores(game.legal_moves())

    game = play(start, *lap * 12)
    assert solved(game) != solved(start)
    for move in lap[:6]:
        seat = game.to_move
        assert solved(game) == {m: exact_score(game.play(m), seat) for m in game.legal_moves()}
        game = play(game, move)
    assert game.progress.idle_bouts == 50
