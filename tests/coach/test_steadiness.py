import pytest

from durak import Record
from durak.coach.advice import PLAYOUTS
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from tools import ROOT


@pytest.mark.skipif(not COMPILED, reason="the plain kernel tries too few deals")
def test_a_chance_stays_put_between_two_covers_whatever_the_seed():
    """Few of the cards are unseen here, so a sampler must seek them out to change the deal."""
    game = Record.from_json((ROOT / "tests" / "faults" / "jumping-chance.json").read_text()).game()
    scores = []
    for _ in range(2):
        for seed in range(3):
            search = Search(game.view(game.to_move), seed)
            best = search.rate(search.candidates(), PLAYOUTS)[0]
            scores.append(best.score)
        game = game.play(best.move)
    assert max(scores) - min(scores) <= 0.05
