"""A review in the text mode: the summary, and then the player's choices one at a time."""

from collections.abc import Sequence

from durak.background import never
from durak.coach.advice import roughness
from durak.coach.grades import Grade
from durak.coach.judgement import Judgement
from durak.coach.review import Review
from durak.engine import AnyMove, View
from durak.lines import facts
from durak.lines.console import Console
from durak.lines.dialogue import QUESTIONS_HELP, Dialogue, Next
from durak.play.coaching import Choice, review_of
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.modes.find_move import mistakes_of, numbers_to_learn_from
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.sitting import Sitting
from durak.player.series import Series
from durak.records.codes import write_code
from durak.records.record import Record
from durak.text import tr
from durak.text.names import Name


class ReviewDialogue(Dialogue):
    """A review by ear. Making one judges the whole game and says the summary."""

    def __init__(
        self,
        sitting: Sitting,
        console: Console,
        series: Series,
        review: Review | None = None,
        afterwards: Dialogue | None = None,
        written: Record | None = None,
    ) -> None:
        """`afterwards` is what the player goes back to. With nothing, the program ends.

        `written` is the record as it was given, if the series has filled in its `?`.
        """
        super().__init__(sitting, console)
        self._series = series
        self._afterwards = afterwards
        self._written = written or series.record
        self._review = review or review_of(series)
        self._judgement: Judgement | None = None
        self.say(tr("The coach is going over the game."))
        self._judgements = list(self._review.run())
        helped = tr("The game was played with hints.") if series.hinted else ""
        self.say(self._review.summary(), helped, roughness())
        if self._review.mistakes:
            self.say(tr("Type learn to find a better move in each of your mistakes."))
        if self._judgements:
            self.say(tr("Type next or back for each of your choices, or help."))

    @property
    def names(self) -> Sequence[Name]:
        return self._series.names_in_review

    @property
    def view(self) -> View:
        return self._on_show.advice.view

    @property
    def _on_show(self) -> Judgement:
        if self._judgement is None:
            raise Refused(tr("Go to a move first: type next."))
        return self._judgement

    def _later(self) -> list[Judgement]:
        number = self._judgement.number if self._judgement else 0
        return [judgement for judgement in self._judgements if judgement.number > number]

    def _next_notable(self) -> Judgement | None:
        notable = (j for j in self._later() if j.grade >= Grade.INACCURACY or j.is_only_move)
        return next(notable, None)

    def narrate(self) -> str:
        if notable := self._next_notable():
            return tr("Enter goes on to move {n}.", n=notable.number)
        return tr("Enter ends the review.")

    def go_to(self, number: int) -> None:
        if judgement := self._review.judgements.get(number):
            self._show(judgement)

    def _show(self, judgement: Judgement) -> None:
        self._judgement, view = judgement, judgement.advice.view
        place = tr("Move {number}", number=judgement.number)
        position = f"{facts.table(view) if view.table else ''} {facts.hand(view)}".strip()
        self.last_told = f"{place}. {judgement.comment()}", position
        self.say(*self.last_told)

    def do_enter(self) -> Next:
        if notable := self._next_notable():
            self._show(notable)
        elif self._afterwards is None:
            self.do_quit()
        return None if notable else self._afterwards

    def do_next(self) -> None:
        if not self._later():
            raise Refused(tr("There is no later choice."))
        self._show(self._later()[0])

    def do_back(self) -> None:
        earlier = [each for each in self._judgements if each.number < self._on_show.number]
        if not earlier:
            raise Refused(tr("There is no earlier choice."))
        self._show(earlier[-1])

    def do_move(self, move: AnyMove) -> None:
        self.say(self._on_show.advice.why_not(move))

    do_why = do_move

    def do_hint(self) -> None:
        advice = self._on_show.advice
        self.say(advice.headline(), advice.ranking() + ".")

    def do_line(self) -> None:
        judgement = self._on_show
        choice = Choice(self._review.positions[judgement.number - 1], self.names, judgement.advice)
        self.say(*facts.demonstration(choice.show(judgement.played, never), self.names))

    def do_learn(self) -> Mode:
        numbers = numbers_to_learn_from({each.number: each.grade for each in self._judgements})
        return mistakes_of(self.sitting, self._series, numbers, never)

    def do_summary(self) -> None:
        self.say(self._review.summary())

    def do_share(self) -> None:
        print(write_code(self._written))

    def do_play(self) -> Mode:
        game = self._review.positions[self._on_show.number - 1]
        return OrdinaryGame(self.sitting, self._series.played_on_from(game))

    def do_help(self) -> None:
        self.say(
            tr("Type next or back to go through your choices, and a move to hear how good it is."),
            tr(QUESTIONS_HELP),
            tr("Type hint for the best move, line to hear it played out, or play to play on."),
            tr("Type learn to find a better move in each of your mistakes."),
            tr("Type summary to hear the summary again."),
        )
