"""The course of a game on screen: save each move, show it, and run the bots up to the player."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from time import monotonic

from textual.message import Message

from durak.bots.levels import DEFAULT_BOT
from durak.bots.registry import BotError
from durak.engine import AnyMove, Pass, Played, WentOut
from durak.storage.series import Series
from durak.text import tr
from durak.text.story import PLAYER_NAME, shown_names
from durak.text.words import explain
from durak.tui.animation import Beat, beats
from durak.tui.move_picker import MovePicker
from durak.tui.opponents import Opponents
from durak.tui.pace import Pace
from durak.tui.screens.choosing import ChoosingScreen

MOTION_BEATS = 0.4
FINISHED_BOUT_BEATS = 2.0
CEREMONY_BEATS = 2.0
REACTION_SECONDS = 0.25
"""A key that comes this soon after the player's turn begins was meant for the bots' moves."""
_ANY_TIME = ("memory", "log", "help", "menu", "app.")


class TurnsScreen(ChoosingScreen):
    """`series` is the game as saved. `shown` follows it, a beat at a time."""

    def __init__(self, series: Series, game_id: int | None = None) -> None:
        super().__init__(series.view)
        self.series = series
        self.game_id = game_id
        self.opponents = Opponents()
        self.pace = Pace(lambda: self.durak.settings.speed)
        self.in_view = asyncio.Event()
        self.beat: Beat | None = None
        """The cards in the air, if any."""
        self.progress = 1.0
        self.between_bouts = False
        self.ready_at = 0.0

    def on_mount(self) -> None:
        self.in_view.set()
        if not self.series.game.result:
            self.save()
        self.carry_on()

    def on_screen_suspend(self) -> None:
        self.in_view.clear()

    def on_screen_resume(self) -> None:
        self.in_view.set()

    @property
    def names(self) -> list[str]:
        names = list(self.series.names)
        names[self.series.seat] = self.durak.settings.name or PLAYER_NAME
        return shown_names(names)

    def save(self) -> None:
        self.game_id = self.durak.saver.save(self.series, self.game_id)

    def commit(self, move: AnyMove) -> None:
        self._record(move)
        self.carry_on()

    def _record(self, move: AnyMove) -> None:
        self.series = self.series.play(move)
        self.save()

    def carry_on(self) -> None:
        self.choice = None
        self.pace.hurried.clear()
        self.start(self.play_until_needed, "game")

    async def play_until_needed(self) -> None:
        await self.catch_up()
        while (seat := self.series.game.to_move) is not None:
            await self.in_view.wait()
            if seat == self.series.seat:
                choice = MovePicker(self.shown)
                if choice.playable or choice.defending:
                    self.ask(choice)
                    return
            self._record(await self._paced_move(seat))
            await self.catch_up()
        await self.finish()

    async def _paced_move(self, seat: int) -> AnyMove:
        """How long a move takes depends on the move alone, never on how hard it was to find."""
        started = monotonic()
        move, usual = (Pass(), 0.0) if seat == self.series.seat else await self.bot_move(seat)
        last = self.shown.history[-1] if self.shown.history else None
        if not (isinstance(last, Played) and move == last.move == Pass()):
            await self.pace.wait(1 - MOTION_BEATS, spent=monotonic() - started)
        if self.pace.beat:
            await asyncio.sleep(usual - (monotonic() - started))
        await self.in_view.wait()
        return move

    async def bot_move(self, seat: int) -> tuple[AnyMove, float]:
        try:
            return await self.opponents.move(self.series, seat)
        except BotError as error:
            bots = list(self.series.bots)
            bots[seat] = "greedy" if bots[seat] == DEFAULT_BOT else DEFAULT_BOT
            self.series = replace(self.series, bots=tuple(bots))
            notice = tr("{cause}. {bot} takes over the seat.", cause=explain(error), bot=bots[seat])
            self.durak.tell(f"{self.names[seat]}: {notice}")
            return await self.opponents.move(self.series, seat)

    async def catch_up(self) -> None:
        """Show the move that was just saved."""
        view = self.series.view
        for beat in beats(self.shown, view) if len(view.history) > len(self.shown.history) else ():
            self.shown, self.beat = beat.during, beat
            await self._show_motion(MOTION_BEATS * bool(beat.flights))
            self.shown, self.beat = beat.after, None
            if beat.ends_bout:
                self.between_bouts = True
                self._repaint_if_paced()
                await self.pace.wait(FINISHED_BOUT_BEATS)
        self.between_bouts = False
        self._repaint_if_paced()

    async def _show_motion(self, length: float) -> None:
        async for progress in self.pace.frames(length):
            self.progress = progress
            self.repaint()
        self.progress = 1.0

    def _repaint_if_paced(self) -> None:
        if self.pace.beat or self.series.game.to_move not in (self.series.seat, None):
            self.repaint()

    def ask(self, choice: MovePicker | None) -> None:
        self.choice, self.refusal = choice, ""
        self.become_ready()

    async def finish(self) -> None:
        self.pace.skipping = False
        self.pace.hurried.clear()
        self.ready_at = float("inf")
        await self._show_motion(CEREMONY_BEATS)
        self.become_ready()

    def become_ready(self) -> None:
        hurried = self.pace.hurried.is_set()
        reaction = min(self.pace.beat, REACTION_SECONDS if hurried else REACTION_SECONDS / 2)
        self.ready_at = Message().time + reaction  # on the clock that times the keys
        self.repaint()

    # Keys and clicks

    @property
    def is_out(self) -> bool:
        return WentOut(self.series.seat) in self.shown.history

    @property
    def is_needed(self) -> bool:
        return self.choice is not None or self.shown.result is not None

    async def perform(self, action: str, when: float) -> None:
        needed = self.is_needed
        meant = when >= self.ready_at or action == "hint"
        if not (action.startswith(_ANY_TIME) or (needed and meant)):
            self.pace.skipping |= action == "play" and self.is_out and not needed
            self.pace.hurried.set()
            return
        await super().perform(action, when)

    def action_play(self) -> None:
        if self.shown.result:
            self.deal(self.series.next_game().named(self.durak.settings.name))
        else:
            super().action_play()

    def deal(self, series: Series) -> None:
        self.series, self.shown, self.game_id, self.opponents = (
            series,
            series.view,
            None,
            Opponents(),
        )
        self.save()
        self.carry_on()
