"""How much work each search may do. The plain kernel is over 100 times slower, and gets less."""

from typing import NamedTuple

from durak.search.kernel import COMPILED


class Budgets(NamedTuple):
    """The defaults are the compiled kernel's. They count work, so a seed always gives one move."""

    playouts: int = 3_000
    """For one of `master`'s moves."""
    depth: int = 8
    """The choices that the actor makes in a playout, before the critic waits for a bout to end."""
    multiplayer_depth: int = 24
    """With more than two players a bout has more choices, and the critic is less sure."""
    clues: int = 100
    """How many of the others' latest moves weigh on the sampled deals."""
    swaps_a_deal: int = 4
    """How many swaps of two cards make the next sampled deal, when a bot chooses a move."""
    swaps_for_a_chance: int = 16
    """The same when the coach estimates a chance, which needs deals that differ more."""
    forecast_deals: int = 200
    """The deals on which the coach counts what follows a move."""
    forecast_swaps: int = 12

    nodes: int = 1_500_000
    """For the solver, when `master` or the coach meets an open ending."""
    counter_nodes: int = 200_000
    """The same for `counter` and `expert`."""
    small_nodes: int = 1_500_000
    """Everyone gets at least this many for a small ending."""
    exact_nodes: int = 200_000_000
    """`master` and the coach get this many for a small ending with no transfers."""
    long_shot_nodes: int = 10_000
    """For a proof of safety in a larger position that is not open."""
    nodes_a_playout: int = 200
    solver_depth: int = 1_000
    """The longest line followed. Only cards sent round and round by transfers make a longer one."""

    nodes_a_slice: int = 100_000
    """The work between two looks at the clock: about a fiftieth of a second."""
    swaps_a_slice: int = 500


PLAIN = Budgets(
    playouts=360,
    depth=4,
    multiplayer_depth=4,
    clues=3,
    swaps_a_deal=2,
    swaps_for_a_chance=8,
    forecast_deals=20,
    forecast_swaps=6,
    nodes=20_000,
    counter_nodes=2_000,
    small_nodes=75_000,
    exact_nodes=75_000,
    long_shot_nodes=300,
    nodes_a_playout=0,
    solver_depth=100,
    nodes_a_slice=600,
    swaps_a_slice=10,
)
BUDGETS = Budgets() if COMPILED else PLAIN
