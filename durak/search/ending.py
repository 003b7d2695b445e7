"""What can be proved about a player's moves near the end of a game.

In an open ending each move has an exact score. Anywhere else only a win is sought: a move after
which the player is safe, whatever the hidden cards are and whatever the others do.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from durak.engine import HAND_SIZE, AnyMove, Cover, Memory, Played, Take, View
from durak.search.budgets import BUDGETS
from durak.search.encoding import card_set, decode, encode
from durak.search.heuristics import has_begun_to_cover, other_throw_ins
from durak.search.kernel import BitPosition, Solver
from durak.search.kernel.constants import IDLE_LIMIT, MOST_BLANKS, NO_WIN, NOBODY, UNDECIDED
from durak.search.knowledge import informed_partners, is_open_ending
from durak.search.monte_carlo import Search
from durak.search.natural import more_natural

WIN, DRAW, LOSS = 1.0, 0.5, 0.0
SMALL_CARDS = 13
"""An ending with at most this many cards in hand is small."""
LOOK_AHEADS = (2, 5, 8, 12, IDLE_LIMIT)
"""Where cards can circulate, first seek a win within so many idle bouts (with no discard)."""
SHARES = (1 / 256, 1 / 32, 1 / 4, 1)
"""Where cards can circulate, the share of the budget for one question, in each pass."""
PATIENCE = 2
"""After this many idle bouts, the first win found is played, and not the most natural one."""


def full_budget(view: View) -> int:
    """The solver's nodes for `master` and the coach. 0 while the talon is too long for a proof."""
    is_small = _is_small(view)
    if is_open_ending(view):
        return BUDGETS.exact_nodes if is_small and not _can_go_round(view) else BUDGETS.nodes
    if view.talon_size > HAND_SIZE:
        return 0
    if is_small and Memory.of(view).knows_every_hand:
        return BUDGETS.small_nodes
    return BUDGETS.long_shot_nodes


def moves_to_choose_from(search: Search, nodes: int) -> list[AnyMove]:
    """A bot's candidates, less those that the solver proves worse within so many nodes.

    A bot decides a whole defence at once: it covers a card only if it means to cover the rest.
    """
    view, moves = search.view, search.candidates()
    if has_begun_to_cover(view):
        covers = [move for move in moves if move != Take()] or moves
        if search.is_open_ending and _is_small(view):
            # The bot's own first cover was exact here. Another player's may have to be given up.
            proved = Ending(search, nodes, finishes_defences=True).best_moves(moves)
            return [move for move in proved if move in covers] or proved
        moves = covers
    if nodes and len(moves) > 1:
        return Ending(search, nodes, finishes_defences=True).best_moves(moves)
    return moves


def _is_small(view: View) -> bool:
    return sum(view.hand_sizes) <= SMALL_CARDS


def _can_go_round(view: View) -> bool:
    """Whether cards can pass from hand to hand, and back, with none discarded."""
    return view.rules.transfer or len(view.active) > 2


class Effort(NamedTuple):
    """The solver's limits for one question: the idle bouts to look through, and the nodes."""

    horizon: int
    nodes: int


