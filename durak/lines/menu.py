"""The start of the text mode, before any game."""

from collections.abc import Sequence
from functools import cached_property

from durak.bots.levels import level_of
from durak.lines.dialogue import Dialogue, Next
from durak.lines.review import ReviewDialogue
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.starting import new_game, new_match, resumed
from durak.player.statistics import opponent_of, opponent_title
from durak.search.kernel.extension import why_plain
from durak.storage.saved_game import SavedGame
from durak.text import tr
from durak.text.house_rules import rule_tags


class MenuDialogue(Dialogue):
    """The text mode's first screen. Enter resumes the last game if it is unfinished, or deals."""

    _has_greeted = False

    @cached_property
    def _unfinished(self) -> SavedGame | None:
        recent = self.sitting.answer_of(self.sitting.saver.recent())
        return recent[0] if recent and recent[0].series.can_go_on else None

    def narrate(self) -> str:
        if not self._has_greeted:
            self._has_greeted = True
            self.say(tr("Durak. Type lesson to learn the game, or help at any time."), why_plain())
        if self._unfinished:
            return tr("Enter resumes your unfinished game. Type new for another.")
        settings = self.sitting.settings
        level = opponent_title(opponent_of(level_of(bot) or bot for bot in settings.bots))
        table = "; ".join([level, *rule_tags(settings.rules)])
        if settings.match:
            table += "; " + tr("a match to {limit}", limit=settings.match)
        return tr(
            "Enter deals a game for {n} players. Level: {table}.",
            n=settings.rules.players,
            table=table,
        )

    def do_enter(self) -> Mode:
        if self._unfinished:
            return resumed(self.sitting, self._unfinished)
        return new_match(self.sitting) if self.sitting.settings.match else new_game(self.sitting)

    def hear_other(self, words: Sequence[str]) -> Next:
        raise Refused(tr("That is no command. Type help to hear them."))

    def do_review(self) -> Next:
        for saved in self.sitting.answer_of(self.sitting.saver.latest(finished=True)) or ():
            return ReviewDialogue(self.sitting, self.console, saved.series, afterwards=self)
        raise Refused(tr("There is no finished game to review."))
