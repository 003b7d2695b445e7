from random import Random

import pytest
from hypothesis import given

from durak import Rules
from durak.play.chatter import GAMES_BEFORE_REPEATING, Chatter, moments
from tests.helpers import any_games, dealt_again, ending, play
from tools.sample_games import positions

SIX_COVERED = (
    "attack 6C 6D 6S, cover 6C 7C, cover 6D 7D, cover 6S 7S, attack 7H, cover 7H 8H, "
    "attack 8C 8D, cover 8C 9C, cover 8D 9D"
)


@pytest.mark.parametrize(
    ("hands", "moves", "seat", "expected"),
    [
        (["6C 6D 6S 7H 8C 8D AS", "7C 7D 7S 8H 9C 9D AC"], SIX_COVERED, 0, [(1, "held")]),
        (["6C 6D 6S 7H 8C 8D AS", "7C 7D 7S 8H 9C 9D AC"], SIX_COVERED, 1, [(0, "praise")]),
        (
            ["6C", "7D 8D"],
            "attack 6C, take",
            0,
            [(0, "gave_epaulettes"), (1, "wore_epaulettes"), (0, "out"), (1, "fool")],
        ),
        (["6C", "7C"], "attack 6C, cover 6C 7C", 0, [(1, "draw")]),
        (["6C 9S", "7C 9D"], "attack 6C, cover 6C 7C, pass", 0, []),
    ],
)
def test_the_moments(hands, moves, seat, expected):
    assert list(moments(play(ending(*hands), *moves.split(", ")).view(seat))) == expected


@given(any_games)
def test_a_moment_rests_on_public_facts_alone(states):
    for game in [game for game in states if not game.bout.table][::4]:
        other = dealt_again(game, 0, Random(0))
        facts = [
            {fact for fact in moments(view) if fact[1] not in ("held", "praise", "draw")}
            for view in (game.view(0), other.view(1))
        ]
        assert facts[0] == facts[1]


def test_remarks_are_few_and_seldom_repeat():
    chatter, said = Chatter(Random(0)), []
    for number in range(GAMES_BEFORE_REPEATING):
        between_bouts = (g for g in positions(Rules(3), Random(number)) if not g.bout.table)
        remarks = [chatter.remark(g.view(0), ["You", "Vera", "Sam"], number) for g in between_bouts]
        said += filter(None, remarks)
    assert 4 <= len(said) == len(set(said)) <= 2 * GAMES_BEFORE_REPEATING
    assert {remark.seat for remark in said} == {1}
