from random import Random

import pytest
from hypothesis import given

from durak import Card, Record, Rules, Suit
from durak.engine import Problem
from durak.engine.sketch import parse_places, write_places
from durak.play.analysis.draft import Draft, Heap
from durak.play.commands import Refused
from tests.helpers import case, ending, games_from_positions
from tools.sample_games import with_unknown_cards


def drafted(*hands, talon=""):
    draft = Draft(Rules(len(hands)))
    draft.chosen_trumps = Suit.HEARTS
    for pile, cards in [*enumerate(hands), (Heap.TALON, talon)]:
        for card in parse_places(cards):
            draft.add(pile, card)
    return draft


def test_with_no_unknown_card_the_rest_were_seen_discarded():
    draft = drafted("7C 9S", "8C")
    assert draft.record().game() == ending("7C 9S", "8C")
    draft.add(1, None)
    assert draft.record().start.discarded == ()


@given(games_from_positions)
def test_any_position_can_be_edited_and_stays_the_same(states):
    record = Record.from_json(with_unknown_cards(states[0], Random(len(states))))
    assert Draft.of(record.start).record() == record


def test_a_deal_becomes_the_position_that_it_starts():
    deal = next(case("five-players").positions())
    game = Draft.of(deal.start).record().game()
    assert (game.hands, game.talon, game.bout) == (deal.hands, deal.talon, deal.bout)


def test_a_card_lies_in_one_place():
    draft = drafted("7C 9S", "8C 7C")
    assert [write_places(draft.cards(seat)) for seat in draft.seats] == ["9S", "8C 7C"]


def test_the_talons_last_named_card_is_the_trump_card():
    draft = drafted("", "", talon="6D ? 9S ? ?")
    assert (write_places(draft.cards(Heap.TALON)), draft.trumps) == ("6D ? ? ? 9S", Suit.SPADES)


def test_a_change_of_rules_loses_no_card():
    draft = drafted("6C 9S", "10C", "AH")
    draft.rules = Rules(2, deck=24)
    assert draft.record().game().hands == (parse_places("9S"), parse_places("10C"))
    draft.rules = Rules(3)
    assert draft.record().game() == ending("6C 9S", "10C", "AH")


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (drafted("7C", "").record, "at least two"),
        (drafted("", "7C", "8C").record, "Player A has no cards"),
        (drafted("? " * 6, "7C", talon="6H").record, "Player B needs six"),
        (drafted("? " * 20, "? " * 20).record, "more [?]"),
        (lambda: drafted("", "").add(0, Card.parse("2C")), "not in a deck of 36"),
        (lambda: drafted("", "").add(Heap.KNOWN, Card.parse("7C")), "in a hand first"),
        (lambda: drafted("", "").add(Heap.DISCARDED, None), "Only a hand or the talon"),
    ],
)
def test_a_refusal_names_its_cause(attempt, cause):
    with pytest.raises((Refused, Problem), match=cause):
        attempt()
