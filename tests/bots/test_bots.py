from itertools import count, islice
from random import Random

import pytest
from hypothesis import given, settings

from durak import Cover, Rules, create_bot
from durak.bots.levels import BUILT_IN
from durak.search.kernel import COMPILED
from tests.helpers import (
    any_games,
    dealt,
    dealt_again,
    ending,
    exact_score,
    long_bout,
    play,
    refusal,
)
from tests.search.endings import small_endings
from tools.sample_games import positions, random_rules

QUICK_MASTER = "master:200" if COMPILED else "master:16"
QUICK_BOTS = [name.replace("master", QUICK_MASTER) for name in BUILT_IN]


def choice(name, game):
    return str(create_bot(name, seed=1).choose(game.view(game.to_move)))


@pytest.mark.parametrize("name", QUICK_BOTS)
@settings(max_examples=24)
@given(any_games)
def test_a_bot_plays_legally_and_the_unseen_cards_do_not_change_its_move(name, states):
    for game in states[:-1:17]:
        move = choice(name, game)
        assert play(game, move) != game
        assert choice(name, dealt_again(game, game.to_move, Random(0))) == move


@pytest.mark.parametrize("name", ["counter", QUICK_MASTER])
def test_a_searching_bot_does_not_depend_on_the_views_it_saw_before(name):
    bot = create_bot(name, seed=1)
    for game in list(positions(Rules(), Random(2)))[:-1:6]:
        assert str(bot.choose(game.view(game.to_move))) == choice(name, game)


@pytest.mark.parametrize("name", ["counter", "expert", "master"])
def test_a_won_ending_stays_won(name):
    won = list(islice((g for g in small_endings(Rules(), 8) if exact_score(g, g.to_move) == 1), 30))
    for game in won:
        assert exact_score(play(game, choice(name, game)), game.to_move) == 1


def test_master_answers_when_its_time_is_up_however_large_its_budget():
    view = dealt("", "").view(0)
    assert create_bot("master:1000000000").choose_before(view, lambda: True) in view.legal_moves


@pytest.mark.parametrize("name", QUICK_BOTS)
def test_a_bot_plays_legally_with_more_matches_than_one_move_may_play(name):
    for game in (long_bout(2), play(long_bout(4), "attack 2D", "take")):
        assert refusal(game, choice(name, game)) is None


def test_random_makes_every_legal_move():
    game, bot = dealt("6C 6D", ""), create_bot("random", 0)
    assert {bot.choose(game.view(0)) for _ in range(300)} == set(game.legal_moves())


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (dealt("6H 7S 7D 8C 8D 8S", ""), "attack 7D"),
        (play(dealt("6C 6D", "6H 9C 7C"), "attack 6C 6D"), "cover 6C 7C"),
        (play(dealt("6C 6D", "7C 8C 9C 10C JC QC"), "attack 6C 6D"), "cover 6C 7C"),
        (play(dealt("6C 6D", "7D 8D 9D 10D JD QD"), "attack 6C 6D"), "take"),
        (play(dealt("6C 6H 7D 6S", "7C"), "attack 6C", "cover 6C 7C"), "attack 6S 7D"),
        (play(dealt("6C 6H", "7C"), "attack 6C", "cover 6C 7C"), "pass"),
        (play(ending("6C 6H 7D 7H", "7C 9C 9D"), "attack 6C", "cover 6C 7C"), "attack 6H 7D"),
        (play(ending("6C 9C 9D", "6D 7S", transfer=True), "attack 6C"), "take"),
        (play(ending("7S 9C", "6H 6S", spades_by_spades=True), "attack 7S"), "take"),
        (long_bout(10), "attack 2D 2S 3S 4S 5S 6S"),
    ],
)
def test_greedy_plays_as_specified(game, move):
    assert choice("greedy", game) == move


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (dealt("6H 7C 8D 8S JC QD", ""), "attack 8D 8S"),
        (ending("6C 6H", "7C 7D"), "attack 6C 6H"),
        (play(dealt("6C 6D", "7C 8C 9C 10C JC QC"), "attack 6C 6D"), "take"),
        (play(dealt("6C", "KH 7D 8D 9D 10D JD"), "attack 6C"), "take"),
        (play(ending("6C 9S", "KH 7D"), "attack 6C"), "cover 6C KH"),
        (play(dealt("6C 6D", "8C 7D 8D"), "attack 6C 6D", "cover 6C 8C"), "cover 6D 8D"),
        (play(dealt("6C 6H", "7C"), "attack 6C", "cover 6C 7C"), "pass"),
        (play(ending("6C 6H 9S", "7D 8D"), "attack 6C", "take"), "pass"),
        (play(ending("6C 9C 9D", "6D 7C", transfer=True), "attack 6C"), "transfer 6D"),
        (play(dealt("6C QH", "QC", "", "", "", "AH"), "attack 6C", "cover 6C QC"), "pass"),
        (play(dealt("6C 7H", "7C", "", "", "", "AH"), "attack 6C", "cover 6C 7C"), "attack 7H"),
        (play(ending("6C QH 7S 8S", "QC 9D", "9S"), "attack 6C", "cover 6C QC"), "attack QH"),
        (play(dealt("6C", "9C 10C 10D 6D 7D 8D"), "attack 6C"), "cover 6C 10C"),
        (play(dealt("6C", "AC 6H 7D 8D 9D 10D"), "attack 6C"), "cover 6C AC"),
        (ending("7C AS", "8C 9D"), "attack AS"),
        (play(ending("6C 7S 9D", "7C 6H 8D"), "attack 6C"), "cover 6C 7C"),
        (play(ending("6C 7H 9D", "7C QC 8D"), "attack 6C"), "cover 6C QC"),
    ],
    ids=[
        "sheds a pair",
        "goes out when it can",
        "starts no hopeless defence",
        "takes rather than spend a high trump early",
        "spends it late",
        "covers with a rank on the table",
        "throws in no trump early",
        "gives no trump to one who takes",
        "transfers",
        "keeps a high trump though six players have no talon",
        "throws in a low one there",
        "throws in a high one near the end",
        "covers with a rank of which it holds more",
        "spends no trump where a plain card will do",
        "leads what cannot be beaten, to go out next",
        "lets in a card that it can beat",
        "lets in none that it cannot",
    ],
)
def test_tactician(game, move):
    assert choice("tactician", game) == move


