"""Rank the moves of the player to move, and say what to play and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from durak.bots import master
from durak.coach import odds
from durak.coach.reasons import reason_for
from durak.engine import AnyMove, View
from durak.search.deadline import Expired, never
from durak.search.ending import DRAW, LOSS, WIN, Ending
from durak.search.heuristics import is_open_ending, surely_gets_out
from durak.search.kernel import COMPILED
from durak.search.monte_carlo import Search
from durak.search.natural import is_odd_beside, more_natural, natural_order
from durak.text import tr
from durak.text.words import move_name, percent, sentence, short_move_name

SEED = 0
PLAYOUTS = 2 * master.PLAYOUTS
TOO_CLOSE = 0.01
"""Moves that score within this of each other, or within two standard errors, are as good."""


@dataclass(frozen=True)
class Option:
    move: AnyMove
    score: float
    """The score among equals, from 0 to 1, or the exact one if `certain`."""
    error: float
    """The standard error of the difference from the best move."""
    chance: float
    """The chance of not being the fool at this table. A draw counts half."""
    certain: bool

    def rivals(self, other: Option) -> bool:
        """Whether the two are too close to call."""
        doubt = max(TOO_CLOSE, 2 * self.error, 2 * other.error)
        return abs(self.score - other.score) <= doubt


@dataclass(frozen=True)
class Advice:
    view: View
    options: tuple[Option, ...]
    """Best first."""

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def too_close(self) -> bool:
        if len(self.options) < 2 or self.best.certain:
            return False
        second = self.options[1]
        points = round(100 * self.best.chance) - round(100 * second.chance)
        return second.rivals(self.best) or points <= 1

    @property
    def is_solved(self) -> bool:
        """The value of the position is proved: a move wins, or every move has its exact score."""
        if not (self.best.certain and is_open_ending(self.view)):
            return False
        return self.best.score == WIN or all(option.certain for option in self.options)

    def outlook(self, move: AnyMove) -> str:
        option = self.option(move)
        if not option.certain:
            return percent(option.chance)
        if not is_open_ending(self.view):
            return tr("safe")
        return {WIN: tr("wins"), DRAW: tr("draws"), LOSS: tr("loses")}[option.score]

    def option(self, move: AnyMove) -> Option:
        return next(option for option in self.options if option.move == move)

    def reason(self, instead_of: AnyMove | None = None) -> str:
        if len(self.options) == 1 and len(self.view.legal_moves) == 1:
            return tr("it is your only move")
        if not self.is_solved:
            rival = (instead_of or self.options[1].move) if len(self.options) > 1 else None
            return reason_for(self.view, self.best.move, rival)
        return {
            WIN: tr("the ending is certain, and this wins it"),
            DRAW: tr("the ending is certain, and this holds the draw"),
            LOSS: tr("the ending is lost against best play, but this gives the best chance"),
        }[self.best.score]

    def headline(self) -> str:
        return sentence(f"{move_name(self.best.move, self.view)}: {self.reason()}")

    def ranking(self, most: int = 3) -> str:
        listed = " · ".join(
            f"{short_move_name(option.move, self.view)} ({self.outlook(option.move)})"
            for option in self.options[:most]
        )
        if self.is_solved:
            return tr("With best play: {moves}", moves=listed)
        if self.too_close:
            return tr("Too close to call: {moves}", moves=listed)
        return tr("Chance to get out: {moves}", moves=listed)


def roughness() -> str:
    """A warning to show beside advice, or nothing."""
    return "" if COMPILED else tr("Rough advice: the compiled kernel is missing.")


def advise(
    view: View,
    players: Sequence[str] = (),
    expired: Expired = never,
    *,
    also: AnyMove | None = None,
    playouts: int = PLAYOUTS,
) -> Advice:
    """Rate the sensible moves, and `also` if given. `players` names the bot in each seat."""
    search = Search(view, SEED, expired)
    moves = search.candidates()
    if search.is_open_ending and view.seat != view.defender:
        moves += view.legal_moves  # a verdict must cover the throw-ins that a bot passes over
    moves = list(dict.fromkeys([*moves, also] if also else moves))
    edge = odds.edge(view, players)
    estimates = search.rate(moves, playouts // 8 if search.is_open_ending else playouts)
    likeliest_first = [estimate.move for estimate in estimates]
    proved = Ending(search, master.NODES).scores(likeliest_first) if search.is_open_ending else {}
    options = []
    for estimate in estimates:
        exact = proved.get(estimate.move)
        if surely_gets_out(view, estimate.move):
            exact = WIN
        if exact is None:
            chance = odds.chance(view, estimate.score, edge)
            options.append(Option(estimate.move, estimate.score, estimate.error, chance, False))
        else:
            options.append(Option(estimate.move, exact, 0.0, exact, True))
    # An unsolved move may be better than a proven loss, but not than a proven win.
    options.sort(key=lambda o: (-o.score, o.certain == (o.score < WIN)))
    advised = _advised(search, options)
    options.sort(key=lambda option: option.move != advised)
    return Advice(view, tuple(options))


def _advised(search: Search, options: Sequence[Option]) -> AnyMove:
    """Among moves that cannot be told from the best, the usual one, unless that looks odd."""
    view, best = search.view, options[0]
    if best.certain:
        wins = [option.move for option in options if option.certain and option.score == WIN]
        return natural_order(view, wins)[0] if wins else best.move
    as_good = [option.move for option in options if not option.certain and option.rivals(best)]
    move = search.habit if search.habit in as_good else best.move
    others = more_natural(view, move, as_good)
    if move != search.habit:
        return others[0] if others else move
    return next((other for other in others if is_odd_beside(view, move, other)), move)
