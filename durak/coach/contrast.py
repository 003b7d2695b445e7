"""Two plans side by side, with the facts about them that a reason is built from."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from statistics import fmean
from typing import NamedTuple, TypeVar

from durak.coach.plans import Plan, alternative_name
from durak.engine import Attack, Card, Cover, Memory, Pair, Show, Take, Transfer, View
from durak.search.budgets import BUDGETS
from durak.search.ending import DRAW, LOSS, WIN, Ending, full_budget
from durak.search.forecast import Line, PlayedBout, forecast, replayed
from durak.search.heuristics import cheapest_first, full_defence
from durak.search.knowledge import is_known_to_all
from durak.search.monte_carlo import Search
from durak.text import tr, trn
from durak.text.words import card_names

CLEAR_GAP = 0.15
"""A count is quoted only where it differs by this much between the two plans."""

T = TypeVar("T", bound=Hashable)
Moment = Callable[[Line], PlayedBout | None]
"""Picks the bout of a line that a count is about, if the line has such a bout."""


def this_bout(line: Line) -> PlayedBout:
    return line.bouts[0]


def next_bout(line: Line) -> PlayedBout | None:
    return line.bouts[1] if len(line.bouts) > 1 else None


def last_draw(view: View, line: Line) -> PlayedBout | None:
    """The bout after which the face-up trump is drawn."""
    held = (b for b in line.bouts if any(view.trump_card in b.hand_of(s) for s in view.active))
    return next(held, None)


class Claim(NamedTuple):
    """Something true that speaks for the better plan."""

    weight: float
    """How much it explains, from 1 for a rule of thumb to 10 for a proof. The heaviest is said."""
    text: str
    """A clause that can follow a colon."""
    more: str = ""
    """A second clause, which a hint leaves out if it has no room."""
    example: Line | None = None
    """A line that ends where it comes about. A claim that has one is a cause."""
    brief: str = ""
    """A shorter `text`, for a hint that has no room even for that."""


class Odds(NamedTuple):
    """How often something happens after each plan."""

    better: float
    worse: float
    example: Line
    """The better plan's line, as far as the bout that was counted, in a deal that shows the gap."""

    @property
    def gain(self) -> float:
        """How much more often after the better plan. 0 if the gap may be chance."""
        gap = self.better - self.worse
        return gap if abs(gap) >= CLEAR_GAP else 0.0

    @property
    def weight(self) -> float:
        """The weight of a claim that rests on this count."""
        return 1.2 + 6 * abs(self.gain)

    @property
    def words(self) -> dict[str, str]:
        return {"this": how_often(self.better), "that": how_often(self.worse)}


class Proof(NamedTuple):
    """Best play to the end of the game, and the player's score there."""

    line: Line
    score: float


