"""The table: it turns keys and clicks into moves, and paints what the player can see."""

from collections.abc import Sequence
from functools import partial
from math import inf

from textual.message import Message

from durak.engine import AnyMove, Cards, Rules
from durak.play.coaching import DEADLINE_SECONDS, Hint, hint_for
from durak.play.commands import ENTER, Action, Command, command_for
from durak.play.decision import Decision
from durak.play.mode import Mode, Turn
from durak.play.sitting import SAVE_SECONDS, Sitting
from durak.play.table import Table
from durak.text import tr
from durak.tui.background import think, wait_briefly
from durak.tui.canvas.canvas import Canvas, Target
from durak.tui.page import CanvasPage, Page
from durak.tui.table.hand import HandControls
from durak.tui.table.painter import TablePainter
from durak.tui.table.playback import Pace, Runner
from durak.tui.table.scene import TableState

REACTION_SECONDS = 0.25
"""A key that comes this soon after the player's turn begins was meant for the bots' moves."""


class TableScreen(CanvasPage):
    """The table, in any mode. `table` is the game, and `playback` is what is on screen of it."""

    WHEEL = "up", "down"

    def __init__(self, sitting: Sitting, mode: Mode) -> None:
        super().__init__(sitting)
        self.closes_others = not mode.opens_on_top
        self.table = Table(mode)
        self.pace = Pace(lambda: sitting.settings.speed)
        self._runner = Runner(self.table, self.pace, self.repaint)
        self.playback = self._runner.playback
        self.state = TableState(self.table, self._runner)
        self.painter = TablePainter()

    @property
    def commands(self) -> Sequence[Command]:
        return self.table.mode.commands

    @property
    def rules(self) -> Rules:
        return self.table.series.game.rules

    def draw(self, canvas: Canvas) -> None:
        self.painter.draw(canvas, self.state.scene(canvas.size, self.refusal))

    def cards(self) -> Cards:
        """The cards that the arrow keys go through, in order."""
        return self.state.cards(self.size)

    def on_mount(self) -> None:
        self._runner.in_view.set()
        self._restart_play()

    def on_screen_suspend(self) -> None:
        self._runner.in_view.clear()

    def on_screen_resume(self) -> None:
        if self.table.adopt_changes():
            self.jump()
        elif self.state.decision:
            self.state.decision.call_tutor()  # it may have been switched on meanwhile
        self._runner.in_view.set()

    # The course of the game

    def _restart_play(self) -> None:
        """After a change, cancel all work under way, and run the game up to the player's turn."""
        self.state.clear()
        self.pace.hurried.clear()
        self.workers.cancel_node(self)
        self.start(self._run_until_needed, "game")

    def jump(self) -> None:
        """Show a change that was not a move, such as a take-back, with no animation."""
        self.playback.jump_to(self.table.view)
        self._restart_play()

    async def _run_until_needed(self) -> None:
        await self._runner.run_until_needed()
        await self._wait_for_save()
        self.pace.skipping, self.refusal = False, ""
        self.begin_turn()
        if self.table.turn is Turn.OVER:
            self.pace.hurried.clear()
            await self.playback.crown_the_fool()
        self._become_ready()
        while self.table.turn is Turn.OVER and await think(self.table.mode.work_on_notes):
            self.repaint()

    def begin_turn(self) -> None:
        """Start the player's decision, if it is their turn. Every earlier move has been shown."""
        if self.table.turn is Turn.PLAYER:
            self.state.decision = Decision(self.table, self.state.last_decision)

    def _become_ready(self) -> None:
        hurried = self.pace.hurried.is_set()
        reaction = min(
            self.pace.beat_seconds, REACTION_SECONDS if hurried else REACTION_SECONDS / 2
        )
        self.state.ready_at = Message().time + reaction  # on the clock that times the keys
        self.repaint()

    async def _wait_for_save(self) -> None:
        saver = self.sitting.saver
        if saver.waiting() and not saver.is_behind:
            await wait_briefly(saver.flush(), SAVE_SECONDS)

    def _play(self, move: AnyMove) -> None:
        decision = self.state.decision
        if decision and decision.stops_for_tutor(move):
            self.state.ready_at = inf
            self.start(partial(self._wait_for_tutor, decision, move), "coach")
        else:
            self.table.play(move)
            self._restart_play()
        self.steps_taken += 1

    async def _wait_for_tutor(self, decision: Decision, move: AnyMove) -> None:
        warning = await think(partial(decision.examine, move), 2 * DEADLINE_SECONDS)
        decision.hear_tutor(move, warning)
        if warning:
            self._become_ready()
        else:
            self.attempt(partial(self._play, move))

    # Keys and clicks

    def dispatch(self, target: Target, when: float) -> bool:
        """Carry out a key or a click. While others move, most only cut the wait short."""
        command = command_for(self.commands, target) if isinstance(target, str) else None
        if when >= self.state.ready_at or (command and command.any_time):
            return super().dispatch(target, when)
        if command and command.name == ENTER.name and self.state.is_out:
            self.pace.skipping = not self.playback.view.result
        self.pace.hurried.set()
        return True

    def perform(self, action: Action) -> None:
        if self.table.run(action):
            self.jump()
        else:
            super().perform(action)

    def controls(self) -> HandControls | None:
        decision = self.state.decision
        return HandControls(decision.picker, self.cards, self._play) if decision else None

    def do_enter(self) -> None:
        if self.state.decision:
            self._play(self.state.decision.chosen_move())
        elif self.table.go_on():
            self.steps_taken += 1
            self.jump()
        else:
            self.start(self._leave_the_mode, "mode")

    def way_out(self) -> Page:
        from durak.tui.menus.puzzles import PuzzlesScreen

        return PuzzlesScreen(self.sitting)  # only a puzzle has Esc go back and may open first

    async def _leave_the_mode(self) -> None:
        mode = self.table.mode
        following = await think(mode.next_mode, DEADLINE_SECONDS)
        if not self.is_active:
            return
        if following is None:
            self.do_back()
        elif mode.opens_on_top:
            self.app.switch_screen(TableScreen(self.sitting, following))
        elif mode.ends_with_tutor_offer and not self.sitting.settings.tutor:
            from durak.tui.menus.at_the_table import TutorOfferScreen

            self.go(TutorOfferScreen(self.sitting, following))
        else:
            self.open_table(following)

    def do_pass_all(self) -> None:
        self.table.pass_all()
        self.steps_taken += 1
        self._restart_play()

    def do_take_back(self) -> None:
        if self.state.decision and self.state.decision.withdraw_warning():
            return
        if self.table.turn is not Turn.OVER:
            self.table.take_back()
            self.jump()
        elif self.playback.view.result:  # any sooner, and it would give the ending away
            self.notify(tr("The game is over. The review can play on from any move."))

    def do_replace_bot(self) -> None:
        if self._runner.has_slow_bot:
            self.table.replace_slow_bot()
            self._restart_play()
        else:
            self.pace.hurried.set()

    def do_hint(self) -> None:
        if self.table.withdraw_wrong_answer():
            self.playback.jump_to(self.table.view)
            self.state.clear()
            self.workers.cancel_node(self)
            self.begin_turn()
            self._become_ready()
        decision = self.state.decision
        if decision is None or self.state.ready_at == inf:
            self.pace.hurried.set()
            return
        self.table.mode.before_help()

        async def fetch() -> None:
            advise = partial(hint_for, self.table.view, self.table.names)
            decision.show_hint(await think(advise, DEADLINE_SECONDS))
            self._become_ready()

        decision.hint = Hint(tr("The coach is thinking…"))
        self.start(fetch, "coach")

    def do_why_not(self) -> None:
        from durak.tui.review.study import TryScreen

        if decision := self.state.decision:
            self.table.mode.before_help()
            self.table.note_help()
            self.go(TryScreen(self.sitting, decision.choice, decision.picker.move))

    def do_show_me(self) -> None:
        from durak.tui.review.study import ShowScreen

        if (decision := self.state.decision) and decision.solved_move is not None:
            self.go(ShowScreen(self.sitting, decision.choice))

    def do_memory(self) -> None:
        layout, settings = self.state.layout(self.size), self.sitting.settings
        if layout.panels:
            self.sitting.change_settings(memory_beside=not settings.memory_beside)
            return
        is_hidden_by_hint = False
        if (decision := self.state.decision) and decision.hint:
            is_hidden_by_hint, decision.hint = not layout.fits_hint_and_memory, None
        self.sitting.change_settings(show_memory=is_hidden_by_hint or not settings.show_memory)

    def do_log(self) -> None:
        from durak.tui.reader import LogScreen

        self.go(LogScreen(self.sitting, self.playback.view, self.table.names))

    def do_help(self) -> None:
        from durak.tui.help import HelpScreen

        topic = self.table.mode.topic
        keys = [c for c in self.commands if not (topic and c in topic.commands)]
        self.go(HelpScreen(self.sitting, self.rules, topic, keys))

    def do_menu(self) -> None:
        from durak.tui.menus.at_the_table import PauseScreen

        self.go(PauseScreen(self.sitting, self.table, self.playback.view))

    def do_key_moment(self) -> None:
        debrief = self.sitting.debriefer.of(self.table.series)
        if debrief and debrief.key_moment:
            self.open_review(debrief.key_moment.game.series, debrief.key_moment.step)

    def do_learn(self) -> None:
        from durak.play.modes.find_move import mistakes_of, numbers_to_learn_from, stored_grades

        if (debrief := self.sitting.debriefer.of(self.table.series)) and debrief.report:
            numbers = numbers_to_learn_from(stored_grades(debrief.report.mistakes))
            self.play_when_ready(partial(mistakes_of, self.sitting, debrief.game_to_study, numbers))

    def do_review(self) -> None:
        if self.table.turn is Turn.OVER:
            self.open_review(self.table.series)

    def do_same_deal(self) -> None:
        if self.table.turn is Turn.OVER:
            self.open_same_deal(self.table.series)

    def do_share(self) -> None:
        if record := self.table.mode.record_to_share(self.table.series):
            self.share(record)
