from itertools import islice
from random import Random

import pytest

from durak import Rules
from durak.background import never
from durak.search.encoding import encode
from durak.search.ending import Ending
from durak.search.kernel import COMPILED, Playouts
from durak.search.kernel.pack import Pack
from durak.search.kernel.position import BitPosition
from durak.search.kernel.tree import Tree
from durak.search.monte_carlo import Search
from tests.helpers import dealt_again
from tests.search.endings import small_endings
from tests.search.test_kernel import replayed
from tools.sample_games import positions


@pytest.mark.skipif(not COMPILED, reason="it takes many playouts")
def test_playouts_learn_the_exact_score_of_moves_that_the_actor_misplays():
    misplayed = learnt = 0
    for game in islice(small_endings(Rules(), 9), 300):
        search = Search(game.view(game.to_move), 0)
        for move, exact in Ending(search, 10**7).scores(search.sensible).items():
            playouts = Playouts(search.sampler(0), search.actor, search.critic, 0, 999, 10**6)
            if playouts.run([encode(move)], 1, never) != [exact]:
                misplayed += 1
                playouts.run([encode(move)], 2000, never)
                learnt += abs(playouts.run([encode(move)], 200, never)[0] - exact) < 0.1
    assert misplayed >= 20 and learnt >= 0.8 * misplayed


def test_a_node_tells_choices_apart_but_not_deals_that_look_the_same_to_the_mover():
    tree, keys = Tree(None), []
    for game in list(positions(Rules(4), Random(1)))[:-1]:
        deals = game, dealt_again(game, game.to_move, Random(0))
        key, other = (tree._key(replayed(deal, Pack, BitPosition)) for deal in deals)
        assert key == other
        keys.append(key)
    assert len(set(keys)) == len(keys)
