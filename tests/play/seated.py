"""Sit down at a table that has no screen."""

from types import SimpleNamespace

from durak import Move, Record
from durak.background import never
from durak.play.mode import Turn
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.table import Table
from durak.player.series import Series
from durak.storage.settings import Settings
from tests.helpers import ending


class SittingWithNoDisk:
    """It notes what is saved and told."""

    def __init__(self, **settings):
        self.settings, self.seed = Settings(**settings), 1
        self.saves, self.told, self.bot_failures = [], [], []
        self.tell = self.told.append
        self.saver = SimpleNamespace(is_behind=False)
        self.debriefer = SimpleNamespace(save=self._save)

    def new_table(self, rules, bots, seed):
        return Series.begin(rules, bots, seed=seed)

    def _save(self, series, replaces):
        self.saves.append((series, replaces))
        return len(self.saves)


class Seat(Table):
    """A table that takes moves as text. It is given a mode, or a series for an ordinary game."""

    def __init__(self, mode):
        if isinstance(mode, Series):
            mode = OrdinaryGame(sitting := SittingWithNoDisk(), mode)
            self.saves, self.told, self.failures = sitting.saves, sitting.told, sitting.bot_failures
        super().__init__(mode)

    def play(self, move):
        super().play(Move.parse(move) if isinstance(move, str) else move)

    def run_bots(self):
        """Make every automatic move, here and now."""
        while self.turn is Turn.AUTOMATIC:
            request = self.ask_for_reply()
            self.hear_reply(request, request.answer(never))

    @property
    def moves(self):
        return [str(played.move) for played in self.series.record.moves]


def seated_at(game, against="greedy", seat=0):
    return Seat(Series.from_record(Record.from_game(game), seat, [against], seed=1))


def seated(*hands, against="greedy", **rules):
    """At an ending with these hands. Hearts are trumps, and the player leads from seat 0."""
    return seated_at(ending(*hands, **rules), against)
