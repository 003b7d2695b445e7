"""Two moves side by side, with what follows each, as a reason needs them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from durak.engine import AnyMove, Card, Memory, View
from durak.search.forecast import Continuation
from durak.text import tr, trn
from durak.text.words import move_name


class Claim(NamedTuple):
    """Something that the better move gains. `weight` is roughly the chance that it accounts for."""

    kind: str
    weight: float
    text: str
    cards: tuple[Card, ...] = ()
    """The cards that the text names, beside those of the two moves."""


class Counts(NamedTuple):
    """The mean of some count over each move's lines."""

    better: float
    worse: float

    @property
    def gain(self) -> float:
        return self.better - self.worse

    def differ_by(self, least: float) -> bool:
        """Whether the better move's mean is higher by `least`, and higher in whole tenths too."""
        return self.gain >= least and round(10 * self.better) > round(10 * self.worse)

    @property
    def swapped(self) -> Counts:
        return Counts(self.worse, self.better)


@dataclass(frozen=True)
class Contrast:
    view: View
    better: AnyMove
    worse: AnyMove
    better_lines: Sequence[Continuation]
    worse_lines: Sequence[Continuation]
    names: Sequence[str]

    @cached_property
    def memory(self) -> Memory:
        return Memory.of(self.view)

    @cached_property
    def opponents(self) -> tuple[int, ...]:
        rules, seat = self.view.rules, self.view.seat
        return tuple(other for other in self.view.active if not rules.same_side(seat, other))

    def count(self, measure: Callable[[Continuation], float]) -> Counts:
        return Counts(fmean(map(measure, self.better_lines)), fmean(map(measure, self.worse_lines)))

    def trumps_in(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in cards if card.suit == self.view.trumps]

    def only_in(self, move: AnyMove, other: AnyMove) -> list[Card]:
        """The cards that the move spends and the other keeps."""
        return [card for card in move.played if card not in other.played]

    def say(self, message: str, seat: int | None = None, /, **fields: object) -> str:
        """Translate the message. It may name `{worse}`, and the seat as `{name}`."""
        name = "" if seat is None else name_of(self.view, seat, self.names)
        return tr(message, worse=move_name(self.worse, self.view), name=name, **fields)


def name_of(view: View, seat: int, names: Sequence[str]) -> str:
    if names:
        return names[seat]
    return tr("your opponent") if len(view.active) == 2 else tr("seat {number}", number=seat)


def how_often(share: float) -> str:
    """A share as "6 times in 10". It never says always or never, as the lines are samples."""
    times = round(10 * share)
    if times in (0, 10):
        return tr("almost always") if times else tr("hardly ever")
    return trn("{n} time in 10", "{n} times in 10", times)
