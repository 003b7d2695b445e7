"""A match: games until someone has been the fool a set number of times."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from durak.bots.levels import LEVELS
from durak.engine import Game, Rules
from durak.play.commands import NEXT_LEVEL, USUAL_COMMANDS, Refused
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.sitting import Sitting
from durak.player.series import Match, Series
from durak.player.statistics import opponent_of
from durak.text import tr


def deal_match(sitting: Sitting, rules: Rules, bots: Sequence[str], limit: int) -> Series:
    """The first game of a match at a new table."""
    return replace(sitting.new_table(rules, bots, sitting.seed), match=Match.new(limit))


def next_level(series: Series) -> str | None:
    """The level above that of all the opponents, if there is one."""
    level = opponent_of(series.bots)
    return LEVELS[LEVELS.index(level) + 1] if level in LEVELS[:-1] else None


class MatchGame(OrdinaryGame):
    """The games of a match. Each is dealt and saved as the last ends, so it can be resumed."""

    commands = (*USUAL_COMMANDS, NEXT_LEVEL)
    _dealt_ahead: tuple[Series, int] | None = None
    """The next game and the id of its save, while the last result is on show."""

    def title(self, series: Series) -> str:
        return tr("Match to {limit} · game {number}", limit=_limit(series), number=series.number)

    def on_change(self, series: Series) -> None:
        super().on_change(series)
        if series.game.result and not series.match_outcome and not self._dealt_ahead:
            following = series.next_game()
            self._dealt_ahead = following, self.sitting.debriefer.save(following, None)

    def go_on(self, series: Series) -> Series | None:
        if self._dealt_ahead:
            (following, self.save_id), self._dealt_ahead = self._dealt_ahead, None
            return following
        return self._new_match(series)

    def do_next_level(self, series: Series) -> Series:
        level = next_level(series)
        if not (series.match_outcome and level):
            raise Refused(tr("That cannot be done here."))
        self.sitting.change_settings(bots=(level,))
        guests = self.sitting.new_table(series.game.rules, [level], None)
        return self._new_match(replace(series, seat=0, names=guests.names, bots=guests.bots))

    def _new_match(self, last: Series) -> Series:
        """Game 1 with the players of `last`. A seeded match gets a new seed, for new deals."""
        self.save_id, rules = None, last.game.rules
        seed = None if last.seed is None else Random(f"{last.seed}/match").getrandbits(31)
        game = Game.deal(
            rules, None if seed is None else Random(seed), dealer=last.game.next_dealer
        )
        tally, match = (0,) * rules.players, Match.new(_limit(last))
        return Series(game, last.seat, last.names, last.bots, tally, seed=seed, match=match)


def _limit(series: Series) -> int:
    assert series.match
    return series.match.limit
