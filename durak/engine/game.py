"""A whole game, and how a move changes it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import NamedTuple, assert_never

from durak.engine.bout import Bout, Pair
from durak.engine.cards import Card, Cards, Suit, as_cards
from durak.engine.deal import Deal
from durak.engine.events import Discarded, Drew, Event, GotTrumpCard, PickedUp, Played, WentOut
from durak.engine.legality import objection
from durak.engine.moves import (
    AnyMove,
    Attack,
    Cover,
    Move,
    Pass,
    Show,
    Take,
    Transfer,
    is_move,
    not_a_move,
)
from durak.engine.position import Position
from durak.engine.refusals import IllegalMove, Reason
from durak.engine.result import Result, epaulettes_in, judge, next_dealer
from durak.engine.rules import HAND_SIZE, Rules
from durak.engine.seats import Roles, Seats, assign_roles, drawing_order, next_leader
from durak.engine.sketch import Sketch
from durak.engine.view import View

Hands = tuple[Cards, ...]
History = tuple[Event, ...]
Start = Deal | Position


class BetweenBouts(NamedTuple):
    """What changes only between bouts."""

    talon: Cards
    out: Seats = ()
    anything_discarded: bool = False
    idle_bouts: int = 0
    """Bouts in a row in which no card was discarded or drawn."""
    result: Result | None = None


class Game(NamedTuple):
    """A position with every card in sight. It never changes: `play` returns a new one."""

    start: Start
    hands: Hands
    bout: Bout
    progress: BetweenBouts
    history: History

    @classmethod
    def deal(
        cls,
        rules: Rules,
        rng: Random | None = None,
        *,
        dealer: int | None = None,
        first_game: bool = True,
    ) -> Game:
        """Shuffle and deal, from the system's randomness unless `rng` is given."""
        return cls.from_start(Deal.shuffled(rules, rng or SystemRandom(), dealer, first_game))

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        hands: Sequence[str | Iterable[Card]],
        *,
        leader: int,
        talon: str | Iterable[Card] = (),
        trumps: str | Suit | None = None,
        known: str | Iterable[Card] = (),
        discarded: str | Iterable[Card] | None = None,
    ) -> Game:
        """Set up the start of a bout. One that cannot be played raises `ValueError`."""
        if trumps is not None:
            trumps = Suit.parse(trumps) if isinstance(trumps, str) else Suit(trumps)
        seen_to_go = None if discarded is None else as_cards(discarded)
        held = tuple(map(as_cards, hands))
        sketch = Sketch.checked(
            rules, held, as_cards(talon), trumps, leader, as_cards(known), seen_to_go
        )
        return cls.from_start(sketch.filled())

    @classmethod
    def from_start(cls, start: Start) -> Game:
        """The game before its first move."""
        if isinstance(start, Deal):
            number, active = 1, tuple(range(start.rules.players))
            progress = BetweenBouts(start.talon)
        else:
            number, active = 1 if start.is_first_bout else 2, start.active
            progress = BetweenBouts(start.talon, start.out, start.anything_discarded)
        leader, shown = start.opening()
        roles = assign_roles(start.rules, active, leader)
        bout = _new_bout(number, roles, start.rules, start.hands, progress)
        return cls(start, start.hands, bout, progress, shown)

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def trump_card(self) -> Card:
        return self.start.trump_card

    @property
    def talon(self) -> Cards:
        return self.progress.talon

    @property
    def result(self) -> Result | None:
        return self.progress.result

    @property
    def epaulettes(self) -> int:
        """How many epaulettes the fool was given: 0, 1 or 2. It is 0 until the game ends."""
        return len(epaulettes_in(self.history, self.rules, self.result))

    @property
    def to_move(self) -> int | None:
        return None if self.progress.result else self.bout.to_move

    @property
    def next_dealer(self) -> int | None:
        """Who deals the next game, once this one is over."""
        return next_dealer(self.result, self.start.dealer) if self.result else None

    def is_drawn_for(self, seat: int) -> bool:
        """Whether this seat shares a draw: it began the last bout, or the game is in teams."""
        drawn = self.result is not None and not self.result.fools
        return drawn and (self.rules.teams or seat in self.bout.roles.active)

    def view(self, seat: int) -> View:
        start, hands, bout, progress, history = self
        if seat is None or not 0 <= seat < len(hands):
            raise ValueError(f"there is no seat {seat} at this table")
        return View(
            seat,
            start.rules,
            start.dealer,
            start.trump_card,
            hands[seat],
            tuple(map(len, hands)),
            len(progress.talon),
            bout,
            history,
            progress.result,
        )

    def legal_moves(self) -> tuple[AnyMove, ...]:
        return self.view(self.bout.to_move).legal_moves

    def play(self, move: Move) -> Game:
        """The position after the player to move makes `move`. Raises `IllegalMove`."""
        start, hands, bout, progress, history = self
        if not is_move(move):
            raise not_a_move(move)
        if progress.result:
            raise IllegalMove(Reason.GAME_OVER)
        seat = bout.to_move
        next_hand_size = len(hands[bout.roles.next_defender])
        if error := objection(
            move, hands[seat], bout, start.rules, start.trump_card.suit, next_hand_size
        ):
            raise error
        if played := move.played:
            hands = (*hands[:seat], _without(hands[seat], played), *hands[seat + 1 :])
        bout = self._bout_after(move, hands)
        history += (Played(seat, move),)
        if bout.waiting or (bout.open_cards and not bout.taken):
            return Game(start, hands, bout, progress, history)
        return self._after_bout(bout, list(hands), history)

    def _bout_after(self, move: AnyMove, hands: Hands) -> Bout:
        number, opener, roles, limit, table, waiting, open_cards, taken, shown = bout = self.bout
        if isinstance(move, (Attack, Transfer, Show)):
            table += tuple(map(Pair, move.played))
            open_cards = tuple(sorted(open_cards + move.played))
            waiting = waiting[1:] if len(table) < limit else ()
            if not isinstance(move, Attack):
                shown = shown or isinstance(move, Show)
                roles = assign_roles(self.rules, roles.active, leader=roles.defender)
                limit = self.rules.limit(
                    len(hands[roles.defender]), self.progress.anything_discarded
                )
        elif isinstance(move, Cover):
            place = table.index((move.target, None))
            table = (*table[:place], Pair(move.target, move.card), *table[place + 1 :])
            open_cards = _without(open_cards, (move.target,))
            waiting = () if open_cards else _round(bout, hands)
        elif isinstance(move, Take):
            taken = True
            waiting = _round(bout, hands) if self.rules.throw_in_after_take else ()
        elif isinstance(move, Pass):
            waiting = waiting[1:]
        else:
            assert_never(move)
        return Bout(number, opener, roles, limit, table, waiting, open_cards, taken, shown)

    def _after_bout(self, bout: Bout, hands: list[Cards], history: History) -> Game:
        """Clear the table, draw, see who is out, and open the next bout."""
        start, before = self.start, self.progress
        rules, active, defender = start.rules, bout.roles.active, bout.roles.defender
        table = bout.cards
        events: list[Event] = [(PickedUp if bout.taken else Discarded)(defender, table)]
        if bout.taken:
            hands[defender] = tuple(sorted(hands[defender] + table))

        talon = before.talon
        for seat in drawing_order(active, bout.opener, defender):
            if talon and (short := HAND_SIZE - len(hands[seat])) > 0:
                drawn, talon = talon[:short], talon[short:]
                hands[seat] = tuple(sorted(hands[seat] + drawn))
                events.append(Drew(seat, len(drawn)))
                if not talon:
                    events.append(GotTrumpCard(seat, start.trump_card))

        out = before.out
        if not talon and (leaving := [seat for seat in active if not hands[seat]]):
            leaving.sort(key=lambda seat: _time_of_last_card(history, seat))
            out = (*out, *leaving)
            active = tuple(seat for seat in active if hands[seat])

        idle = before.idle_bouts + 1 if bout.taken and len(talon) == len(before.talon) else 0
        result = judge(rules, active, out, idle) if out or idle else None
        out = result.out if result else out
        events += map(WentOut, out[len(before.out) :])
        anything_discarded = before.anything_discarded or not bout.taken
        progress = BetweenBouts(talon, out, anything_discarded, idle, result)
        if result:
            bout = bout._replace(table=(), open_cards=(), taken=False)
        else:
            leader = next_leader(rules, active, defender, bout.taken)
            bout = _new_bout(
                bout.number + 1, assign_roles(rules, active, leader), rules, hands, progress
            )
        return Game(start, tuple(hands), bout, progress, history + tuple(events))


def _new_bout(
    number: int, roles: Roles, rules: Rules, hands: Sequence[Cards], progress: BetweenBouts
) -> Bout:
    limit = rules.limit(len(hands[roles.defender]), progress.anything_discarded)
    return Bout(number, roles.leader, roles, limit, (), (roles.leader,))


def _round(bout: Bout, hands: Hands) -> Seats:
    """The throwers who get a turn: each who holds cards, if the limit leaves room."""
    return tuple([seat for seat in bout.roles.throwers if hands[seat]]) if bout.room else ()


def _without(cards: Cards, gone: Cards) -> Cards:
    rest = list(cards)
    for card in gone:
        rest.remove(card)
    return tuple(rest)


def _time_of_last_card(history: History, seat: int) -> int:
    return next(
        -age
        for age, event in enumerate(reversed(history))
        if isinstance(event, Played) and event.seat == seat and event.move.played
    )
