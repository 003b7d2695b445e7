"""The ways to begin a game against bots."""

from collections.abc import Sequence
from dataclasses import replace

from durak.engine import Rules
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.modes.match import MatchGame, deal_match
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.modes.rated import RatedGame, deal_rated
from durak.play.sitting import Sitting
from durak.player.rating import why_unrated, why_unrated_without_kernel
from durak.player.series import USUAL_MATCH, Kind
from durak.storage.games import RatedState
from durak.storage.saved_game import SavedGame
from durak.storage.settings import Settings
from durak.text import tr


def new_game(sitting: Sitting) -> Mode:
    """A first deal at the table that the settings describe."""
    settings = sitting.settings
    return OrdinaryGame(sitting, sitting.new_table(settings.rules, settings.bots, sitting.seed))


def new_match(sitting: Sitting, limit: int | None = None) -> Mode:
    """A match at the table that the settings describe."""
    settings, limit = sitting.settings, limit or sitting.settings.match or USUAL_MATCH
    return MatchGame(sitting, deal_match(sitting, settings.rules, settings.bots, limit))


def rated_bots(settings: Settings, rated_state: RatedState) -> list[str]:
    """The bots that the settings seat for a rated game."""
    bots, kind = settings.seated_bots, Kind.of(settings.rules)
    if settings.rated == "nearest":
        return [rated_state.ratings[kind].nearest_level(kind)] * len(bots)
    return bots


def rated_game(
    sitting: Sitting, rated_state: RatedState, rules: Rules, bots: Sequence[str]
) -> Mode:
    """The unfinished rated game, or else a new one at this table.

    Raises `Refused` if that table cannot be rated.
    """
    if rated_state.open_game:
        return resumed(sitting, rated_state.open_game)
    if reason := why_unrated(rules, bots):
        raise Refused(reason)
    return RatedGame(sitting, deal_rated(sitting, rules, bots))


def resumed(sitting: Sitting, saved: SavedGame) -> Mode:
    """A stored game, in the mode that it was begun in. It goes on unrated if it has to."""
    series = saved.series
    if series.match:
        return MatchGame(sitting, series, saved.save_id)
    if series.rated and (reason := why_unrated_without_kernel(series.opponents[0])):
        if not series.is_over:
            sitting.tell(reason + " " + tr("The game goes on unrated."))
            series = replace(series, rated=False)
        return OrdinaryGame(sitting, series, saved.save_id)
    return (RatedGame if series.rated else OrdinaryGame)(sitting, series, saved.save_id)
