"""A place in a game that can be moved back and forth, and branch off from the record."""

from dataclasses import replace
from random import Random

from durak.engine import AnyMove, Card, Cards, Game, IllegalMove
from durak.engine.sketch import Sketch
from durak.records.record import Record

Moves = tuple[AnyMove, ...]


class Variation:
    """A record's moves, every side line tried from them, and the current place among them."""

    def __init__(self, record: Record, place: int | None = None) -> None:
        """Start after `place` moves, or else at the record's end."""
        self.given = record
        self.names = record.names or ("",) * record.start.rules.players
        self._start = record.start
        self._recorded = tuple(played.move for played in record.moves)
        self._moves = self._recorded
        """The current line: the moves up to `place`, and those that follow it."""
        self._tried: dict[Moves, list[AnyMove]] = {
            self._recorded[:place]: [move] for place, move in enumerate(self._recorded)
        }
        """For each sequence of moves, the moves tried next. The latest is last."""
        self._before_naming: Sketch | None = (
            self._start if isinstance(self._start, Sketch) else None
        )
        self._named: dict[Card, int] = {}
        """The cards that were named here as drawn, with their places in the talon."""
        self.go_to(len(self._moves) if place is None else place)

    def go_to(self, place: int) -> None:
        """Move to a place. Forward from there lie the record's moves, or the last tried."""
        self.place = max(0, min(place, len(self._moves)))
        is_in_record = self.place <= len(self._recorded) and not self.has_branched
        self._moves = self._recorded if is_in_record else self._moves[: self.place]
        while self._moves in self._tried:
            self._moves += (self._tried[self._moves][-1],)
        self.record = Record.from_start(self._start, self._moves[: self.place])
        self.game: Game = self.record.game(Random(0))
        """The game at this place, with stand-ins for the unknown cards."""
        self.unnamed = self.record.unnamed()

    @property
    def length(self) -> int:
        return len(self._moves)

    @property
    def has_branched(self) -> bool:
        shared = min(self.place, len(self._recorded))
        return self._moves[:shared] != self._recorded[:shared]

    @property
    def next_move(self) -> AnyMove | None:
        return self._moves[self.place] if self.place < len(self._moves) else None

    @property
    def next_recorded(self) -> AnyMove | None:
        return None if self.has_branched or self.place >= len(self._recorded) else self.next_move

    @property
    def tried_here(self) -> list[AnyMove]:
        """The moves that begin a line from this place, the record's among them."""
        return self._tried.get(self._moves[: self.place], [])

    def play(self, move: AnyMove) -> None:
        so_far = self._moves[: self.place]
        self._tried[so_far] = [*(other for other in self.tried_here if other != move), move]
        self._moves = (*so_far, move)
        self.go_to(self.place + 1)

    def unknown_in(self, seat: int) -> Cards:
        """The stand-ins in that hand."""
        return tuple(card for card in self.game.hands[seat] if card in self.unnamed)

    def unnamed_draws(self, seat: int) -> list[int]:
        """The places in the talon of the unknown cards that this seat has drawn and holds."""
        unknown = self.unknown_in(seat)
        return [place for place, card in enumerate(self.game.start.talon) if card in unknown]

    def was_named_here(self, card: Card) -> bool:
        return card in self._named

    def name_draw(self, place: int, card: Card) -> None:
        """Say which card lay there in the talon. Side lines that deny it are forgotten.

        Raises `IllegalMove` if a later move of this line or of the record denies it.
        """
        self._rename({**self._named, card: place})

    def forget_draw(self, card: Card) -> None:
        self._rename({other: place for other, place in self._named.items() if other != card})

    def _rename(self, named: dict[Card, int]) -> None:
        assert self._before_naming
        talon = list(self._before_naming.talon)
        for card, place in named.items():
            talon[place] = card
        start = replace(self._before_naming, talon=tuple(talon))
        for moves in (self._moves, self._recorded):
            Record.from_start(start, moves)  # raises `IllegalMove`
        self._start, self._named = start, named
        self._tried = {
            so_far: possible
            for so_far, moves in self._tried.items()
            if (possible := [move for move in moves if self._is_possible((*so_far, move))])
        }
        self.go_to(self.place)

    def _is_possible(self, moves: Moves) -> bool:
        if moves == self._recorded[: len(moves)]:
            return True
        try:
            Record.from_start(self._start, moves)
        except IllegalMove:
            return False
        return True
