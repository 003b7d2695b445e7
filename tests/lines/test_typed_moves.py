from random import Random

import pytest
from hypothesis import given

from durak.engine import Problem
from durak.lines.typed_moves import meanings, words_of
from durak.play.commands import Refused
from durak.text import set_language
from durak.text.spoken import spoken
from durak.text.words import move_name
from tests.helpers import ending, games, play

LEAD = ending("7C 7S 10H QS AC", "8C 9C 9D 7H KS")
DEFENCE = play(ending("7C 7S 6D", "8C 9H 7H KS", transfer=True), "attack 7C")


def read(line, game):
    return [str(move) for move in meanings(words_of(line), game.view(game.to_move))]


@pytest.mark.parametrize(
    ("line", "move"),
    [
        *((line, "attack 7C") for line in ("7c", "7 C", "7♣", "7♣\ufe0f", " Seven of Clubs. ")),
        *((line, "attack 7C") for line in ("7 треф", "СЕМЁРКА ТРЕФ", "семерка крестей", "7т")),
        *((line, "attack 7C") for line in ("attack 7C", "0 attack 7C", "хожу с семёрки треф")),
        *((line, "attack 7C 7S") for line in ("7s,7c", "7c7s", "sevens of clubs and spades")),
        ("10h", "attack 10H"),
        ("qs", "attack QS"),
        ("дп", "attack QS"),
        ("тт", "attack AC"),
        ("т треф", "attack AC"),
    ],
)
def test_cards_are_read_as_people_type_them(line, move):
    assert read(line, LEAD) == [move]


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        *(
            (line, ["cover 7C 8C"])
            for line in ("8c", "7c 8c", "8c 7c", "cover 8c", "бью 7т 8т", "8c on 7c")
        ),
        ("7h", ["cover 7C 7H", "transfer 7H"]),
        ("transfer 7h", ["transfer 7H"]),
        ("Беру", ["take"]),
        ("I take them", ["take"]),
    ],
)
def test_a_defenders_cards_mean_every_legal_move_that_they_could(line, moves):
    assert read(line, DEFENCE) == moves


@pytest.mark.parametrize(
    ("line", "game", "why"),
    [
        ("7c qs", LEAD, "A lead is of one rank"),
        ("6d", LEAD, "You do not hold 6♦"),
        ("7c 7c", LEAD, "twice"),
        ("take", LEAD, "The leader must play a card"),
        ("seven", LEAD, "needs its suit"),
        ("7x", LEAD, "'x' is no card"),
        ("th", LEAD, "'th' is no card"),
        ("attack", LEAD, "not a move"),
        ("take 7c", DEFENCE, "not a move"),
        ("ks", DEFENCE, "K♠ does not beat 7♣"),
        ("cover 8c 7c", DEFENCE, "to be covered first"),
        ("cover 8c 9h 7h", DEFENCE, "one card at a time"),
        ("show 7h", DEFENCE, "must be played, not shown"),
    ],
)
def test_anything_else_is_refused_with_the_cause(line, game, why):
    with pytest.raises((Refused, Problem), match=why):
        read(line, game)


@given(games)
def test_a_move_can_be_typed_as_a_record_writes_it_or_as_it_is_spoken(states):
    rng = Random(0)
    for game in states[:-1:4]:
        view = game.view(game.to_move)
        move = rng.choice(view.legal_moves)
        assert read(f"{view.seat} {move}", game) == [str(move)]
        for language in ("ru", "en"):
            set_language(language)
            assert read(spoken(move_name(move, view)), game) == [str(move)]
