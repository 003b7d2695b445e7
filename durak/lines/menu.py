"""The start of the text mode, before any game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from durak.bots.levels import level_of
from durak.lines.dialogue import Dialogue, Next
from durak.lines.review import ReviewDialogue
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.starting import resumed
from durak.player.statistics import opponent_of, opponent_title
from durak.search.kernel.extension import why_plain
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.text.house_rules import rule_tags


class MenuDialogue(Dialogue):
    """As on the first screen, Enter resumes the last game if it is unfinished, or else deals."""

    _has_greeted = False

    @cached_property
    def _unfinished(self) -> SavedGame | None:
        recent = self.sitting.answer_of(self.sitting.saver.recent())
        return recent[0] if recent and not recent[0].series.is_over else None

    def catch_up(self) -> str:
        if not self._has_greeted:
            self._has_greeted = True
            self.say(tr("Durak. Type lesson to learn the game, or help at any time."), why_plain())
        if self._unfinished:
            return tr("Enter resumes your unfinished game. Type new for another.")
        settings = self.sitting.settings
        level = opponent_title(opponent_of(level_of(bot) or bot for bot in settings.bots))
        table = "; ".join([level, *rule_tags(settings.rules)])
        return tr(
            "Enter deals a game for {n} players. Level: {table}.",
            n=settings.rules.players,
            table=table,
        )

    def do_enter(self) -> Mode:
        return resumed(self.sitting, self._unfinished) if self._unfinished else self.do_new()

    def hear_other(self, words: Sequence[str]) -> Next:
        raise Refused(tr("That is no command. Type help to hear them."))

    def do_review(self) -> Next:
        for saved in self.sitting.answer_of(self.sitting.saver.latest(finished=True)) or ():
            return ReviewDialogue(self.sitting, self.console, saved.series, afterwards=self)
        raise Refused(tr("There is no finished game to review."))
