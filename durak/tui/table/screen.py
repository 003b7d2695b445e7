"""The table: it turns keys and clicks into moves, and paints what the player can see."""

from __future__ import annotations

from functools import partial
from math import inf
from typing import TYPE_CHECKING

from textual import actions, events
from textual.app import ComposeResult
from textual.message import Message

from durak.engine import AnyMove
from durak.play.mode import Feature, Turn
from durak.play.sitting import Sitting
from durak.play.table import Refused, Table
from durak.text import tr
from durak.tui.background import wait_briefly
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.easel import Easel
from durak.tui.keys import BOARD_KEYS, TABLE_KEYS
from durak.tui.navigation import (
    Destination,
    ToLine,
    ToLog,
    ToPause,
    Topic,
    ToReview,
    ToShare,
    ToTable,
    ToWhyNot,
)
from durak.tui.page import Page
from durak.tui.table.coach_controls import WORKER_GROUPS, CoachControls
from durak.tui.table.hand_controls import HandControls
from durak.tui.table.layout import fits
from durak.tui.table.pace import Pace
from durak.tui.table.painter import TablePainter
from durak.tui.table.runner import Runner
from durak.tui.table.stage import Stage

if TYPE_CHECKING:
    from durak.tui.analysis.board_screen import BoardControls

SAVE_SECONDS = 0.05
"""The longest that a move waits to be stored before it is shown."""
REACTION_SECONDS = 0.25
"""A key that comes this soon after the player's turn begins was meant for the bots' moves."""
_ANY_TIME = (
    "hint", "memory", "log", "help", "menu", "take_back", "replace_bot", "step", "back", "app.quit",
)  # fmt: skip


