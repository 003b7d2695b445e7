"""A game in the text mode. A turn is the news, the hand if it has grown, and the question."""

import sys
from collections.abc import Sequence
from concurrent.futures import Future, wait
from contextlib import redirect_stdout
from functools import partial

from durak.background import in_background, never
from durak.bots.failures import BotError
from durak.bots.keyboard import no_keyboard
from durak.engine import AnyMove, View
from durak.lines import facts
from durak.lines.console import Console
from durak.lines.dialogue import Dialogue, Next
from durak.lines.menu import MenuDialogue
from durak.lines.narrator import Narrator
from durak.lines.review import ReviewDialogue
from durak.play import commands
from durak.play.coaching import deadline, hint_for
from durak.play.commands import TAKE_BACK, Action, Command, Refused, command_for
from durak.play.decision import Decision
from durak.play.mode import Mode, Turn
from durak.play.modes.find_move import mistakes_of, numbers_to_learn_from, stored_grades
from durak.play.modes.match import next_level
from durak.play.opponents import SLOW_BOT_SECONDS, Reply
from durak.play.same_deal import FEWEST_PLAYS, PLAYS, MastersPlays, SameDeal
from durak.play.sitting import SAVE_SECONDS, Sitting
from durak.play.table import ReplyRequest, Table
from durak.player.series import Series
from durak.records.codes import write_code
from durak.text import tr
from durak.text.words import sentence

RATING_SECONDS = 1.0
"""The longest wait for a finished game to be stored, so that its rating can be said."""


