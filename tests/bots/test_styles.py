from itertools import islice
from random import Random

import pytest

from durak import Rules, create_bot
from durak.bots.styles import STYLES
from durak.text.characters import characters
from tests.helpers import dealt_again, exact_score
from tests.search.endings import small_endings
from tools.sample_games import positions, random_rules

STYLED = [each for each in characters().values() if each.style]


def choice(name, game):
    return create_bot(name, seed=1).choose(game.view(game.to_move))


def test_each_of_three_levels_has_five_characters_in_different_styles():
    pairs = sorted((each.level, each.style) for each in STYLED)
    assert pairs == sorted((level, name) for name in STYLES for level in STYLES[name][1])
    assert [level for level, _ in pairs] == ["counter"] * 5 + ["expert"] * 5 + ["tactician"] * 5


@pytest.mark.parametrize("character", STYLED, ids=lambda each: each.name)
def test_a_style_plays_legally_under_any_rules_and_never_peeks(character):
    rng = Random(character.name)
    for _ in range(6):
        for game in list(positions(random_rules(rng), rng))[:-1:13]:
            move = choice(character.name, game)
            assert game.view(game.to_move).objection(move) is None
            assert choice(character.name, dealt_again(game, game.to_move, rng)) == move


@pytest.mark.parametrize("name", [each.name for each in STYLED if each.level != "tactician"])
def test_a_style_keeps_a_won_ending(name):
    won = (game for game in small_endings(Rules(), 6, name) if exact_score(game, game.to_move) == 1)
    for game in islice(won, 10):
        assert exact_score(game.play(choice(name, game)), game.to_move) == 1
