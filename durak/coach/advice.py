"""Rank the moves of the player to move, and say what to play and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from durak.bots import master
from durak.coach.grades import Grade, grade_of
from durak.coach.options import SEED, Option, rate_options
from durak.coach.reasons.explain import contrast, reason_from, refutation
from durak.engine import AnyMove, Attack, Cover, Played, Take, View
from durak.search.deadline import Expired, never
from durak.search.ending import DRAW, LOSS, WIN, Ending, full_budget
from durak.search.heuristics import MOST_MOVES, MOST_TO_SOLVE, other_throw_ins
from durak.search.kernel import COMPILED
from durak.search.knowledge import is_open_ending
from durak.search.monte_carlo import Search
from durak.search.natural import natural_order
from durak.text import tr
from durak.text.words import move_name, percent, sentence, short_move_name

PLAYOUTS = 4 * master.PLAYOUTS // 3


@dataclass(frozen=True)
class Advice:
    """The rated moves of one view. Reasons, plans and lines search again, so use a thread."""

    view: View
    options: tuple[Option, ...]
    """Best first. Moves that are as good have the same chance, and the natural one leads."""
    names: Sequence[str] = field(default=(), compare=False)

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def too_close(self) -> bool:
        """Another move is as good. To play more or fewer cards of one rank is no other move."""
        return not self.best.certain and bool(self._equals)

    @cached_property
    def is_solved(self) -> bool:
        """The value of the position is proved: a move wins, or every move has its exact score."""
        if not (self.best.certain and is_open_ending(self.view)):
            return False
        all_are_listed = not self.view.has_more_moves_than(MOST_TO_SOLVE)
        return self.best.chance == WIN or (all_are_listed and all(o.certain for o in self.options))

    def option(self, move: AnyMove) -> Option:
        """The move's rating. A legal move that is not among the options is searched now."""
        for option in self.options:
            if option.move == move:
                return option
        return advise(self.view, also=move).option(move)

    def loss(self, move: AnyMove) -> float:
        return round(max(self.best.chance - self.option(move).chance, 0.0), 2)

    def grade(self, move: AnyMove) -> Grade:
        return grade_of(self.loss(move))

    def outlook(self, move: AnyMove) -> str:
        option = self.option(move)
        if not option.certain:
            return percent(option.chance)
        if not is_open_ending(self.view):
            return tr("safe")
        return {WIN: tr("wins"), DRAW: tr("draws"), LOSS: tr("loses")}[option.chance]

    def line(self, move: AnyMove | None = None, expired: Expired = never) -> tuple[Played, ...]:
        """Best play to the end, after the move or the best one. Nothing, unless that is solved."""
        option = self.option(move or self.best.move)
        if not (option.certain and is_open_ending(self.view)):
            return ()
        return Ending(Search(self.view, SEED, expired), full_budget(self.view)).line(option.move)

    def plan(self, expired: Expired = never) -> tuple[AnyMove, ...]:
        """The best move, and if it is a cover, the rest of that defence."""
        move = self.best.move
        if not isinstance(move, Cover):
            return (move,)
        search = Search(self.view, SEED, expired)
        proved: list[AnyMove] = []
        if self.best.certain and self.best.chance != LOSS:
            proved = Ending(search, full_budget(self.view)).defence(move)
        is_whole = len(proved) == len(self.view.open_cards) or Take() in proved
        return tuple(proved if is_whole else search.whole_defence(move) or [move])

    def reason(self, instead_of: AnyMove | None = None, expired: Expired = never) -> str:
        """Why the best move is better than the one given, or than the most tempting other."""
        worse = instead_of or self._temptation()
        if worse is None or not self.loss(worse):
            return self._no_contest()
        if self.option(worse).certain and (line := self.line(worse, expired)):
            return refutation(self.view, line, self.option(worse).chance == DRAW, self.names)
        if self.best.certain and self.best.chance == WIN:
            return tr("it is sure to get you out")
        return reason_from(contrast(self.view, self.best.move, worse, self.names, expired))

    def headline(self, expired: Expired = never) -> str:
        return sentence(f"{move_name(self.best.move, self.view)}: {self.reason(None, expired)}")

    def why_not(self, move: AnyMove, expired: Expired = never) -> str:
        """The move's chance, and what goes wrong after it."""
        name, outlook = move_name(move, self.view), self.outlook(move)
        is_certain = self.option(move).certain
        if move == self.best.move and not self.too_close:
            reason = self.reason(None, expired)
            text = tr(
                "{move} ({outlook}) is best: {reason}", move=name, outlook=outlook, reason=reason
            )
        elif not self.loss(move):
            text = tr("{move} ({outlook}) is as good as any move", move=name, outlook=outlook)
        else:
            text = tr(
                "{grade} ({outlook}). Better: {better} ({best}): {reason}",
                grade=self.grade(move).title,
                outlook=outlook if is_certain else tr("leaves {chance}", chance=outlook),
                better=move_name(self.best.move, self.view),
                best=self.outlook(self.best.move),
                reason=self.reason(move, expired),
            )
        return sentence(text)

    def ranking(self, most: int = 3) -> str:
        listed = " · ".join(
            f"{short_move_name(option.move, self.view)} ({self.outlook(option.move)})"
            for option in self.options[:most]
        )
        if self.is_solved:
            return tr("With best play: {moves}", moves=listed)
        return tr("Chance among strong players: {moves}", moves=listed)

    @property
    def _equals(self) -> list[AnyMove]:
        equal = (option.move for option in self.options[1:] if option.chance == self.best.chance)
        return [move for move in equal if not self._is_variant(move)]

    def _is_variant(self, move: AnyMove) -> bool:
        """It attacks with the same rank as the best move does."""
        ranks = {card.rank for card in (*move.played, *self.best.move.played)}
        return isinstance(move, Attack) and isinstance(self.best.move, Attack) and len(ranks) == 1

    def _temptation(self) -> AnyMove | None:
        """The move to warn against: the natural one if it is worse, or else the runner-up."""
        natural = natural_order(self.view, [option.move for option in self.options])
        worse = [move for move in natural if self.loss(move)]
        if self.too_close or not worse:
            return None
        if worse[0] == natural[0]:
            return worse[0]
        return min(worse, key=lambda move: (self._is_variant(move), self.loss(move)))

    def _no_contest(self) -> str:
        if not self.view.has_choice:
            return tr("it is your only move")
        if self.is_solved:
            return {
                WIN: tr("the ending is certain, and this wins it"),
                DRAW: tr("the ending is certain, and this holds the draw"),
                LOSS: tr("the ending is lost against best play, but this gives the best chance"),
            }[self.best.chance]
        if self.best.certain and self.best.chance == WIN:
            return tr("it is sure to get you out")
        equals = self._equals or [option.move for option in self.options[1:2]]
        if not equals:
            return tr("you cannot beat everything")
        return tr("it is just as good to {move}", move=move_name(equals[0], self.view))


def roughness() -> str:
    """A warning to show beside advice, or nothing."""
    return "" if COMPILED else tr("Rough advice: the compiled kernel is missing.")


def advise(
    view: View,
    expired: Expired = never,
    *,
    names: Sequence[str] = (),
    also: AnyMove | None = None,
    every: bool = False,
    playouts: int = PLAYOUTS,
) -> Advice:
    """Rate the sensible moves, and `also`. With `every`, rate all legal ones, within reason.

    `names` are the players', by seat, for the reasons to use.
    """
    others = [also] if also else []
    if is_open_ending(view):
        others += other_throw_ins(view, ())
    if every and not view.has_more_moves_than(MOST_MOVES):
        others += view.legal_moves
    return Advice(view, rate_options(view, others, playouts, expired), names)