class Ending:
    """The proofs for one view, within a budget of nodes."""

    def __init__(self, search: Search, nodes: int, *, finishes_defences: bool = False) -> None:
        """With `finishes_defences`, a cover is judged as a promise to cover every open card."""
        self._finishes_defences = finishes_defences
        view, memory = search.view, Memory.of(search.view)
        self._search = search
        self._seat = view.seat
        self._rival = next(s for s in view.active if not view.rules.same_side(s, view.seat))
        self.nodes = nodes if max(memory.unseen_in_hand) <= MOST_BLANKS else 0
        """How many are left."""
        if search.is_open_ending and _is_small(view):
            self.nodes = max(nodes, BUDGETS.small_nodes)
        helping = view.active if search.is_open_ending else informed_partners(view)
        self._unseen = card_set(memory.unseen)
        self._solver = Solver(search.actor)
        self._solver.assume(sum(1 << seat for seat in helping), self._unseen)
        self._position = BitPosition(search.position.pack, BUDGETS.solver_depth)
        self._proved: dict[tuple[AnyMove, int], bool] = {}
        """Whether a player can force a win after a move, where that is known."""

    def best_moves(self, moves: Sequence[AnyMove]) -> list[AnyMove]:
        """The most natural win, or else the moves that are not known to do worse than others.

        In a small ending the win may be a throw-in that is not among the moves.
        """
        view = self._search.view
        others = other_throw_ins(view, moves) if _is_small(view) else []
        for effort in self._efforts():
            for move in (*moves, *others):
                if self._wins(self._seat, move, effort):
                    return [self._natural_win(move, moves, effort)]
            for move in moves:
                self._wins(self._rival, move, effort)
        loses = {move: self._proved.get((move, self._rival)) for move in moves}
        safe = [move for move in moves if loses[move] is False]
        return safe or [move for move in moves if loses[move] is None] or list(moves)

    def scores(self, moves: Sequence[AnyMove]) -> dict[AnyMove, float]:
        """The exact score of each move for which one was proved."""
        scores = {}
        for effort in self._efforts():
            for move in moves:
                if (score := self._score(move, effort)) is not None:
                    scores[move] = score
        return scores

    def line(self, move: AnyMove) -> tuple[Played, ...]:
        """Best play to the end of an open ending, from this move on. Nothing, if not proved."""
        line = tuple(self._best_play(move))
        return line if line and self._position.turn == NOBODY else ()

    def defence(self, cover: Cover) -> list[AnyMove]:
        """The cover, and the moves that keep its proved score until no card is left open."""
        view = self._search.view
        steps = islice(self._best_play(cover), len(view.open_cards))
        return [step.move for step in takewhile(lambda step: step.seat == view.seat, steps)]

    def _best_play(self, move: AnyMove) -> Iterator[Played]:
        """Yield best play until a proof fails. A side that is lost plays the actor's moves."""
        score = self.scores([move]).get(move)
        if score is None:
            return
        self._play(move)
        yield Played(self._seat, move)
        position, rules = self._position, self._search.view.rules
        while (mover := position.turn) != NOBODY:
            is_ours = rules.same_side(mover, self._seat)
            own, other = (self._seat, self._rival) if is_ours else (self._rival, self._seat)
            outlook = score if is_ours else 1 - score
            if outlook != LOSS:
                code = self._best_move(own if outlook == WIN else other)
            else:
                code = self._search.actor.choose(position) if self._search.is_open_ending else None
            if code is None:
                return
            position.play(code)
            yield Played(mover, decode(code))

    def _best_move(self, player: int) -> int | None:
        """The move that makes the player win, or, if the mover is an opponent, stops that."""
        is_for_player = self._search.view.rules.same_side(self._position.turn, player)
        for effort in self._efforts():
            if is_for_player or effort.horizon == IDLE_LIMIT:
                verdict = self._ask(player, effort)
                if verdict is not None and (verdict < UNDECIDED) == is_for_player:
                    # The proof is in the table, so few nodes are used.
                    self._solver.nodes = BUDGETS.small_nodes
                    if move := self._solver.best_move(self._position, player, effort.horizon):
                        return move
        return None

    def _score(self, move: AnyMove, effort: Effort) -> float | None:
        """The move's exact score, or None. The likely winner is asked first, to save nodes."""
        if self._search.is_open_ending and self._search.critic_chance(move) < DRAW:
            self._wins(self._rival, move, effort)
        if wins := self._wins(self._seat, move, effort):
            return WIN
        if loses := self._wins(self._rival, move, effort):
            return LOSS
        return DRAW if wins is False and loses is False else None

    def _natural_win(self, win: AnyMove, moves: Sequence[AnyMove], effort: Effort) -> AnyMove:
        view = self._search.view
        if _can_go_round(view) and self._search.position.idle > PATIENCE:
            return win
        others = more_natural(view, win, moves)
        return next((move for move in others if self._wins(self._seat, move, effort)), win)

    def _efforts(self) -> list[Effort]:
        """Rising efforts. Each is tried on every move, so no hard move uses up the nodes."""
        if not _can_go_round(self._search.view):
            return [Effort(IDLE_LIMIT, self.nodes)]
        idle = self._search.position.idle
        horizons = sorted({min(idle + ahead, IDLE_LIMIT) for ahead in LOOK_AHEADS})
        return [
            Effort(horizon, int(self.nodes * share)) for share in SHARES for horizon in horizons
        ]

    def _wins(self, player: int, move: AnyMove, effort: Effort) -> bool | None:
        """Whether the player can force a win after the move. None if that is not proved."""
        if player == self._rival and not self._search.is_open_ending:
            return None
        if (move, player) not in self._proved:
            self._play(move)
            verdict = self._ask(player, effort)
            if verdict is not None and verdict < UNDECIDED:
                self._proved[move, self._seat] = player == self._seat
                self._proved[move, self._rival] = player == self._rival
            elif verdict == NO_WIN or (verdict == UNDECIDED and effort.horizon == IDLE_LIMIT):
                self._proved[move, player] = False
        return self._proved.get((move, player))

    def _play(self, move: AnyMove) -> None:
        self._position.copy(self._search.position)
        self._position.hide(self._unseen)
        self._position.must_cover = self._finishes_defences and isinstance(move, Cover)
        self._position.play(encode(move))

    def _ask(self, player: int, effort: Effort) -> int | None:
        floor = max(self.nodes - effort.nodes, 0)
        while self.nodes > floor and not self._search.expired():
            self._solver.nodes = granted = min(self.nodes - floor, BUDGETS.nodes_a_slice)
            verdict = self._solver.ask(self._position, player, effort.horizon)
            self.nodes -= granted - self._solver.nodes
            if not self._solver.gave_up:
                return verdict
            if self._solver.nodes >= 0:  # too deep, not too wide
                break
        return None
