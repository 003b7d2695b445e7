"""Sit down at a table that has no screen."""

from durak import Move, Record
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.table import Table
from durak.player.series import Series
from tests.helpers import ending


class Seat(Table):
    """A table that takes moves as text, and notes what it saves and tells."""

    def __init__(self, series, way=None):
        self.saves, self.told, self.failures = [], [], []
        super().__init__(
            series,
            way or OrdinaryGame(self._save),
            self.told.append,
            lambda: "",
            self.failures.append,
        )

    def _save(self, series, replaces):
        self.saves.append((series, replaces))
        return len(self.saves)

    def play(self, move):
        super().play(Move.parse(move) if isinstance(move, str) else move)

    @property
    def moves(self):
        return [str(played.move) for played in self.series.record.moves]


def seated_at(game, against="greedy", seat=0):
    return Seat(Series.from_record(Record.from_game(game), seat, [against], seed=1))


def seated(*hands, against="greedy", **rules):
    """At an ending with these hands. Hearts are trumps, and the player leads from seat 0."""
    return seated_at(ending(*hands, **rules), against)
