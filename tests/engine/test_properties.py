"""What holds in every game, from a deal or a position, under random mixes of rules."""

import gc
from enum import Enum
from itertools import combinations
from random import Random

import pytest
from hypothesis import assume, given

from durak import Attack, Card, Cover, Discarded, Game, IllegalMove, Pass, Record, Take, Transfer
from durak.engine import Deal, Memory, Position
from tests.helpers import any_games, dealt_again


def unseen_discards(game):
    start = game.start
    if isinstance(start, Deal):
        return set()
    return set(game.rules.cards).difference(*start.hands, start.talon, start.discarded)


@given(any_games)
def test_no_card_is_lost_or_doubled(states):
    gone = unseen_discards(states[0])
    for game in states:
        discarded = [
            c for event in game.history if isinstance(event, Discarded) for c in event.cards
        ]
        everywhere = [*sum(game.hands, game.talon), *game.bout.cards, *discarded, *gone]
        assert sorted(everywhere) == list(game.rules.cards)


@given(any_games)
def test_every_game_ends_with_those_out_holding_nothing(states):
    end = states[-1]
    assert sorted(end.result.out) == [seat for seat, hand in enumerate(end.hands) if not hand]
    assert all(game.legal_moves() for game in states[:-1])


@given(any_games)
def test_play_accepts_exactly_the_legal_moves(states):
    for game in states[::9]:
        mover, allowed = game.bout.to_move, game.legal_moves()
        cards = [*game.hands[mover][:8], *game.hands[mover - 1][:1]]
        sets = [group for size in (1, 2, 3) for group in combinations(cards, size)]
        tried = {Take(), Pass(), *map(Attack, sets), *map(Transfer, sets), *allowed[:200]}
        tried |= {
            Cover(target, card) for target in (*game.bout.cards, *cards[:1]) for card in cards
        }
        assert len(set(allowed)) == len(allowed)
        assert game.view(mover).has_choice == (len(allowed) > 1)
        for move in tried:
            if move in allowed:
                assert game.play(move) != game
            else:
                with pytest.raises(IllegalMove):
                    game.play(move)


@given(any_games)
def test_a_record_round_trips(states):
    for game in (states[0], states[len(states) // 2], states[-1]):
        record = Record.from_game(game, ["[b]Ж\n"] * game.rules.players)
        assert Record.from_json(record.to_json()) == record
    assert list(record.positions()) == states


@given(any_games)
def test_a_view_does_not_change_when_unseen_cards_are_dealt_again(states):
    rng, changed = Random(0), 0
    for game in states[::15]:
        seat = rng.randrange(game.rules.players)
        other = dealt_again(game, seat, rng)
        assert other.view(seat) == game.view(seat)
        changed += other != game
    assume(changed)  # a position may hide nothing, but not every example can


@given(any_games)
def test_memory_is_true(states):
    gone = unseen_discards(states[0])
    for game in states[::5]:
        memory = Memory.of(game.view(0))
        assert all(known <= set(hand) for known, hand in zip(memory.held, game.hands, strict=True))
        assert memory.unseen.union(*memory.held) == gone.union(*game.hands, game.talon[:-1])
        assert memory.unseen_out_of_play == len(gone)
        assert memory.knows_every_hand == (memory.held == tuple(map(frozenset, game.hands)))


@given(any_games)
def test_no_hidden_card_can_be_reached_from_a_view(states):
    view = states[len(states) // 4].view(0)
    reached, queue = {}, [view]
    while queue:
        thing = queue.pop()
        if id(thing) not in reached and not isinstance(thing, type | Enum):
            reached[id(thing)] = thing
            queue += gc.get_referents(thing)
    assert not any(isinstance(thing, Game | Deal | Position) for thing in reached.values())
    cards = {thing for thing in reached.values() if isinstance(thing, Card)}
    stand_in = set() if view.trump_card_was_shown else {view.trump_card}
    assert cards & Memory.of(view).unseen <= stand_in
