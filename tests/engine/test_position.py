import pytest

from durak import Card, Discarded, Game, PickedUp, Reason, Result, Rules, Suit
from durak.engine import Memory, parse_cards
from tests.helpers import dealt, ending, play, refusal

SIX_EACH = "6C 7C 9S 10D KC AH", "7D 8C 8S JD QS KS"


def position(*hands, rules=None, leader=0, **more):
    return Game.from_position(rules or Rules(len(hands)), hands, leader=leader, **more)


def test_cards_may_be_text_or_objects():
    objects = position(parse_cards("9S 7C"), [Card.parse("8C")], trumps=Suit.CLUBS)
    assert objects == position("7C 9S", "8C", trumps="♣") == position("7c,9s", "8C", trumps="clubs")


def test_the_history_opens_with_what_everyone_knows():
    game = position("7C 9S", "8C", "QS KS", trumps="H", leader=2, known="KS 7C", discarded="AC 6D")
    view = game.view(1)
    assert view.history == (
        Discarded(2, parse_cards("6D AC")),
        PickedUp(0, parse_cards("7C")),
        PickedUp(2, parse_cards("KS")),
    )
    assert (view.dealer, view.leader, view.defender) == (1, 2, 0)
    assert position("7C", "8C", trumps="H", discarded="").history == ()


@pytest.mark.parametrize(("deck", "lowest"), [(24, "9H"), (36, "6H"), (52, "2H")])
def test_with_no_talon_the_trump_card_is_the_lowest_trump_and_is_unseen(deck, lowest):
    game = position("JC", f"QC {lowest}", rules=Rules(deck=deck), trumps="H", discarded="")
    view = game.view(0)
    assert (str(view.trump_card), view.trump_card_was_shown) == (lowest, False)
    assert view.trump_card in Memory.of(view).unseen


def test_a_two_handed_ending_is_open_only_if_the_rest_was_seen():
    def memory(**more):
        return Memory.of(position("7C 9S", "8C 6H", trumps="H", **more).view(0))

    assert memory().held[1] == set(parse_cards("8C 6H"))
    assert memory().knows_every_hand
    assert not memory(discarded="AC").knows_every_hand
    assert memory(discarded="AC").unseen_out_of_play == 31
    assert memory(discarded="", known="8C 6H").knows_every_hand


def test_the_first_bout_has_the_whole_deck_and_six_cards_a_hand():
    rules = Rules(transfer=True, five_before_discard=True)
    deal = dealt("6C", "6D")
    hands, talon = deal.hands, deal.talon
    first = position(*hands, rules=rules, talon=talon)
    after_a_take = position(hands[0], hands[1] + talon[:1], rules=rules, talon=talon[1:])
    after_a_discard = position(*hands, rules=rules, talon=talon[1:], discarded="")
    games = first, after_a_take, after_a_discard
    assert [game.view(0).limit for game in games] == [5, 5, 6]
    refusals = [refusal(play(game, "attack 6C"), "transfer 6D") for game in games]
    assert refusals == [Reason.TRANSFER_IN_FIRST_BOUT, None, None]


def test_seats_that_are_already_out_come_first():
    game = play(ending("6C", "", "7D", ""), "attack 6C", "take")
    assert (game.result, game.next_dealer) == (Result((2,), (1, 3, 0)), 2)


@pytest.mark.parametrize(
    ("hands", "more", "cause"),
    [
        (("7C", "7C"), {}, "7C is there twice"),
        (("7C", "8C"), {"discarded": "8C"}, "8C is there twice"),
        (SIX_EACH, {"talon": "AH"}, "AH is there twice"),
        (("7C", "2C"), {}, "2C is not in a deck of 36"),
        (("7C", "8C"), {"known": "9C"}, "9C is known, but no hand"),
        (("", "7C", "8C"), {}, "seat 0 is out"),
        (("7C", "8C"), {"leader": 2}, "leader must be a seat from 0 to 1"),
        (("7C", ""), {}, "already over"),
        (("", ""), {}, "already over"),
        (("7C", "", "8C", ""), {"rules": Rules(4, teams=True)}, "already over"),
        (("7C", "8C"), {"rules": Rules(3)}, "each of the 3 players"),
        (("7C", "8C"), {"trumps": None}, "trumps must be given"),
        (("7C", "8C"), {"trumps": "X"}, "not a suit"),
        (SIX_EACH, {"talon": "6D", "trumps": "C"}, "trumps are C, but .* 6D"),
        ((SIX_EACH[0], "8C"), {"talon": "6H"}, "seat 1 must hold at least six"),
    ],
)
def test_a_bad_position_names_the_cause(hands, more, cause):
    with pytest.raises(ValueError, match=cause):
        position(*hands, **{"trumps": "H"} | more)


@pytest.mark.parametrize(
    ("game", "moves", "count"),
    [
        (ending("6C 6D 6S", "7D 8D 9D"), ["attack 6C 6D 6S", "take"], 2),
        (ending("6C 6D", "7D 8D"), ["attack 6C", "take", "attack 6D"], 2),
        (ending("9C", "JD", deck=24), ["attack 9C", "take"], 1),
        (ending("6C", "JD", deck=52), ["attack 6C", "take"], 0),
        (ending("6C 9C", "7D"), ["attack 6C", "take"], 0),
        (ending("6C", "7D", "", "8D", teams=True), ["attack 6C", "take"], 1),
    ],
)
def test_epaulettes_are_the_lowest_open_cards_that_a_fool_takes_last(game, moves, count):
    assert play(game, *moves).epaulettes == count
