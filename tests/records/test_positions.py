"""Records that start from a position, and cards that they cannot name."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given

from durak import Card, Record
from durak.engine import Memory, parse_cards
from tests.helpers import case, ending, games_from_positions, hand
from tools import ROOT
from tools.sample_games import with_unknown_cards

RELEASED = (ROOT / "tests" / "released" / "position-2.json").read_text(encoding="utf-8")


def record(*hands, moves=(), **more):
    position = {"hands": hands, "trumps": "H", "leader": 0} | more
    data = {"format": "durak/2", "rules": {"players": len(hands)}, "position": position}
    return Record.from_json(json.dumps(data | {"moves": moves}))


def test_the_released_sample_is_read_and_written_as_it_was():
    sample = Record.from_json(RELEASED)
    assert json.loads(sample.to_json()) == json.loads(RELEASED)
    view = sample.game(Random(1)).view(0)
    assert (view.hand, view.talon_size, view.to_move) == (parse_cards("6C 6D 9S 10D KC AH"), 2, 1)
    assert Memory.of(view).held[1] == {Card.parse("QS")}


def test_a_record_makes_the_game_that_python_does():
    assert record("7C 9S", "8C").game() == ending("7C 9S", "8C")


def test_a_record_with_unknown_cards_needs_randomness_and_any_other_ignores_it():
    with pytest.raises(ValueError, match="unknown cards"):
        record("7C", "?").game()
    with pytest.raises(ValueError, match="unknown cards"):
        next(record("7C", "?").positions())
    assert case("five-players").game(Random(1)) == case("five-players").game()


def test_a_card_beside_an_unknown_one_is_known_and_no_discard_is():
    game = record("7C 9S", "? 8C").game(Random(1))
    held = [Memory.of(game.view(seat)).held[1 - seat] for seat in (0, 1)]
    assert held == [{Card.parse("8C")}, set()]
    assert not Memory.of(game.view(0)).discarded


def test_a_named_talon_card_is_hidden_from_those_who_do_not_draw_it():
    moves = ["0 attack 7C", "1 take", "0 pass"]
    game = record("? ? ? ? ? ?", "? ? ? ? ? ?", talon="AS ? 6H", moves=moves).game(Random(1))
    assert "AS" in hand(game, 0)
    assert Card.parse("AS") in Memory.of(game.view(1)).unseen


def test_a_card_that_was_played_came_from_any_place_that_fits_as_often():
    """Seat 0 held five unknown cards and drew a sixth, so 9D was drawn one time in six."""
    moves = ["0 attack 7C", "1 cover 7C 8C", "0 pass", "1 attack 6D", "0 cover 6D 9D"]
    sketch = record("7C ? ? ? ? ?", "6D 8C JS QS KS AS", talon="? ? ? 6H", moves=moves)
    tops = Counter(str(sketch.game(Random(seed)).start.talon[0]) for seed in range(600))
    assert 70 < tops["9D"] < 130
    assert len(tops) == len(sketch.unnamed(after=0))


@pytest.mark.parametrize(
    ("hands", "more", "cause"),
    [
        (("7C", "? " * 36), {}, r"more \? \(36\) than unnamed cards \(35\)"),
        (("7C", "? " * 35), {"discarded": "AS"}, r"more \?"),
        (("7C", "?"), {"known": "6C"}, "6C is known, but no hand names it"),
        (("7C", "?"), {"known": "?"}, r"position.known: '\?' is not a card"),
        (("7C", "??"), {}, r"position.hands\[1\]: '\?\?' is not a card"),
        (("? " * 6,) * 2, {"talon": "6H ?"}, "last card lies face up"),
        (("7C", "?"), {"leader": "0"}, "position.leader must be a whole number"),
        (("7C 9S", "?"), {"moves": ["0 attack 8C"]}, "move 1 .*8C not in hand"),
        (("?", "8C"), {"moves": ["0 attack 8C"]}, "8C not in hand"),
        (("?", "8C"), {"moves": ["0 attack 2C"]}, "2C not in hand"),
        (("?", "8C"), {"discarded": "7C", "moves": ["0 attack 7C"]}, "7C not in hand"),
        (("? " * 6,) * 2, {"talon": "7C 6H", "moves": ["0 attack 7C"]}, "7C not in hand"),
        (("? 9S", "? ?"), {"moves": ["0 attack 7C 7D"]}, "7D not in hand"),
        (("? ?", "? ?"), {"moves": ["0 attack 7H", "1 cover 7H 7H"]}, "move 2 .*7H not in hand"),
        (("? ?", "? ?"), {"moves": ["0 attack 7C", "1 cover 7C 6C"]}, "6C does not beat 7C"),
    ],
)
def test_what_no_filling_fits_is_refused(hands, more, cause):
    with pytest.raises(ValueError, match=cause):
        record(*hands, **more)


@given(games_from_positions)
def test_any_true_record_can_be_filled_and_saving_it_tells_nobody_anything(states):
    rng = Random(len(states))
    true = rng.choice(states)
    sketch = Record.from_json(with_unknown_cards(true, rng))
    assert Record.from_json(sketch.to_json()) == sketch
    first, second = sketch.game(Random(1)), sketch.game(Random(2))
    assert (first.bout, first.result) == (true.bout, true.result)
    saved = Record.from_game(first).to_json()
    assert "?" not in saved
    assert Record.from_json(saved).game() == first
    for seat, cards in enumerate(first.hands):
        assert set(cards) - sketch.unnamed() <= set(true.hands[seat])
        if sketch.unnamed().isdisjoint(cards):
            assert first.view(seat) == second.view(seat)
