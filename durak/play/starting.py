"""The ways to begin a game against bots."""

from __future__ import annotations

from durak.play.mode import Mode
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.modes.rated import RatedGame, deal_rated
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.storage.saved_game import SavedGame


def new_game(sitting: Sitting) -> Mode:
    """A first deal at the table that the settings describe."""
    settings = sitting.settings
    return OrdinaryGame(
        sitting, Series.begin(settings.rules, settings.bots, settings.name, sitting.seed)
    )


def new_rated_game(sitting: Sitting, level: str) -> Mode:
    return RatedGame(sitting, deal_rated(level, sitting.settings.name))


def resumed(sitting: Sitting, saved: SavedGame) -> Mode:
    """A stored game, in the mode that it was begun in."""
    mode = RatedGame if saved.series.rated else OrdinaryGame
    return mode(sitting, saved.series, saved.save_id)
