"""One move to find, in a review or as a principle's example.

It is graded, the game goes on, and nothing is saved.
"""

from __future__ import annotations

from durak.bots.levels import DEFAULT_BOT
from durak.coach.advice import Advice, advise
from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.coach.principles import Principle
from durak.engine import Game
from durak.play.commands import COACH, HAND, HELP, LOG, MEMORY, REPLACE_BOT, TAKE_BACK, Command
from durak.play.mode import Caption, Mode, Mood, Turn
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.records.record import Record
from durak.search.deadline import Expired
from durak.text import later, tr
from durak.text.names import shown_names
from durak.text.story import verdict
from durak.text.words import move_name

_BACK = Command("back", "escape", later("Go back."), later("back"), "esc", any_time=True)


class Trial(Mode):
    commands = (*HAND, TAKE_BACK, *COACH, MEMORY, REPLACE_BOT, LOG, HELP, _BACK)
    keeps_score = False
    shows_known_hands = True
    opens_on_top = True

    def __init__(
        self, sitting: Sitting, series: Series, advice: Advice, title: str, task: str
    ) -> None:
        """`advice` rates the moves of the player in `series`, and `task` is said before it."""
        super().__init__(sitting, series)
        self._advice = advice
        self._title = title
        self._task = task

    def title(self, series: Series) -> str:
        return self._title

    def turn(self, series: Series) -> Turn:
        return Turn.READING if series.game.result else super().turn(series)

    def caption(self, series: Series) -> Caption | None:
        """The grade of the first move stays until the player plays another card."""
        if series.game.result:
            words = verdict(series.view, shown_names(series.names))
            return Caption(words, None, tr("Back"), Mood.NEUTRAL)
        own = [p.move for p in series.record.moves[series.joined_at :] if p.seat == series.seat]
        if not own:
            return Caption(self._task, mood=Mood.NEUTRAL)
        advice = self._advice
        is_rated = own[0] in [option.move for option in advice.options]
        if not is_rated or any(move.revealed for move in own[1:]):
            return None
        grade = advice.grade(own[0])
        words = f"{grade.title}: {move_name(own[0], advice.view)} ({advice.outlook(own[0])})."
        return Caption(words, mood=Mood.GOOD if grade <= Grade.GOOD else Mood.BAD)

    def go_on(self, series: Series) -> Series | None:
        return None


def second_try(sitting: Sitting, series: Series, game: Game, judgement: Judgement) -> Trial:
    """`game` is where the judged move was made in `series`."""
    advice, played = judgement.advice, judgement.played
    then = f"{move_name(played, advice.view)} ({advice.outlook(played)})"
    title = tr("Trying move {number} again", number=judgement.number)
    task = tr("In the game you chose to {move}.", move=then)
    return Trial(sitting, series.played_on_from(game), advice, title, task)


def example_of(sitting: Sitting, principle: Principle, expired: Expired) -> Trial:
    """It waits for the coach."""
    game = principle.example()
    series = Series.from_record(Record.from_game(game), game.bout.to_move, [DEFAULT_BOT])
    advice = advise(series.view, expired, every=True)
    task = tr("Find the move. A hint says why it is best.")
    return Trial(sitting, series, advice, tr(principle.title), task)
