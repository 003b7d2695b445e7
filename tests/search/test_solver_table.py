"""A verdict recalled for the wrong position would be a false proof. These use the plain classes."""

import pytest

from durak import Game, Rules
from durak.search.encoding import NUMBER
from durak.search.kernel.pack import Pack
from durak.search.kernel.position import BitPosition
from durak.search.kernel.solver import Solver
from tests.helpers import play
from tests.search.test_kernel import replayed

ANY_CARD = 1 << 51
CHANGES = {
    "position": {
        **dict.fromkeys(("turn", "leader", "defender", "opener", "active", "waiting", "room"), 2),
        **dict.fromkeys(("taken", "may_transfer", "may_show", "must_cover"), True),
        **dict.fromkeys(("table", "open", "discarded", "seen"), ANY_CARD),
        "drawn": 1,
    },
    "solver": {"player": 2, "helpers": 4, "unseen": ANY_CARD},
}


@pytest.mark.parametrize(("owner", "field"), [(o, f) for o in CHANGES for f in CHANGES[o]])
def test_the_key_changes_with_everything_that_a_verdict_depends_on(owner, field):
    rules = Rules(3, transfer=True, transfer_by_showing=True)
    hands = ["6C 7C 8C 9C 10C JC", "6D 7D 8D 9D 10D JD", "6S 7S 8S 9S 10S JS"]
    game = play(Game.from_position(rules, hands, leader=0, talon="QS KS 6H"), "attack 6C")
    position, solver = replayed(game, Pack, BitPosition), Solver(None)
    position.discarded = position.seen = 0
    position.may_transfer = True
    solver.assume(0, ANY_CARD | 1 << NUMBER[game.talon[0]])
    solver._pose(position, 0, 5)
    key, changed = solver._key(position), {"position": position, "solver": solver}[owner]
    setattr(changed, field, getattr(changed, field) ^ CHANGES[owner][field])
    assert solver._key(position) != key
