"""Two ways to play side by side, with the facts about them that the principles ask for."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from durak.coach.wording import Plan, alternative_name, how_often, name_of
from durak.engine import Attack, Card, Cover, Memory, Played, Take, View
from durak.search.budgets import BUDGETS
from durak.search.ending import DRAW, Ending, full_budget
from durak.search.forecast import Continuation, forecast
from durak.search.heuristics import cheapest_first
from durak.search.knowledge import is_known_to_all
from durak.search.monte_carlo import Search
from durak.text import tr
from durak.text.words import card_names

CLEAR_GAP = 0.15
"""A forecast is quoted only where it differs by this much between the two ways to play."""


class Shares(NamedTuple):
    """How often something happens after each way to play."""

    better: float
    worse: float

    @property
    def gain(self) -> float:
        """How much more often after the better one. 0 if the gap may be chance."""
        gap = self.better - self.worse
        return gap if abs(gap) >= CLEAR_GAP else 0.0

    @property
    def words(self) -> dict[str, str]:
        return {"this": how_often(self.better), "that": how_often(self.worse)}


class Refutation(NamedTuple):
    line: tuple[Played, ...]
    """Best play to the end, starting with the worse move."""
    is_drawn: bool


@dataclass(frozen=True)
class Contrast:
    search: Search
    plan: Plan
    other: Plan
    """The plan that is worse, or is no better and less natural."""
    names: Sequence[str] = ()
    deals: int = BUDGETS.forecast_deals

    @property
    def view(self) -> View:
        return self.search.view

    @cached_property
    def memory(self) -> Memory:
        return Memory.of(self.view)

    @property
    def is_attack(self) -> bool:
        """The player leads or throws in."""
        return self.view.seat != self.view.defender

    @property
    def is_lead(self) -> bool:
        return not self.view.table

    @property
    def both_cover(self) -> bool:
        return isinstance(self.plan[0], Cover) and isinstance(self.other[0], Cover)

    @property
    def takes(self) -> bool:
        return isinstance(self.plan[0], Take)

    @property
    def other_takes(self) -> bool:
        return isinstance(self.other[0], Take)

    @cached_property
    def cards(self) -> list[Card]:
        """What the better plan plays, cheapest first."""
        return self._cards_of(self.plan)

    @cached_property
    def other_cards(self) -> list[Card]:
        return self._cards_of(self.other)

    @cached_property
    def shed(self) -> list[Card]:
        """The cards that only the better plan plays."""
        return [card for card in self.cards if card not in self.other_cards]

    @cached_property
    def kept(self) -> list[Card]:
        """The cards that only the other plan plays."""
        return [card for card in self.other_cards if card not in self.cards]

    @property
    def throws_more(self) -> bool:
        """The better plan throws in all that the other does, and more."""
        return isinstance(self.plan[0], Attack) and not self.is_lead and not self.kept

    def trumps_in(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if card.suit == self.view.trumps]

    def plain_in(self, cards: Iterable[Card]) -> list[Card]:
        return [card for card in cards if card.suit != self.view.trumps]

    def hand_without(self, cards: Sequence[Card]) -> list[Card]:
        return [card for card in self.view.hand if card not in cards]

    def may_hold(self, *seats: int) -> frozenset[Card]:
        """Every card that could be in one of those hands."""
        memory = self.memory
        unseen = memory.unseen if any(memory.unseen_in_hand[s] for s in seats) else frozenset()
        return unseen.union(*(memory.held[seat] for seat in seats))

    def lets_in(self, covers: Sequence[Card]) -> list[Card]:
        """The cards that could be thrown in because of these covers, and could not before."""
        view = self.view
        ranks = {card.rank for card in covers} - view.bout.ranks if view.bout.room else set()
        return sorted(card for card in self.may_hold(*view.throwers) if card.rank in ranks)

    @cached_property
    def lines(self) -> list[list[Continuation]]:
        """What follows the better plan, and the other. It takes a short search."""
        return forecast(self.search, [self.plan, self.other], self.deals)

    def shares(self, happens: Callable[[Continuation], bool]) -> Shares:
        return Shares(*(fmean(map(happens, lines)) for lines in self.lines))

    @cached_property
    def refutation(self) -> Refutation | None:
        """How the other plan fails, where the solver proves it worse and nothing is hidden."""
        if not (self.search.is_open_ending and is_known_to_all(self.view)):
            return None
        ending, better, worse = Ending(self.search, full_budget(self.view)), self.plan, self.other
        scores = ending.scores([worse[0], better[0]])
        if len(scores) < 2 or scores[better[0]] <= scores[worse[0]]:
            return None
        line = ending.line(worse[0])
        return Refutation(line, scores[worse[0]] == DRAW) if line else None

    def say(self, message: str, seat: int | None = None, /, **fields: object) -> str:
        """Translate a message, and name any card or list of cards among its fields.

        It may also use `{cards}`, `{shed}`, `{kept}` and `{other}`. `{name}` is the seat given, or
        else the defender.
        """
        view = self.view
        fields = {"cards": self.cards, "shed": self.shed, "kept": self.kept} | fields
        for key, value in fields.items():
            if isinstance(value, Card | list):
                fields[key] = card_names(value if isinstance(value, list) else [value])
        name = name_of(view, view.defender if seat is None else seat, self.names)
        return tr(message, name=name, other=alternative_name(self.other, view), **fields)

    def _cards_of(self, plan: Plan) -> list[Card]:
        return cheapest_first((card for move in plan for card in move.played), self.view.trumps)
