import pytest

from durak import Record
from durak.coach.advice import PLAYOUTS, advise
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from tools import ROOT


def mid_defence():
    return Record.from_json((ROOT / "tests" / "faults" / "jumping-chance.json").read_text()).game()


def test_a_defence_keeps_its_chance_while_the_player_follows_it_however_rough_the_search():
    game = mid_defence()
    for playouts in (10, 20, 30):
        best = advise(game.view(game.to_move), playouts=playouts).best
        later = advise(game.play(best.move).view(game.to_move), playouts=playouts)
        assert later.begun and later.best.chance == best.chance


@pytest.mark.skipif(not COMPILED, reason="the plain kernel tries too few deals")
def test_two_covers_of_one_defence_get_much_the_same_score_whatever_the_seed():
    """Few of the cards are unseen here, so a sampler must seek them out to change the deal."""
    game, scores = mid_defence(), []
    for _ in range(2):
        for seed in range(3):
            search = Search(game.view(game.to_move), seed)
            best = search.rate(search.candidates(), PLAYOUTS)[0]
            scores.append(best.score)
        game = game.play(best.move)
    assert max(scores) - min(scores) <= 0.05
