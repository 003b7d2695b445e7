"""A second try at a move in a review. It is graded, the game goes on, and nothing is saved."""

from __future__ import annotations

from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.engine import Game
from durak.play.commands import COACH, HAND, HELP, LOG, MEMORY, REPLACE_BOT, TAKE_BACK, Command
from durak.play.mode import Caption, Mode, Mood, Turn
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.text import later, tr
from durak.text.names import shown_names
from durak.text.story import verdict
from durak.text.words import move_name

_BACK = Command("back", "escape", later("Go back."), later("review"), "esc", any_time=True)


class SecondTry(Mode):
    commands = (*HAND, TAKE_BACK, *COACH, MEMORY, REPLACE_BOT, LOG, HELP, _BACK)
    keeps_score = False

    def __init__(self, sitting: Sitting, series: Series, game: Game, judgement: Judgement) -> None:
        """`game` is where the move was made in `series`, and `judgement` what came of it."""
        super().__init__(sitting, series.played_on_from(game))
        self._judgement = judgement

    def title(self, series: Series) -> str:
        return tr("Trying move {number} again", number=self._judgement.number)

    def turn(self, series: Series) -> Turn:
        return Turn.READING if series.game.result else super().turn(series)

    def caption(self, series: Series) -> Caption | None:
        if series.game.result:
            words = verdict(series.view, shown_names(series.names))
            return Caption(words, None, tr("Back to the review"), Mood.NEUTRAL)
        advice, played = self._judgement.advice, self._judgement.played
        then = f"{move_name(played, advice.view)} ({advice.outlook(played)})"
        own = [p.move for p in series.record.moves[series.joined_at :] if p.seat == series.seat]
        if not own:
            return Caption(tr("In the game you chose to {move}.", move=then), mood=Mood.NEUTRAL)
        is_rated = own[0] in [option.move for option in advice.options]
        if not is_rated or any(move.revealed for move in own[1:]):
            return None
        grade = advice.grade(own[0])
        words = f"{grade.title}: {move_name(own[0], advice.view)} ({advice.outlook(own[0])})."
        return Caption(words, mood=Mood.GOOD if grade <= Grade.GOOD else Mood.BAD)

    def go_on(self, series: Series) -> Series | None:
        return None