class TableDialogue(Dialogue):
    """A `Table` by ear: it runs the bots, says the news, and plays the moves that are typed."""

    def __init__(
        self, sitting: Sitting, console: Console, mode: Mode, afterwards: Dialogue | None = None
    ) -> None:
        """`afterwards` is what a mode that `opens_on_top` leads back to."""
        super().__init__(sitting, console)
        self._afterwards = afterwards
        self.table = Table(mode)
        self._narrator = Narrator(self.table, console)
        self._decision: Decision | None = None
        self._thinking: tuple[ReplyRequest, Future[Reply | BotError]] | None = None
        self._version = 0
        self._wants_to_resign = self._has_asked_to_resign = False

    @property
    def view(self) -> View:
        return self.table.view

    @property
    def names(self) -> Sequence[str]:
        return self.table.names

    @property
    def home(self) -> Dialogue | None:
        """Where an exercise leads back to. That is this table only if its game is over."""
        if self.table.mode.opens_on_top:
            return self._afterwards
        return self if self.table.turn is Turn.OVER else None

    def narrate(self) -> str:
        self._has_asked_to_resign, self._wants_to_resign = self._wants_to_resign, False
        version = self._version
        with self.console.recording() as told:
            self._play_on_and_tell()
        if told or version != self._version:
            self.last_told = told
        return self._question()

    def _play_on_and_tell(self) -> None:
        table = self.table
        self._narrator.tell_of_a_new_game()
        earlier = self._decision
        if earlier and table.version != self._version:
            earlier.end()
            self._decision = None
        self._run_bots()
        self._version = table.version
        wait([self.sitting.saver.flush()], RATING_SECONDS if table.series.is_over else SAVE_SECONDS)
        if self._narrator.tell_news():
            self._tell_afterword()
        if table.turn is Turn.PLAYER:
            self._decision = self._decision or Decision(table, earlier)

    def _question(self) -> str:
        table = self.table
        if self._decision:
            *situation, offer = (prompt := self._decision.prompt()).sentences
            if {commands.TRANSFER.keys, commands.SHOW.keys} & {
                button.key for button in prompt.buttons
            }:
                situation.append(tr("You may transfer."))
            return " ".join([*situation, offer])
        if table.turn is Turn.AUTOMATIC:
            name = table.names[table.view.bout.to_move]
            return tr(
                "{name} is slow to answer. Type replace for a built-in bot. Enter waits.", name=name
            )
        if caption := table.caption:
            offer = tr("Enter: {action}.", action=(caption.enter_label or tr("Go on")).lower())
            may_undo = any(button.key in TAKE_BACK.keys.split() for button in caption.other_buttons)
            return tr("Type undo to try again.") + " " + offer if may_undo else offer
        if not table.series.match_outcome:
            return tr("Type review to go over it. Enter deals the next game.")
        if next_level(table.series):
            return tr("Type moment to study, or harder for the next level. Enter starts a rematch.")
        return tr("Type moment to study. Enter starts a rematch.")

    def _tell_afterword(self) -> None:
        """Say what takes a while to find out about a result."""
        mode, series = self.table.mode, self.table.series
        sys.stdout.flush()
        with no_keyboard(), redirect_stdout(sys.stderr):
            while mode.work_on_notes(never):
                pass
        self.say(*mode.result_notes(series))
        if series.match_outcome and (debrief := self.sitting.debriefer.of(series)):
            moment = debrief.wait().key_moment
            self.say(sentence(words) if (words := debrief.accuracy_words()) else "")
            if moment:
                self.say(f"{debrief.moment_title()}. {moment.comment(with_answer=False)}")

    def _run_bots(self) -> None:
        """Make the automatic moves, unless a plug-in is slow. What it prints goes to stderr."""
        while self.table.turn is Turn.AUTOMATIC:
            with no_keyboard(), redirect_stdout(sys.stderr):
                if not (self._thinking and self._thinking[0].version == self.table.version):
                    request = self.table.ask_for_reply()
                    self._thinking = request, in_background(partial(request.answer, deadline()))
                request, answer = self._thinking
                if not wait([answer], SLOW_BOT_SECONDS).done:
                    return
            self.table.hear_reply(request, answer.result())

    # Moves

    def do_enter(self) -> Next:
        if self._decision:
            self.do_move(self._decision.chosen_move(), is_announced=True)
        elif self.table.turn is not Turn.AUTOMATIC and not self.table.go_on():
            return self.table.mode.next_mode(deadline()) or self.do_back()
        return None

    def do_back(self) -> Dialogue:
        self._require(commands.BACK)
        return self._afterwards or MenuDialogue(self.sitting, self.console)

    def do_move(self, move: AnyMove, is_announced: bool = False) -> None:
        """Play the move, unless the tutor stops it. With `is_announced` the news leaves it out."""
        decision = self._my_turn()
        if decision.stops_for_tutor(move):
            decision.hear_tutor(move, decision.examine(move, deadline()))
            if decision.warning:
                self.say(decision.warning)
                return
        self.table.play(move)
        if is_announced:
            self._narrator.skip_one_event()

    def _my_turn(self) -> Decision:
        if self._decision is None:
            raise Refused(tr("You have no move now."))
        return self._decision

    def hear_other(self, words: Sequence[str]) -> Next:
        """Run the mode's own command of this name, or else read the words as a move."""
        name = "_".join(words)
        is_own = any(
            c.name == name and c.explanation and not c.values for c in self.table.mode.commands
        )
        return None if is_own and self.table.run(Action(name)) else super().hear_other(words)

    def do_repeat(self) -> None:
        """Say the last news again. If there was none, only the question follows."""
        self.say(*self.last_told)

    def do_skip(self) -> None:
        self._require(commands.PASS_ALL)
        self.table.pass_all()

    def do_undo(self) -> None:
        self._require(TAKE_BACK)
        if not (self._decision and self._decision.withdraw_warning()):
            self.table.take_back()

    def do_quit(self) -> None:
        if self.table.mode.is_saved and not self.sitting.saver.is_behind:
            self.say(tr("The game is saved."))
        super().do_quit()

    def do_replace(self) -> None:
        if self.table.turn is not Turn.AUTOMATIC:
            raise Refused(tr("That cannot be done here."))
        self.table.replace_slow_bot()

    def do_resign(self) -> None:
        if not self.table.can_be_given_up:
            raise Refused(tr("Only a rated game can be given up."))
        if not self._has_asked_to_resign:
            self._wants_to_resign = True
            raise Refused(tr("It counts as a loss. Type resign again to give up."))
        self.table.mode.give_up(self.table.series)
        self.table.adopt_changes()

    # The coach

    def _require(self, command: Command) -> None:
        """Raise `Refused` unless the mode has the command. A mode may give its own reason."""
        if not self.table.offers(command):
            key = command.button().key
            if own := command_for(self.table.mode.commands, key):
                self.table.run(own.action(key))
            raise Refused(tr("That cannot be done here."))

    def _ask_the_coach(self) -> Decision:
        self._require(commands.HINT)
        decision = self._my_turn()
        self.table.mode.before_help()
        return decision

    def do_hint(self) -> None:
        if self.table.withdraw_wrong_answer():
            self._play_on_and_tell()
        decision, hint = self._ask_the_coach(), hint_for(self.view, self.names, deadline())
        decision.show_hint(hint)
        self.say(hint.headline, hint.rankings[0] + ".", hint.warning)

    def do_why(self, move: AnyMove) -> None:
        self._require(commands.WHY_NOT)
        self.say(self._ask_the_coach().choice.why_not(move, deadline()).words)
        self.table.note_help()

    def do_line(self) -> None:
        decision = self._my_turn()
        if decision.solved_move is None:
            raise Refused(tr("There is a line only after a hint in a solved ending."))
        self.say(*facts.demonstration(decision.choice.show(None, never), self.names))

    @property
    def _finished_game(self) -> Series:
        if self.table.turn is not Turn.OVER:
            raise Refused(tr("The game is not over."))
        return self.table.series

    def do_review(self) -> Next:
        return ReviewDialogue(self.sitting, self.console, self._finished_game, afterwards=self)

    def do_moment(self) -> Next:
        debrief = self.sitting.debriefer.of(self._finished_game)
        if not (debrief and (moment := debrief.wait().key_moment)):
            raise Refused(tr("You made no mistakes."))
        review = ReviewDialogue(self.sitting, self.console, moment.game.series, afterwards=self)
        review.go_to(moment.graded.number)
        return review

    def do_harder(self) -> None:
        self._require(commands.NEXT_LEVEL)
        self.table.run(Action(commands.NEXT_LEVEL.name))

    def do_learn(self) -> Mode:
        debrief = self.sitting.debriefer.of(self._finished_game)
        if not (debrief and (report := debrief.wait().report)):
            raise Refused(tr("The coach could not go over this game."))
        numbers = numbers_to_learn_from(stored_grades(report.mistakes))
        return mistakes_of(self.sitting, debrief.game_to_study, numbers, deadline())

    def do_again(self) -> Mode:
        return SameDeal(self.sitting, self._finished_game, MastersPlays())

    def do_master(self) -> None:
        """Say how Master does with this deal. After five seconds, `FEWEST_PLAYS` are enough."""
        series, plays, is_late = self._finished_game, MastersPlays(), deadline(5)
        self.say(plays.verdict())
        while plays.plays < (FEWEST_PLAYS if is_late() else PLAYS):
            with no_keyboard(), redirect_stdout(sys.stderr):
                plays = plays.with_one_more(series, never)
        self.say(plays.verdict(), plays.basis())

    def do_share(self) -> None:
        record = self.table.mode.record_to_share(self.table.series)
        if record is None:
            raise Refused(tr("The game is not over."))
        print(write_code(record))
