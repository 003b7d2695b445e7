"""The stored accuracy of games in a list."""

from __future__ import annotations

from collections.abc import Sequence

from durak.play.progress.judging import is_current
from durak.storage.games import GameStore
from durak.storage.reports import reports_on
from durak.storage.saved_game import SavedGame


def accuracies(games: Sequence[SavedGame], store: GameStore) -> dict[int | None, float]:
    """By each game's order. An earlier coach's figure is left out, as a review would differ."""
    orders = [game.order for game in games if game.order is not None]
    with store.reading() as db:
        reports = reports_on(db, min(orders, default=0), max(orders, default=0))
    return {
        order: report.accuracy
        for order, report in reports.items()
        if is_current(report) and report.accuracy is not None
    }
