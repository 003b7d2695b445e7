"""One turn of the player's: the move being put together, the hint, and the tutor's warning."""

from __future__ import annotations

from durak.coach.grades import Grade
from durak.engine import AnyMove, Pass, Played, View
from durak.play import prompts
from durak.play.coaching.choice import Choice
from durak.play.coaching.hints import Hint
from durak.play.commands import BEST_PLAY, ENTER, PASS_ALL, TAKE_BACK, WHY_NOT
from durak.play.move_picker import MovePicker
from durak.play.prompts import Prompt
from durak.play.table import Table
from durak.search.deadline import Expired
from durak.text import tr


class Decision:
    """With the tutor on, a move is examined before it stands, and a bad one is stopped once."""

    def __init__(self, table: Table, earlier: Decision | None = None) -> None:
        """If a cover from a hint's plan was all that happened since `earlier`, the plan goes on."""
        self.picker = MovePicker(table.view)
        self.hint: Hint | None = None
        self.plan = earlier._rest_of_plan(table.view) if earlier else ()
        self.warning = ""
        """What the tutor says is wrong with the move that it stopped."""
        self._table = table
        self._version = table.version
        self._choice = Choice(table.series.game, table.names)
        self._is_examining = False
        self._doubted: AnyMove | None = None
        if (caption := table.caption) and caption.move:
            self.picker.select(caption.move)
        if self.plan:
            self.picker.select(self.plan[0])
        self.call_tutor()

    def _rest_of_plan(self, view: View) -> tuple[AnyMove, ...]:
        for move in self.plan:
            if view.history == (*self.picker.view.history, Played(view.seat, move)):
                return tuple(other for other in self.plan if other != move)
        return ()

    def end(self) -> None:
        """Stop the coach's thinking, so that it does not slow the bots."""
        self._choice.stop_studying()

    @property
    def choice(self) -> Choice:
        """This choice, with the figures that a hint or the tutor has for it."""
        if self.hint:
            return Choice(self._table.series.game, self._table.names, self.hint.advice)
        return self._choice

    def prompt(self) -> Prompt:
        if self._is_examining:
            return Prompt([tr("The tutor is looking at your move…")], [])
        if self._doubted == self.picker.move:
            again = TAKE_BACK.button(tr("Try again"))
            return Prompt(
                [tr("Try another move, or press Enter to play this one anyway.")],
                [ENTER.button(tr("Play it anyway"), lit=True), again],
            )
        view = self.picker.view
        may_be_asked_again = (
            len(view.throwers) > 1 and not view.taken and self.picker.is_legal(Pass())
        )
        more = []
        if may_be_asked_again and self._table.offers(PASS_ALL):
            more.append(PASS_ALL.button(tr("Pass all")))
        if self.hint and self.hint.advice:
            more.append(WHY_NOT.button(tr("Why not…")))
        if self.solved_move is not None:
            more.append(BEST_PLAY.button(tr("Line")))
        return prompts.for_move(self.picker, self._table.names, more)

    # Hints

    def show_hint(self, hint: Hint) -> None:
        """Select the hint's move and mark the game as hinted, unless the game has moved on."""
        if hint.move and self._version == self._table.version:
            self._table.note_help()
            self.picker.select(hint.move)
            self.hint, self.plan = hint, hint.plan

    @property
    def solved_move(self) -> AnyMove | None:
        """The hint's move, if best play from it is known to the end."""
        hint = self.hint
        return hint.move if hint and hint.advice and hint.advice.is_solved else None

    # The tutor

    @property
    def _has_tutor(self) -> bool:
        mode = self._table.mode
        is_on = mode.has_tutor and mode.sitting.settings.tutor
        return is_on and self.picker.view.has_choice

    def call_tutor(self) -> None:
        """If the tutor is on, it starts thinking as the player does."""
        if self._has_tutor:
            self._choice.study()

    def stops_for_tutor(self, move: AnyMove) -> bool:
        """Whether the move must wait for `examine`, and then for `hear_tutor`."""
        if move in (self._doubted, *self.plan) or not (
            self._has_tutor and self.picker.is_legal(move)
        ):
            return False
        advice = self._choice.ready_advice_on(move)
        self._is_examining = advice is None or advice.grade(move) >= Grade.MISTAKE
        if self._is_examining:
            self.picker.select(move)
        return self._is_examining

    def examine(self, move: AnyMove, expired: Expired) -> str:
        """What is wrong with the move, or nothing. It is slow, and may run on any thread."""
        advice = self._choice.advice_on(move, expired)
        if advice.grade(move) < Grade.MISTAKE:
            return ""
        return tr("Tutor: {reason}", reason=advice.why_not(move, expired))

    def hear_tutor(self, move: AnyMove, warning: str) -> None:
        """Show the warning, if there is one. The move will stand if it is made again."""
        self._is_examining, self._doubted, self.warning = False, move, warning
        if warning:
            self._table.note_help()
            self.hint = None

    def withdraw_warning(self) -> bool:
        """Returns whether there was one to withdraw."""
        if self._is_examining or not self.warning:
            return False
        self._doubted, self.warning = None, ""
        return True