@dataclass(frozen=True)
class Contrast:
    search: Search
    plan: Plan
    other: Plan
    """The plan that is worse, or is no better and less natural."""
    names: Sequence[str] = ()
    deals: int = BUDGETS.forecast_deals
    is_safe: bool = False
    """The better plan is proved to get the player out, whatever the hidden cards are."""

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

    def is_rival(self, seat: int) -> bool:
        return not self.view.rules.same_side(seat, self.view.seat)

    def may_hold(self, *seats: int) -> frozenset[Card]:
        """Every card that could be in one of those hands."""
        memory = self.memory
        unseen = memory.unseen if any(memory.unseen_in_hand[s] for s in seats) else frozenset()
        return unseen.union(*(memory.held[seat] for seat in seats))

    def beaters(self, card: Card, among: Iterable[Card]) -> list[Card]:
        """Those of the cards that can cover this one, by the table's rules."""
        return sorted(each for each in among if self.view.beats(each, card))

    def answers_to(self, card: Card) -> list[Card]:
        """What the defender may hold that can cover the card."""
        return self.beaters(card, self.may_hold(self.view.defender))

    def trumps_to_beat(self, attacks: Sequence[Card], spent: Sequence[Card]) -> float:
        """The trumps that covering these would cost, once those are spent. Infinity if it fails."""
        covers = full_defence(self.view, self.hand_without(spent), attacks)
        return inf if covers is None else len(self.trumps_in(cover.card for cover in covers))

    def transfers_after(self, lead: Sequence[Card]) -> list[Card]:
        """What the defender may hold that the rules would let them transfer this lead with."""
        view = self.view
        if not (self.is_lead and view.rules.transfer):
            return []
        sizes = (size - len(lead) * (s == view.seat) for s, size in enumerate(view.hand_sizes))
        theirs = view._replace(
            seat=view.defender,
            hand=tuple(sorted(self.may_hold(view.defender))),
            hand_sizes=tuple(sizes),
            bout=view.bout._replace(table=tuple(map(Pair, lead)), open_cards=(*lead,), waiting=()),
        )
        moves = (move for move in theirs.legal_moves if isinstance(move, Transfer | Show))
        return sorted({card for move in moves for card in move.revealed})

    def lets_in(self, covers: Sequence[Card]) -> list[Card]:
        """The cards that could be thrown in because of these covers, and could not before."""
        view = self.view
        ranks = {card.rank for card in covers} - view.bout.ranks if view.bout.room else set()
        return sorted(card for card in self.may_hold(*view.throwers) if card.rank in ranks)

    @cached_property
    def lines(self) -> list[list[Line]]:
        """What follows the better plan, and the other. It takes a short search."""
        return forecast(self.search, [self.plan, self.other], self.deals)

    def next_defence(self, line: Line) -> PlayedBout | None:
        """The first later bout in which the player defends."""
        return next((bout for bout in line.bouts[1:] if bout.defender == self.view.seat), None)

    def odds(self, happens: Callable[[PlayedBout], object], moment: Moment = this_bout) -> Odds:
        """Count the lines in which something happens at that moment."""
        after_better, after_worse = (
            [bool((bout := moment(line)) and happens(bout)) for line in lines]
            for lines in self.lines
        )
        better, worse = fmean(after_better), fmean(after_worse)
        outcomes = list(zip(after_better, after_worse, strict=True))
        wanted = [(better > worse, better <= worse), (True, True), outcomes[0]]
        if abs(better - worse) < CLEAR_GAP:
            wanted.insert(0, (True, True))
        deal = next(outcomes.index(each) for each in wanted if each in outcomes)
        return Odds(better, worse, self.example(deal, moment))

    def example(self, deal: int, moment: Moment) -> Line:
        """The better plan's line in the deal with that number, cut off after that moment."""
        line = self.lines[0][deal]
        bout = moment(line)
        return line._replace(bouts=line.bouts[: line.bouts.index(bout) + 1]) if bout else line

    def typical_example(self) -> Line:
        """The bout as it most often ends after the better plan, for a claim with no example."""
        takes = [line.bouts[0].is_taken for line in self.lines[0]]
        return self.example(takes.index(2 * sum(takes) > len(takes)), this_bout)

    @cached_property
    def proofs(self) -> tuple[Proof | None, Proof | None]:
        """Best play after the better plan, unless it loses, and after the other, if it is worse.

        A rival who cannot work out the player's hand may miss a win, so then only a win counts.
        """
        if not self.search.is_open_ending:
            return None, None
        ending = Ending(self.search, full_budget(self.view))
        better, worse = self.plan[0], self.other[0]
        is_exact = is_known_to_all(self.view)
        scores = ending.scores([worse, better] if is_exact else [better])
        if scores.get(better, LOSS) < (DRAW if is_exact else WIN):
            return None, None
        moves = [better, worse] if scores.get(worse, WIN) < scores[better] else [better]
        lines = {move: ending.line(move) for move in moves}
        found = {m: Proof(replayed(self.search, lines[m]), scores[m]) for m in moves if lines[m]}
        return found.get(better), found.get(worse)

    def say(self, message: str, seat: int | None = None, /, **fields: object) -> str:
        """Translate a message, and name any card or list of cards among its fields.

        It may also use `{cards}`, `{shed}`, `{kept}` and `{other}`. `{name}` is the seat given, or
        else the defender.
        """
        view = self.view
        other = alternative_name(self.other, view)
        fields = {
            "cards": self.cards,
            "shed": self.shed,
            "kept": self.kept,
            "other": other,
        } | fields
        for key, value in fields.items():
            if isinstance(value, Card | list | tuple):
                fields[key] = card_names([value] if isinstance(value, Card) else value)
        name = name_of(view, view.defender if seat is None else seat, self.names)
        return tr(message, name=name, **fields)

    def _cards_of(self, plan: Plan) -> list[Card]:
        return cheapest_first((card for move in plan for card in move.played), self.view.trumps)


def commonest(values: Iterable[T], at_least: float = 0) -> T | None:
    """The value that comes most often, unless it comes fewer than so many times."""
    return next((value for value, n in Counter(values).most_common(1) if n >= at_least), None)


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
