import pickle
from typing import get_args

import pytest

import durak
from durak import Attack, Card, Cover, IllegalMove, Move, Pass, Rank, Reason, Suit, Take, Transfer
from durak.engine import ALL_CARDS, AnyMove


def test_every_card_reads_back():
    assert [Card.parse(str(card)) for card in ALL_CARDS] == list(ALL_CARDS)
    assert str(Card(Rank.TEN, Suit.DIAMONDS)) == "10D"


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("ATTACK 7c  6C", "attack 6C 7C"),
        ("attack 6s,6c, 6h", "attack 6C 6H 6S"),
        (" Cover 6♦ 10♦\ufe0f ", "cover 6D 10D"),
        ("cover кS т♠", "cover KS AS"),
        ("transfer В♥ в♣", "transfer JC JH"),
        ("attack Д♠", "attack QS"),
        ("Take", "take"),
        ("PASS", "pass"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, written):
    assert str(Move.parse(typed)) == written


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("attack TS", "ten or tuz"),
        ("attack t♥", "ten or tuz"),
        ("attack 1S", "not a card"),
        ("attack 6\N{CYRILLIC CAPITAL LETTER ES}", "Cyrillic letter"),
        ("attack \N{CYRILLIC SMALL LETTER A}S", "Cyrillic letter"),
        ("attack 6", "not a card"),
        ("attack", "at least one card"),
        ("attack 6S 6s", "6S is there twice"),
        ("cover 6S", "two cards"),
        ("take 6S", "not a move"),
        ("", "not a move"),
    ],
)
def test_text_that_cannot_be_read_says_why(typed, cause):
    with pytest.raises(ValueError, match=cause):
        Move.parse(typed)


def test_moves_are_values():
    six, seven = Card.parse("6S"), Card.parse("7S")
    moves = [Attack([six]), Transfer([six]), Cover(six, seven), Take(), Pass()]
    assert len(set(moves)) == 5
    assert Attack([seven, six]) == Attack((six, seven))
    assert pickle.loads(pickle.dumps(moves)) == moves
    with pytest.raises(AttributeError):
        moves[0].cards = ()


def test_an_illegal_move_survives_a_trip_between_processes():
    error = IllegalMove(Reason.DOES_NOT_BEAT, Card.parse("8C"), Card.parse("10C"))
    assert str(pickle.loads(pickle.dumps(error))) == "8C does not beat 10C"


def test_cards_built_from_plain_integers_are_written_as_cards():
    six, ace = Card(6, 3), Card(14, 3)
    assert (str(ace), str(Attack([ace])), str(Cover(six, ace))) == (
        "AS",
        "attack AS",
        "cover 6S AS",
    )
    assert Cover(six, ace).card.rank is Attack([ace]).cards[0].rank is Rank.ACE


@pytest.mark.parametrize("junk", ["6S", None, 6, [], Card(15, 0)])
def test_a_move_holds_nothing_but_cards(junk):
    for build in (lambda: Attack([junk]), lambda: Cover(Card.parse("6S"), junk)):
        with pytest.raises(TypeError, match="is not a Card"):
            build()


def test_the_closed_set_holds_every_kind_of_move_and_a_stranger_is_never_played():
    kinds = {kind for kind in vars(durak).values() if isinstance(kind, type)}
    assert {kind for kind in kinds if issubclass(kind, Move)} == {Move, *get_args(AnyMove)}
    game, stranger = durak.Game.deal(durak.Rules()), type("Sulk", (Move,), {})()
    for judge in (game.play, game.view(game.to_move).objection):
        with pytest.raises(TypeError, match="is not a Move"):
            judge(stranger)
