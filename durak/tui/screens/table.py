"""The table: it shows the game, runs the bots' turns, and waits for the player's."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING

from textual.message import Message

from durak.bots.base import Expired
from durak.bots.registry import DEFAULT_BOT, BotError
from durak.engine import Drew, Move, Pass, Played, View, WentOut
from durak.series import Series
from durak.text import tr
from durak.text.story import PLAYER_NAME, shown_names, story
from durak.text.words import explain
from durak.tui import prompts
from durak.tui.background import think
from durak.tui.beats import Beat, beats
from durak.tui.choice import Choice
from durak.tui.draw.canvas import Canvas
from durak.tui.draw.chrome import Button, Line, draw_buttons, draw_footer, draw_heading, draw_talk
from durak.tui.draw.felt import draw_felt
from durak.tui.draw.hand import Emphasis, draw_hand
from durak.tui.draw.layout import Layout, layout_for
from durak.tui.draw.memory import draw_memory
from durak.tui.draw.motion import draw_flights
from durak.tui.draw.result import draw_result, tally_line
from durak.tui.draw.seats import draw_seats
from durak.tui.keys import TABLE_KEYS, table_footer
from durak.tui.opponents import DEADLINE_SECONDS, Opponents
from durak.tui.pace import Pace
from durak.tui.screens.choosing import ChoosingScreen

if TYPE_CHECKING:
    from durak.coach.advice import Advice

MOTION_BEATS = 0.4
FINISHED_BOUT_BEATS = 2.0
CEREMONY_BEATS = 2.0
REACTION_SECONDS = 0.25
"""A key that comes this soon after the player's turn begins was meant for the bots' moves."""
_ANY_TIME = ("memory", "log", "help", "menu", "app.")


class TableScreen(ChoosingScreen):
    KEYS = TABLE_KEYS

    def __init__(self, series: Series, ticket: int | None = None) -> None:
        super().__init__(series.view)
        self.series = series
        self.ticket = ticket
        self.opponents = Opponents()
        self.pace = Pace(lambda: self.durak.settings.speed)
        self.in_view = asyncio.Event()
        self.beat: Beat | None = None
        """The cards in the air, if any."""
        self.progress = 1.0
        self.between_bouts = False
        self.hint: list[str] = []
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

    # The course of the game

    def save(self) -> None:
        self.ticket = self.durak.keeper.games(
            lambda s: s.save(self.series, self.ticket), self.ticket
        )

    def commit(self, move: Move) -> None:
        self.hint = []
        self.workers.cancel_group(self, "hint")
        self._record(move)
        self.carry_on()

    def _record(self, move: Move) -> None:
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
                choice = Choice(self.shown)
                if choice.playable or choice.defending:
                    self.ask(choice)
                    return
            self._record(await self._paced_move(seat))
            await self.catch_up()
        await self.finish()

    async def _paced_move(self, seat: int) -> Move:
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

    async def bot_move(self, seat: int) -> tuple[Move, float]:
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

    def ask(self, choice: Choice | None) -> None:
        self.choice, self.refusal = choice, ""
        self._become_ready()

    async def finish(self) -> None:
        self.pace.skipping = False
        self.pace.hurried.clear()
        self.ready_at = float("inf")
        await self._show_motion(CEREMONY_BEATS)
        self._become_ready()

    def _become_ready(self) -> None:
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
        if not (action.startswith(_ANY_TIME) or (needed and when >= self.ready_at)):
            self.pace.skipping |= action == "play" and self.is_out and not needed
            self.pace.hurried.set()
            return
        await super().perform(action, when)

    def action_play(self) -> None:
        if self.shown.result:
            self.deal(self.series.next_game(self.durak.settings.name))
        else:
            super().action_play()

    def deal(self, series: Series) -> None:
        self.series, self.shown, self.ticket, self.opponents = (
            series,
            series.view,
            None,
            Opponents(),
        )
        self.save()
        self.carry_on()

    def action_hint(self) -> None:
        if self.choice:
            self.hint = [tr("The coach is thinking…")]
            self.start(partial(self._fetch_hint, self.choice), "hint")

    async def _fetch_hint(self, choice: Choice) -> None:
        def consult(expired: Expired) -> tuple[Advice, str]:
            from durak.coach.advice import advise, roughness

            return advise(choice.view, self.series.bots, expired), roughness()

        advice, warning = await think(consult, DEADLINE_SECONDS)
        self.select(advice.best.move)
        self.hint = [advice.headline(), advice.ranking(), *filter(None, [warning])]
        self.series = replace(self.series, hinted=True)
        self.save()
        self._become_ready()

    def action_memory(self) -> None:
        self.hint = []
        self.durak.change(show_memory=not self.durak.settings.show_memory)

    def action_log(self) -> None:
        from durak.tui.screens.reader import log_screen

        self.app.push_screen(log_screen(self.shown, self.names))

    def action_menu(self) -> None:
        from durak.tui.screens.pause import PauseScreen

        self.app.push_screen(PauseScreen(self))

    def action_review(self) -> None:
        if self.shown.result:
            self.durak.open_review(self.series)

    # Painting

    @property
    def names(self) -> list[str]:
        names = list(self.series.names)
        names[self.series.seat] = self.durak.settings.name or PLAYER_NAME
        return shown_names(names)

    def draw(self, canvas: Canvas) -> None:
        view, names, choice = self.shown, self.names, self.choice
        layout = layout_for(canvas.width, canvas.height, view.rules.players)
        memory = self.durak.settings.show_memory and not view.result
        moving = None if self.between_bouts else view.to_move
        draw_heading(canvas, *self.heading(), view.rules)
        emphasis = Emphasis(choice.cursor, choice.marked, choice.playable) if choice else Emphasis()
        draw_hand(canvas, layout, view, self.cards, emphasis)
        if view.result:
            draw_result(canvas, layout, self.series, names, self.progress)
        else:
            draw_felt(canvas, layout, view, choice.aim if choice else None)
            draw_seats(canvas, layout, view, names, moving, numbered=memory)
            self.draw_talk(canvas, layout, memory and (not self.hint or layout.talk.height > 5))
        draw_buttons(canvas, layout.talk.bottom, self.buttons())
        draw_footer(canvas, table_footer())
        if self.beat:
            draw_flights(canvas, layout, self.beat, self.progress, self.durak.settings.hand_order)

    def heading(self) -> tuple[str, str]:
        series = self.series
        tally = series.tally if self.shown.result else series.earlier_fools
        title = tr("Durak · game {number}", number=series.number)
        return title + f" ({tr('replayed')})" * series.replayed, tally_line(
            self.shown, tally, self.names
        )

    def draw_talk(self, canvas: Canvas, layout: Layout, memory: bool) -> None:
        look = canvas.look
        talk = (
            draw_memory(canvas, layout.talk, self.beat.before if self.beat else self.shown)
            if memory
            else layout.talk
        )
        if self.hint:
            lines: list[Line] = [(line, look.good) for line in self.hint]
        else:
            *earlier, latest = _recent(self.shown, self.names) or [""]
            lines = [*((line, look.faint) for line in earlier), (latest, look.text)]
            lines += [("", look.text)] * (talk.height > 4)
        draw_talk(canvas, talk, [*lines, *self.prompt(canvas, talk.width)])

    def prompt(self, canvas: Canvas, width: int) -> list[Line]:
        look = canvas.look
        if self.refusal:
            return [(self.refusal, look.bad.bold)]
        if self.choice:
            parts = prompts.prompt(self.choice, self.names)
            whole = " ".join(parts)
            return [
                (part, look.accent.bold) for part in ([whole] if len(whole) <= width else parts)
            ]
        if self.is_out:
            return [(tr("You are out. Enter skips to the result."), look.accent.bold)]
        if self.between_bouts and self.shown.table:
            return [(tr("Taken.") if self.shown.taken else tr("Beaten."), look.text.bold)]
        return [("", look.text)]

    def buttons(self) -> list[Button]:
        if self.choice:
            return prompts.buttons(self.choice)
        if self.shown.result:
            return [
                Button("enter", tr("Next game"), "play", lit=True),
                Button("v", tr("Review"), "review"),
                Button("esc", tr("Menu"), "menu"),
            ]
        return [Button("enter", tr("Skip to the result"), "play", lit=True)] * self.is_out


def _recent(view: View, names: list[str]) -> list[str]:
    """The last few events. Passes and draws are plain from the seats, and stay in the log."""
    return [
        line
        for event, line in story(view, names, max(0, len(view.history) - 24))
        if not isinstance(event, Drew) and not (isinstance(event, Played) and event.move == Pass())
    ]