class TableScreen(Page):
    """It serves every way to play. `table` is the game, and `shown` what is on screen of it."""

    def __init__(
        self,
        sitting: Sitting,
        table: Table,
        afterwards: Destination,
        board: BoardControls | None = None,
    ) -> None:
        """`afterwards` is where to go if the way to play comes to an end."""
        super().__init__(sitting)
        self.table = table
        self._afterwards = afterwards
        self._pace = Pace(lambda: self.sitting.settings.speed)
        self._runner = Runner(table, self._pace, self._wait_for_save, self.repaint)
        self.shown = self._runner.playback
        self._stage = Stage(table, self._runner, sitting, board)
        self._coach = CoachControls(
            table, self._stage, sitting, self.start, self._play, self._become_ready
        )
        self._board = board
        self._painter = TablePainter()

    def compose(self) -> ComposeResult:
        yield self.easel(self._draw)

    def on_mount(self) -> None:
        self._runner.in_view.set()
        self._carry_on()

    def on_screen_suspend(self) -> None:
        self._runner.in_view.clear()

    def on_screen_resume(self) -> None:
        self._coach.call_tutor()  # it may have been switched on meanwhile
        self._runner.in_view.set()

    def _draw(self, canvas: Canvas) -> None:
        if fits(canvas.size):
            self._painter.draw(canvas, self._stage.scene(canvas.size))

    # The course of the game

    def _carry_on(self) -> None:
        """The table has changed. Drop whatever was under way, and run it up to the player."""
        self._stage.clear()
        self._pace.hurried.clear()
        for group in WORKER_GROUPS:
            self.workers.cancel_group(self, group)
        self.start(self._run_until_needed, "game")

    def _jump(self) -> None:
        """The table has changed by something other than a move, so there is nothing to animate."""
        self.shown.jump_to(self.table.view)
        self._carry_on()

    async def _run_until_needed(self) -> None:
        await self._runner.run_until_needed()
        self._pace.skipping = False
        self._stage.refusal = ""
        if self._board:
            self._board.take_the_movers_seat()
            self.shown.jump_to(self.table.view)
            self.start(partial(self._board.work_out, self._show_chances), "hint")
        if self.table.turn is Turn.PLAYER:
            self._stage.hand = HandControls(
                self.shown.view, lambda: self._stage.cards(self.size), self._play
            )
            self._point_at_caption()
            self._coach.call_tutor()
        elif self.table.turn is Turn.OVER:
            self._pace.hurried.clear()
            await self.shown.crown_the_fool()
        self._become_ready()

    def _become_ready(self) -> None:
        hurried = self._pace.hurried.is_set()
        reaction = min(self._pace.beat, REACTION_SECONDS if hurried else REACTION_SECONDS / 2)
        self._stage.ready_at = Message().time + reaction  # on the clock that times the keys
        self.repaint()

    async def _wait_for_save(self) -> None:
        if self.sitting.saver.waiting() and not self.sitting.saver.is_behind:
            await wait_briefly(self.sitting.saver.flush(), SAVE_SECONDS)

    def _play(self, move: AnyMove) -> None:
        if self._coach.holds_up(move):
            self.steps_taken += 1  # so that a double click does not overrule the tutor
            return
        self.table.play(move)
        self.steps_taken += 1
        self._carry_on()

    def _point_at_caption(self) -> None:
        caption = self.table.caption
        if self._stage.hand and caption and caption.move:
            self._stage.hand.select(caption.move)

    # Keys and clicks

    async def on_key(self, event: events.Key) -> None:
        """Keys are looked up here, not bound: any key cuts a wait short, and its time matters."""
        event.stop()
        keys = BOARD_KEYS if self._board else TABLE_KEYS
        await self._perform(keys.get(event.key, ""), event.time)

    async def on_easel_pressed(self, event: Easel.Pressed) -> None:
        event.prevent_default()
        await self._perform(event.action, event.time)

    async def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        await self._perform(TABLE_KEYS["up"], event.time)

    async def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        await self._perform(TABLE_KEYS["down"], event.time)

    async def _perform(self, action: str, when: float) -> None:
        if not (self.is_active and fits(self.size)):
            return
        if when < self._stage.ready_at and action.partition("(")[0] not in _ANY_TIME:
            self._hurry(action)
            return
        self._stage.refusal = ""
        try:
            if action.startswith("hand.") and self._stage.hand:
                _, name, arguments = actions.parse(action)
                self._stage.hand.run(name, *arguments)
            elif action and not action.startswith("hand."):
                await self.run_action(action)
        except Refused as refusal:
            self._stage.refusal = str(refusal)
        self.repaint()

    def _hurry(self, action: str) -> None:
        if action == "enter" and self._stage.is_out and not self.shown.view.result:
            self._pace.skipping = True
        self._pace.hurried.set()

    def action_enter(self) -> None:
        if self._stage.hand:
            self._stage.hand.run("play")
        elif self.table.go_on():
            self.steps_taken += 1
            self._jump()
        else:
            self.go(self._afterwards)

    def action_take_back(self) -> None:
        if self._coach.withdraw_warning():
            return
        self._refuse_if_rated()
        if not (self.table.offers(Feature.TAKE_BACKS) or self.table.second_try):
            return
        if self.table.turn is Turn.OVER:
            if self.shown.view.result:  # any sooner, and it would give the ending away
                self.notify(tr("The game is over. The review can play on from any move."))
            return
        self.table.take_back()
        self._jump()

    def action_replace_bot(self) -> None:
        if self._runner.has_slow_bot:
            self.table.replace_bot(tr("{bot} did not answer", bot=self.table.bot_to_move))
            self._carry_on()
        else:
            self._hurry("")

    def _refuse_if_rated(self) -> None:
        if self.table.series.rated:
            raise Refused(tr("A rated game has no hints or take-backs."))

    def action_hint(self) -> None:
        self._refuse_if_rated()
        if self._stage.hand is None or self._stage.ready_at == inf:
            self._hurry("")
        elif self._board:
            self._show_chances()
            if self._board.advice:
                self._stage.hand.select(self._board.advice.best.move)
        elif self.table.offers(Feature.HINTS):
            self._coach.ask_for_hint()
        else:
            self._point_at_caption()

    def action_why_not(self) -> None:
        self._refuse_if_rated()
        if self._stage.hand and self.table.offers(Feature.HINTS):
            self.table.note_help()
            self.go(ToWhyNot(self._stage.choice, self._stage.hand.picker.move))

    def action_line(self) -> None:
        if (move := self._stage.solved_move) is not None:
            self.go(ToLine(self._stage.choice, move))

    def action_memory(self) -> None:
        if not self.table.offers(Feature.MEMORY):
            return
        layout, settings = self._stage.layout(self.size), self.sitting.settings
        if layout.panels:
            self.sitting.change_settings(memory_beside=not settings.memory_beside)
        else:
            hidden_by_hint = self._stage.hint is not None and not layout.fits_hint_and_memory
            self._stage.hint = None
            self.sitting.change_settings(show_memory=hidden_by_hint or not settings.show_memory)

    def action_log(self) -> None:
        self.go(ToLog(self.shown.view, self.table.names))

    def action_help(self) -> None:
        if self._board:
            self.go(Topic.BOARD)
        elif self.table.offers(Feature.RIDDLE):
            self.go(Topic.PUZZLES)
        else:
            super().action_help()

    def action_menu(self) -> None:
        log = ToLog(self.shown.view, self.table.names)
        series = self.table.series
        give_up = self.table.give_up if series.rated and not series.is_over else None
        self.go(ToPause(self.table.title, log, self.table.offers(Feature.SAVING), give_up))

    def action_moment(self) -> None:
        debrief = self.sitting.debriefer.of(self.table.series) if self.shown.view.result else None
        if debrief and debrief.verdict and (moment := debrief.verdict.key_moment):
            self.go(ToReview(self.table.series, moment.step))

    def action_review(self) -> None:
        if self.shown.view.result and self.table.turn is Turn.OVER:
            self.go(ToReview(self.table.series))

    def action_share(self) -> None:
        is_over = self.shown.view.result and self.table.turn is Turn.OVER
        if self._board:
            self.go(ToShare(self._board.record))
        elif is_over or self.table.offers(Feature.SHARING):
            self.go(ToShare(self.table.record_to_share))

    # Only on the analysis board

    def action_step(self, by: int) -> None:
        assert self._board
        self._board.step(by)
        self._jump()

    def action_name_draw(self) -> None:
        if self._board and self._stage.hand:
            self._board.name_draw(self._stage.hand.picker.cursor)
            self._jump()

    def action_play_on(self) -> None:
        if self._board and self._stage.hand:
            self.go(ToTable(self._board.against_bots(self.sitting.settings)))

    def _show_chances(self) -> None:
        assert self._board
        self._stage.hint = self._board.hint
        self.repaint()
