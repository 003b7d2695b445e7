import pytest

from durak import create_bot
from durak.bots.levels import LEVELS
from tests.helpers import dealt, ending, exact_score, play

SHOWING = {"transfer": True, "transfer_by_showing": True}
TRANSFERRING_LEVELS = [name for name in LEVELS if name != "greedy"]


def choice(name, game):
    return str(create_bot(name, seed=1).choose(game.view(game.to_move)))


@pytest.mark.parametrize("name", TRANSFERRING_LEVELS)
def test_a_bot_shows_the_trump_when_nothing_else_wins(name):
    game = play(ending("7C 9D", "7H 8D", **SHOWING), "attack 7C")
    assert [str(m) for m in game.legal_moves() if exact_score(game.play(m), 1) == 1] == ["show 7H"]
    assert choice(name, game) == "show 7H"


@pytest.mark.parametrize("name", TRANSFERRING_LEVELS)
def test_a_bot_goes_out_with_its_last_trump_rather_than_show_it(name):
    game = play(ending("7C 8D 9D", "7H", "6S 9S 10S", **SHOWING), "attack 7C")
    assert choice(name, game) in ("transfer 7H", "cover 7C 7H")


@pytest.mark.parametrize("name", ["novice", "tactician", "counter", "expert"])
def test_a_bot_shows_a_high_trump_rather_than_spend_it(name):
    game = dealt("KC", "KH 6D 7D 8D 9S 10S", transfer_in_first_bout=True, **SHOWING)
    assert choice(name, play(game, "attack KC")) == "show KH"


def test_tactician_sheds_a_plain_card_rather_than_show():
    game = play(ending("7C 8D 9D", "7H 7S 9S", **SHOWING), "attack 7C")
    assert choice("tactician", game) == "transfer 7S"
