"""A graded move together with its game, so that it can be described and reviewed."""

from __future__ import annotations

from itertools import islice
from typing import NamedTuple

from durak.coach.grades import Grade
from durak.engine import AnyMove, Move, View
from durak.player.report import GradedMove
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.text.words import move_name


class Example(NamedTuple):
    game: SavedGame
    moment: GradedMove
    grade: Grade
    view: View
    played: AnyMove
    best: AnyMove

    @classmethod
    def of(cls, game: SavedGame, moment: GradedMove) -> Example | None:
        """None if the moment does not fit the game, as one from a damaged row may not."""
        record, step = game.series.record, moment.number - 1
        try:
            view = next(islice(record.positions(), step, None)).view(game.series.seat)
            played, best = record.moves[step].move, Move.parse(moment.best)
            example = cls(game, moment, Grade[moment.grade.upper()], view, played, best)
        except (ValueError, LookupError, StopIteration):
            return None
        return None if view.objection(best) else example

    @property
    def step(self) -> int:
        """How many moves had been made, which is where a review shows it."""
        return self.moment.number - 1

    @property
    def is_slip(self) -> bool:
        """False for a key moment at which the player found the only good move."""
        return self.grade >= Grade.INACCURACY

    def comment(self) -> str:
        played = move_name(self.played, self.view)
        if not self.is_slip:
            return tr("The only move, and you found it: {played}.", played=played)
        return tr(
            "{grade}: {played} (-{cost:.0%}). Better: {better}.",
            grade=self.grade.title,
            played=played,
            cost=self.moment.cost,
            better=move_name(self.best, self.view),
        )
