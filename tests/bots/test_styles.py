from functools import cache
from itertools import islice, starmap
from random import Random

import pytest

from durak import Attack, Pass, Rank, Rules, Take, create_bot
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
    for _ in range(4):
        for game in list(positions(random_rules(rng), rng))[:-1:13]:
            move = choice(character.name, game)
            assert game.view(game.to_move).objection(move) is None
            assert choice(character.name, dealt_again(game, game.to_move, rng)) == move


@pytest.mark.parametrize("name", [each.name for each in STYLED if each.level != "tactician"])
def test_a_style_keeps_a_won_ending(name):
    won = (game for game in small_endings(Rules(), 6, name) if exact_score(game, game.to_move) == 1)
    for game in islice(won, 10):
        assert exact_score(game.play(choice(name, game)), game.to_move) == 1


HABITS = {
    "hoards-trumps": lambda view, move: -sum(card.suit == view.trumps for card in move.played),
    "piles-on": lambda view, move: bool(view.table) and isinstance(move, Attack) * len(move.played),
    "hates-taking": lambda view, move: -isinstance(move, Take),
    "keeps-court-cards": lambda view, move: isinstance(move, Pass),
    "collects-sets": lambda view, move: not view.table and len(move.played) > 1,
    "leads-high": lambda view, move: not view.table and move.played[0].rank >= Rank.JACK,
}
"""What each style does more of, as its characters' introductions say."""


@cache
def early_choices(name):
    bot, rng = create_bot(name, seed=1), Random(1)
    games = (game for _ in range(5) for game in positions(Rules(), rng, 0.1) if game.talon)
    views = (game.view(game.to_move) for game in games)
    return [(view, bot.choose(view)) for view in views if view.has_choice]


@pytest.mark.parametrize("character", STYLED, ids=lambda each: each.name)
def test_a_character_shows_their_habit_more_than_the_plain_level(character):
    habit = HABITS[character.style]
    own, plain = (sum(starmap(habit, early_choices(n))) for n in (character.name, character.level))
    assert own > plain
