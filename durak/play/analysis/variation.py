"""A place in a game that can be moved back and forth, and branch off from the record."""

from __future__ import annotations

from dataclasses import replace
from random import Random

from durak.engine import AnyMove, Card, Cards, Game
from durak.engine.sketch import Sketch
from durak.records.record import Record


class Variation:
    """It remembers the record's moves, and the last branch that was tried."""

    def __init__(self, record: Record, place: int | None = None) -> None:
        """It stands after `place` moves, or else at the record's end."""
        self.names = record.names or ("",) * record.start.rules.players
        self._start = record.start
        self._recorded = tuple(played.move for played in record.moves)
        self._moves = self._recorded
        self._before_naming: Sketch | None = (
            self._start if isinstance(self._start, Sketch) else None
        )
        self._named: dict[Card, int] = {}
        """The cards that were named here as drawn, with their places in the talon."""
        self.go_to(len(self._moves) if place is None else place)

    def go_to(self, place: int) -> None:
        """From any place that is still in the record, the way forward is the record's."""
        self.place = max(0, min(place, len(self._moves)))
        if self.place < len(self._recorded) and not self.has_branched:
            self._moves = self._recorded
        self.record = Record.from_start(self._start, self._moves[: self.place])
        self.game: Game = self.record.game(Random(0))
        """With stand-ins for the unknown cards."""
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

    def play(self, move: AnyMove) -> None:
        if move != self.next_move:
            self._moves = (*self._moves[: self.place], move)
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
        """Say which card lay there in the talon. Raises `IllegalMove` if a later move denies it."""
        self._rename({**self._named, card: place})

    def forget_draw(self, card: Card) -> None:
        self._rename({other: place for other, place in self._named.items() if other != card})

    def _rename(self, named: dict[Card, int]) -> None:
        assert self._before_naming
        talon = list(self._before_naming.talon)
        for card, place in named.items():
            talon[place] = card
        start = replace(self._before_naming, talon=tuple(talon))
        for moves in {self._moves, self._recorded}:
            Record.from_start(start, moves)
        self._start, self._named = start, named
        self.go_to(self.place)
