"""The kernel's numbers. The build makes each whole number here a constant for the C compiler."""

from bisect import bisect_left
from itertools import accumulate

# The kinds of move.
ATTACK, COVER, TRANSFER, TAKE, PASS, SHOW = range(6)

NOBODY = -1
NEVER = -1_000_000
"""A score below any that the actor can give."""

IDLE_LIMIT = 50
"""A run of this many idle bouts is a draw, as in the engine."""

BLANK, MOST_BLANKS = 52, 12
"""In a proof, the bits of a hand from this one up are blanks: cards that could be any unseen."""

# The solver's verdicts that are not wins, and the size of its table. See solver.py.
UNDECIDED, NO_WIN = 62, 63
TABLE_BITS = 18

# The playouts' tree. A node is a row of words: for each thing that it keeps, one for each branch.
TREE_BITS, BRANCHES = 14, 4
KEY, TRIES, TOTAL, SCORE, PRIOR, MOVE, NODE_SIZE = range(0, 7 * BRANCHES, BRANCHES)
LONGEST_PATH = 128
"""The tree learns from this many of a playout's choices."""

# The layout of the networks. Both have the same shape, which layers.py describes.

WIDE, NARROW = 128, 64
UNIT = 256
"""The whole number that stands for a weight of 1."""
POINTS = 10
"""The actor's output for a move that is better by a whole game."""

PHASE_ENDS = (0, 4, 12)
PHASE_OF_TALON = tuple(bisect_left(PHASE_ENDS, talon) for talon in range(53))

LEADING, COVERING, THROWING, LOADING, TRANSFERRING, TAKING, STOPPING, SPARING, SHOWING = range(9)
"""What a move does. Loading is throwing in after a take, and sparing is passing after one.
Stopping is passing after a cover."""

INPUT_SIZES = {
    "nothing": 1,
    "card's worth": 2 * 4 * 72,
    "card's suit": 2 * 2 * 216,
    "card's rank": 2 * 2 * 216,
    "suit's order": 2 * 2 * 64,
    "unseen card": 4 * 18,
    "unseen courts": 4 * 9,
    "card in the heap": 2 * 18,
    "open card": 4 * 18,
    "cheapest cover": 4 * 19,
    "talon": 4 * 26,
    "sizes": 2 * 2 * 11 * 11,
    "trumps": 4 * 5 * 5,
    "room": 4 * 7 * 6,
    "matching": 4 * 2 * 4 * 3,
    "last trump": 4 * 3 * 9,
    "talon after": 4 * 8,
    "rule": 9,
    # Only under the house rule that each is for.
    "room by hand": 4 * 13,
    "no draws": 4 * 2 * 5 * 5,
    "guarded card": 2 * 2 * 9 * 2,
    "guarded counts": 2 * 5 * 5,
    "guarded open card": 4 * 9,
    # Only while more than two players are in.
    "crowd": 4 * 4 * 6,
    "own card's stage": 4 * 72,
    "own card's echo": 4 * 48,
    "own card's neighbours": 2 * 36,
    "seat's card": 8 * 18 * 2,
    "seat's size": 8 * 3 * 2 * 9,
    "seat's trumps": 8 * 4 * 5,
    "seat's ranks": 8 * 6 * 2,
    "seat's threats": 8 * 4 * 4,
    "seat's matches": 4 * 2 * 4 * 2 * 2,
}
"""What describes a position. Rename an input when its meaning changes."""
(
    NOTHING,
    CARD_WORTH,
    CARD_SUIT,
    CARD_RANK,
    SUIT_ORDER,
    UNSEEN_CARD,
    UNSEEN_COURTS,
    HEAP_CARD,
    OPEN_CARD,
    CHEAPEST_COVER,
    TALON,
    SIZES,
    TRUMPS,
    ROOM,
    MATCHING,
    LAST_TRUMP,
    TALON_AFTER,
    RULE,
    ROOM_BY_HAND,
    NO_DRAWS,
    GUARDED_CARD,
    GUARDED_COUNTS,
    GUARDED_OPEN,
    CROWD,
    OWN_STAGE,
    OWN_ECHO,
    OWN_NEIGHBOURS,
    SEAT_CARD,
    SEAT_SIZE,
    SEAT_TRUMPS,
    SEAT_RANKS,
    SEAT_THREATS,
    SEAT_MATCHES,
    INPUTS,
) = accumulate(INPUT_SIZES.values(), initial=0)

QUESTION_SIZES = {
    "seat": 6 * 6,
    "action": 9 * 4 * 4,
    "cards left": 9 * 2 * 8,
    "cover": 4 * 3 * 2 * 2,
    "played worth": 5 * 4 * 72,
    "played suit": 5 * 2 * 216,
    "played rank": 5 * 216,
    "suit left": 5 * 4 * 2 * 4,
    "played guarded": 5 * 2 * 9 * 2,
    # Only while more than two players are in.
    "asked size": 4 * 3 * 2 * 9,
    "asked turn": 4 * 6 * 2,
    "asked card": 4 * 18 * 2,
    "action's stage": 9 * 4 * 2 * 5,
    "action's target": 9 * 4 * 7,
    "played stage": 5 * 4 * 18,
    "played echo": 5 * 48,
    "played neighbours": 5 * 36,
}
"""What describes the seat that the critic is asked about, or the move that the actor is."""
(
    SEAT,
    ACTION,
    CARDS_LEFT,
    COVER_KIND,
    PLAYED_WORTH,
    PLAYED_SUIT,
    PLAYED_RANK,
    SUIT_LEFT,
    PLAYED_GUARDED,
    ASKED_SIZE,
    ASKED_TURN,
    ASKED_CARD,
    ACTION_STAGE,
    ACTION_TARGET,
    PLAYED_STAGE,
    PLAYED_ECHO,
    PLAYED_NEIGHBOURS,
    QUESTIONS,
) = accumulate(QUESTION_SIZES.values(), initial=0)

# Where each layer's weights start, and how many there are in all.
WIDE_LAYER, NARROW_LAYER, QUESTION_LAYER, LAST_LAYER, NETWORK_SIZE = accumulate(
    (INPUTS * WIDE, NARROW * WIDE, QUESTIONS * NARROW, NARROW), initial=0
)

MOST_FEATURES = 448
MOST_CHOICES = 96
LONGEST_LESSON = 512
"""A game of self-play with more choices than this teaches nothing."""
NODES_A_CHOICE = 10
"""How many of the solver's nodes take as long as one use of a network."""
