"""The kernel's numbers. The build makes each whole number here a constant for the C compiler."""

from bisect import bisect_left
from itertools import accumulate

# The kinds of move.
ATTACK, COVER, TRANSFER, TAKE, PASS, SHOW = range(6)

NOBODY = -1
NEVER = -1_000_000
"""A score below any that the weights can add up to."""

IDLE_LIMIT = 50
"""A run of this many idle bouts is a draw, as in the engine."""

# The solver's verdicts that are not wins, and the size of its table. See solver.py.
UNDECIDED, NO_WIN = 62, 63
TABLE_BITS = 18

# The layout of the policy's weights: a row for each stage of the game and each thing that a
# player may do, and in each row one small table for each feature.

STAGE_ENDS = (0, 2, 4, 8, 14)
"""The talon sizes at which the policy changes its weights. Stage 0 is an open ending."""
STAGE_OF_TALON = tuple(1 + bisect_left(STAGE_ENDS, talon) for talon in range(53))
STAGES = STAGE_OF_TALON[-1] + 1

ACTION_NAMES = ("leading", "covering", "throwing", "loading", "transferring", "taking")
ACTIONS = len(ACTION_NAMES)
LEADING, COVERING, THROWING, LOADING, TRANSFERRING, TAKING = range(ACTIONS)

FEATURE_SIZES = {
    "grade": 18,
    "twins": 12,
    "suit": 8,
    "loose": 6,
    "answer": 10,
    "own size": 9,
    "rival size": 9,
    "pile": 12,
    "own trumps": 4,
}
"""Rename a feature when its meaning changes, so that weights fitted before are refused."""

# Where each feature's table starts, and the length of the row.
GRADE, TWINS, SUIT, LOOSE, ANSWER, OWN_SIZE, RIVAL_SIZE, PILE, OWN_TRUMPS, ROW = accumulate(
    FEATURE_SIZES.values(), initial=0
)
WEIGHT_COUNT = STAGES * ACTIONS * ROW
