"""What one player knows."""

from itertools import islice
from typing import NamedTuple

from durak.engine import legality
from durak.engine.bout import Bout, Table
from durak.engine.cards import Card, Cards, Suit
from durak.engine.events import Event, GotTrumpCard
from durak.engine.moves import AnyMove, Move, is_move, not_a_move
from durak.engine.refusals import IllegalMove, Reason
from durak.engine.result import Epaulette, Result, epaulettes_in
from durak.engine.rules import Rules
from durak.engine.seats import Seats, clockwise


class View(NamedTuple):
    """A game as one seat sees it. It holds no hidden card and no way back to the `Game`."""

    seat: int
    rules: Rules
    dealer: int
    trump_card: Card
    hand: Cards
    hand_sizes: tuple[int, ...]
    talon_size: int
    bout: Bout
    history: tuple[Event, ...]
    result: Result | None

    @property
    def trumps(self) -> Suit:
        return self.trump_card.suit

    @property
    def trump_card_was_shown(self) -> bool:
        """False in a game set up with no talon, where `trump_card` tells only the suit."""
        return self.talon_size > 0 or any(isinstance(e, GotTrumpCard) for e in self.history)

    @property
    def to_move(self) -> int | None:
        return None if self.result else self.bout.to_move

    @property
    def leader(self) -> int:
        return self.bout.roles.leader

    @property
    def defender(self) -> int:
        return self.bout.roles.defender

    @property
    def throwers(self) -> Seats:
        return self.bout.roles.throwers

    @property
    def active(self) -> Seats:
        return self.bout.roles.active

    @property
    def others(self) -> Seats:
        """The other seats, out or not, clockwise from this one's left."""
        return clockwise(tuple(range(self.rules.players)), self.seat)[1:]

    @property
    def limit(self) -> int:
        return self.bout.limit

    @property
    def table(self) -> Table:
        return self.bout.table

    @property
    def open_cards(self) -> Cards:
        return self.bout.open_cards

    @property
    def taken(self) -> bool:
        """The defender has said "take", and this is the last throw-in round."""
        return self.bout.taken

    @property
    def epaulettes(self) -> tuple[Epaulette, ...]:
        return epaulettes_in(self.history, self.rules, self.result)

    @property
    def is_two_handed_ending(self) -> bool:
        """Two players are left, and no talon. `Memory` tells whether both hands are known."""
        return not self.talon_size and len(self.active) == 2

    @property
    def legal_moves(self) -> tuple[AnyMove, ...]:
        """This seat's moves in a fixed order, listed anew on each use. None out of turn."""
        if self.to_move != self.seat:
            return ()
        return tuple(legality.legal_moves(*self._circumstances))

    def has_more_moves_than(self, count: int) -> bool:
        """Whether there are more legal moves than this. It is quick even with thousands."""
        if self.to_move != self.seat:
            return False
        return any(islice(legality.legal_moves(*self._circumstances), count, None))

    @property
    def has_choice(self) -> bool:
        """This seat is to move, and has more than one legal move."""
        return self.has_more_moves_than(1)

    def beats(self, card: Card, other: Card) -> bool:
        """Whether `card` covers `other`, with these rules and trumps."""
        return self.rules.beats(card, other, self.trump_card.suit)

    def objection(self, move: Move) -> IllegalMove | None:
        """The error that this seat would get for the move, or None if it is legal."""
        if not is_move(move):
            raise not_a_move(move)
        if self.to_move != self.seat:
            return IllegalMove(Reason.GAME_OVER if self.result else Reason.NOT_YOUR_TURN)
        return legality.objection(move, *self._circumstances)

    @property
    def _circumstances(self) -> tuple[Cards, Bout, Rules, Suit, int]:
        next_hand_size = self.hand_sizes[self.bout.roles.next_defender]
        return self.hand, self.bout, self.rules, self.trumps, next_hand_size
