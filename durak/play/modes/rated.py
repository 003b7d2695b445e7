"""Rated games: a fresh deal against one built-in level, with no help."""

from collections.abc import Sequence
from dataclasses import replace

from durak.engine import Game, Rules
from durak.play.commands import (
    ALWAYS,
    HAND,
    HINT,
    MEMORY,
    TAKE_BACK,
    WHY_NOT,
    WITH_BOTS,
    Command,
    Refused,
    menu_button,
)
from durak.play.mode import Caption, Mood, Turn
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.text import tr
from durak.text.words import sentence

_ASK_FOR_HELP = Command(
    "ask_for_help", f"{TAKE_BACK.keys} {HINT.keys} {WHY_NOT.keys}", any_time=True
)


def deal_rated(sitting: Sitting, rules: Rules, bots: Sequence[str]) -> Series:
    """A rated game at a new table. It has no seed, as a deal that can be repeated is not fresh."""
    return replace(sitting.new_table(rules, bots, seed=None), rated=True)


class RatedGame(OrdinaryGame):
    """Game after game for a rating. There are no hints or take-backs, and giving up is a loss."""

    commands = (*HAND, _ASK_FOR_HELP, MEMORY, *WITH_BOTS, *ALWAYS)
    has_tutor = False

    def do_ask_for_help(self, series: Series) -> Series:
        raise Refused(tr("A rated game has no hints or take-backs."))

    @property
    def _counts(self) -> bool:
        """Whether the game still counts. Another copy of the program may have finished its deal."""
        return self.save_id is None or not self.sitting.saver.is_unrated(self.save_id)

    def title(self, series: Series) -> str:
        if series.rated and self._counts:
            return tr("Durak · rated game {number}", number=series.number)
        return super().title(series) + " (" + tr("unrated") + ")"

    def turn(self, series: Series) -> Turn:
        return Turn.READING if series.gave_up else super().turn(series)

    def caption(self, series: Series) -> Caption | None:
        if not series.gave_up:
            return None
        debrief = self.sitting.debriefer.of(series)
        text = tr("You gave this game up, and it counts as a loss.")
        if debrief and (words := debrief.rating_words()):
            text += " " + sentence("; ".join(words))
        return Caption(text, None, tr("Next game"), Mood.BAD, (menu_button(),))

    def can_be_given_up(self, series: Series) -> bool:
        return series.rated and self._counts and not series.is_over

    def give_up(self, series: Series) -> None:
        self.sitting.debriefer.save(series.given_up(), self.save_id)

    def changed_elsewhere(self, series: Series) -> Series | None:
        ending = self.sitting.debriefer.resignations.get(self.save_id)
        if ending is None:
            return None
        self.save_id = None
        return ending

    def on_change(self, series: Series) -> None:
        if not series.gave_up:  # or it is stored already
            super().on_change(series)

    def go_on(self, series: Series) -> Series | None:
        """Deal the next rated game. The lowest trump always leads, so no result tilts the next."""
        self.save_id, debrief = None, self.sitting.debriefer.of(series)
        if debrief and debrief.new_level:
            return deal_rated(self.sitting, series.game.rules, [debrief.new_level])
        if not series.rated:  # a bot was replaced, so the table may no longer be of one level
            return deal_rated(self.sitting, series.game.rules, self.first_game.opponents[:1])
        game = Game.deal(series.game.rules, None, dealer=series.game.next_dealer)
        return replace(series.next_game(), game=game, rated=True)