@pytest.mark.parametrize(
    ("game", "move"),
    [
        (dealt("6H 7C 7D 8S JC QD", ""), "attack 7C"),
        (play(dealt("6C 6D", "7C 8C 9C 10C JC QC"), "attack 6C 6D"), "cover 6C 7C"),
        (play(dealt("6C", "QH 7D 8D 9D 10D JD"), "attack 6C"), "take"),
        (play(ending("6C 9S", "QH 7D"), "attack 6C"), "cover 6C QH"),
        (play(dealt("6C 6D 6S", "7C"), "attack 6C", "cover 6C 7C"), "attack 6D"),
        (play(dealt("6C JD", "JC"), "attack 6C", "cover 6C JC"), "pass"),
        (play(dealt("6C 6D", ""), "attack 6C", "take"), "pass"),
        (play(ending("6C 6H 6S", "7D 8D 9D"), "attack 6C", "take"), "attack 6H 6S"),
        (play(ending("6C 9C 9D", "6D 7C", transfer=True), "attack 6C"), "cover 6C 7C"),
        (play(ending("6C 9C 9D", "6D 7H", transfer=True), "attack 6C"), "transfer 6D"),
    ],
    ids=[
        "leads one card of a pair",
        "starts a hopeless defence",
        "clings to a high trump",
        "spends it at the end",
        "throws in one small card",
        "keeps a court card",
        "adds nothing after a take",
        "goes out when it can",
        "overlooks a transfer",
        "transfers to save a trump",
    ],
)
def test_novice(game, move):
    assert choice("novice", game) == move


def test_counter_starts_no_defence_that_it_cannot_finish():
    assert choice("counter", play(dealt("6C 6D", "6H 7S 8S 9S 10S JS"), "attack 6C 6D")) == "take"


def defence(name, game):
    """The bot's moves until no card is open, or it gives up."""
    bot, seat, moves = create_bot(name, seed=1), game.to_move, []
    while game.to_move == seat and game.bout.open_cards:
        moves.append(bot.choose(game.view(seat)))
        game = game.play(moves[-1])
    return moves


@pytest.mark.parametrize("name", ["tactician", "counter", "expert", QUICK_MASTER, "Pavel", "Vera"])
def test_from_normal_up_a_bot_that_covers_one_card_covers_them_all(name):
    rng = Random(name)
    states = (game for _ in count() for game in positions(random_rules(rng), rng))
    attacks = (game for game in states if game.to_move == game.bout.roles.defender)
    begun = 0
    for game in (game for game in attacks if len(game.bout.open_cards) > 1):
        if isinstance(game.history[-1].move, Cover):
            continue
        first, *rest = defence(name, game)
        assert all(isinstance(move, Cover) for move in rest)
        if (begun := begun + isinstance(first, Cover)) == (40 if name == QUICK_MASTER else 150):
            break


@pytest.mark.parametrize("name", ["counter", "expert", "master"])
def test_a_cover_that_wins_only_by_a_take_after_it_is_not_played(name):
    game = play(ending("10C JC JH KS", "10H QH KD"), "attack JC JH")
    assert exact_score(play(game, "cover JH QH"), 1) == 1
    assert exact_score(play(game, "cover JH QH", "cover JC 10H"), 1) == 0
    assert choice(name, game) == "take"
    assert choice(name, play(game, "cover JH QH")) == "take"
