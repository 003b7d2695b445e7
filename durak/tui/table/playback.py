"""Playing the game back at a human pace: each move's animation, and the bots' turns.

The engine ends a bout in a single step. The table shows the last card land, then the table
being cleared, then the drawing. The views in between are made up here, for painting only.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import suppress
from time import monotonic
from typing import Literal, NamedTuple, assert_never

from durak.engine import (
    Attack,
    Card,
    Cover,
    Discarded,
    Drew,
    Pair,
    Pass,
    PickedUp,
    Played,
    Show,
    Take,
    Transfer,
    View,
)
from durak.play.chatter import Remark
from durak.play.coaching import DEADLINE_SECONDS
from durak.play.mode import Turn
from durak.play.opponents import SLOW_BOT_SECONDS, Reply
from durak.play.table import Table
from durak.tui.background import think

BEAT_SECONDS = {"slow": 0.8, "normal": 0.4, "fast": 0.2, "instant": 0.0}
FRAME_SECONDS = 1 / 40
MOTION_BEATS = 0.4
FINISHED_BOUT_BEATS = 2.0
CEREMONY_BEATS = 2.0
"""How long cards are in the air, a finished bout lies, and the fool's cap takes to come down."""


class Pace:
    """Waits at the chosen speed. Lengths are in beats: one beat is the time of a bot's move."""

    def __init__(self, speed: Callable[[], str]) -> None:
        self._speed = speed
        self.hurried = asyncio.Event()
        self.skipping = False
        """True when the player is out and has asked to skip to the result."""

    @property
    def beat_seconds(self) -> float:
        return 0.0 if self.skipping else BEAT_SECONDS[self._speed()]

    async def wait(self, beats: float, spent: float = 0.0) -> None:
        """Wait, less the seconds already `spent`, or until hurried."""
        if (seconds := beats * self.beat_seconds - spent) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.hurried.wait()

    async def frames(self, beats: float) -> AsyncIterator[float]:
        """The progress of a motion, rising from 0 toward 1."""
        count = round(beats * self.beat_seconds / FRAME_SECONDS)
        for frame in range(count):
            if self.hurried.is_set():
                return
            yield (frame + 1) / (count + 1)
            await asyncio.sleep(FRAME_SECONDS)


Endpoint = tuple[Literal["seat", "attack", "cover", "talon", "discard"], int]
"""Where a card flies from or to. The number is that of the seat, or of the slot on the felt."""


class Flight(NamedTuple):
    """One card on its way across the table."""

    card: Card | None
    """None for a card that is face down."""
    source: Endpoint
    target: Endpoint


class AnimationStep(NamedTuple):
    """One step of a move's animation: the cards that fly, and the views around their flight."""

    before: View
    during: View
    after: View
    flights: list[Flight]
    ends_bout: bool = False


def animation_steps(before: View, after: View) -> Iterator[AnimationStep]:
    """The steps of the one move that leads from `before` to `after`."""
    played, *ending = after.history[len(before.history) :]
    assert isinstance(played, Played)
    landing = _landing(before, played)
    if not ending:
        yield landing._replace(after=after)
        return
    yield landing._replace(ends_bout=True)
    assert isinstance(ending[0], Discarded | PickedUp)
    clearing = _clearing(landing.after, ending[0])
    yield clearing
    yield _drawing(clearing.after, after, [event for event in ending if isinstance(event, Drew)])


def _landing(view: View, played: Played) -> AnimationStep:
    """The played cards go to the felt."""
    move, table = played.move, view.table
    source: Endpoint = ("seat", played.seat)
    if isinstance(move, Cover):
        slot = table.index(Pair(move.target))
        flights = [Flight(move.card, source, ("cover", slot))]
        table = (*table[:slot], Pair(move.target, move.card), *table[slot + 1 :])
    elif isinstance(move, (Attack, Transfer)):
        slots = enumerate(move.played, len(table))
        flights = [Flight(card, source, ("attack", slot)) for slot, card in slots]
        table += tuple(map(Pair, move.played))
    elif isinstance(move, (Show, Take, Pass)):
        flights = []
    else:
        assert_never(move)
    during = _with_hand_size_changed(view, played.seat, -len(move.played))._replace(
        hand=tuple(card for card in view.hand if card not in move.played)
    )
    bout = view.bout._replace(table=table, taken=view.taken or isinstance(move, Take))
    return AnimationStep(
        view, during, during._replace(bout=bout, history=(*view.history, played)), flights
    )


def _clearing(view: View, event: Discarded | PickedUp) -> AnimationStep:
    """The bout's cards go to the discards, or to the defender."""
    target: Endpoint = ("seat", event.seat) if isinstance(event, PickedUp) else ("discard", 0)
    flights = [
        Flight(pair.attack, ("attack", slot), target) for slot, pair in enumerate(view.table)
    ]
    flights += [
        Flight(p.cover, ("cover", slot), target) for slot, p in enumerate(view.table) if p.cover
    ]
    during = view._replace(bout=view.bout._replace(table=()))
    after = during._replace(history=(*view.history, event))
    if isinstance(event, PickedUp):
        after = _with_hand_size_changed(after, event.seat, len(event.cards))
        if event.seat == view.seat:
            after = after._replace(hand=view.hand + event.cards)
    return AnimationStep(view, during, after, flights)


def _drawing(view: View, after: View, draws: list[Drew]) -> AnimationStep:
    """Cards go from the talon to the hands."""
    talon: Endpoint = ("talon", 0)
    flights = [Flight(None, talon, ("seat", d.seat)) for d in draws if d.seat != view.seat]
    flights += [Flight(c, talon, ("seat", view.seat)) for c in after.hand if c not in view.hand]
    return AnimationStep(view, view._replace(talon_size=after.talon_size), after, flights)


def _with_hand_size_changed(view: View, seat: int, change: int) -> View:
    sizes = (size + change if other == seat else size for other, size in enumerate(view.hand_sizes))
    return view._replace(hand_sizes=tuple(sizes))


class Playback:
    """What is on screen of the game, which may be a move behind the game itself."""

    def __init__(self, view: View, pace: Pace, repaint: Callable[[], None]) -> None:
        self._pace = pace
        self._repaint = repaint
        self.jump_to(view)

    def jump_to(self, view: View) -> None:
        self.view = view
        self.step: AnimationStep | None = None
        """The cards in the air, if any."""
        self.progress = 1.0
        """How far the cards, or the fool's cap, have come."""
        self.between_bouts = False
        self.remark: Remark | None = None
        """What a character said when the last bout ended, if anything."""

    async def catch_up(self, view: View) -> None:
        """Show the one move that leads to `view`, if there is one."""
        if len(view.history) == len(self.view.history):
            return
        for step in animation_steps(self.view, view):
            self.view, self.step = step.during, step
            if step.flights:
                await self._show_motion(MOTION_BEATS)
            self.view, self.step = step.after, None
            if step.ends_bout and self._pace.beat_seconds:
                self.between_bouts = True
                self._repaint()
                await self._pace.wait(FINISHED_BOUT_BEATS)
        self.between_bouts = False

    async def crown_the_fool(self) -> None:
        await self._show_motion(CEREMONY_BEATS)

    async def _show_motion(self, length: float) -> None:
        async for progress in self._pace.frames(length):
            self.progress = progress
            self._repaint()
        self.progress = 1.0


class Runner:
    """Asks the bots for their moves, and has each one shown."""

    def __init__(
        self,
        table: Table,
        pace: Pace,
        repaint: Callable[[], None],
    ) -> None:
        self.playback = Playback(table.view, pace, repaint)
        self.in_view = asyncio.Event()
        """Set while the table is on screen. The game waits while another screen covers it."""
        self.has_slow_bot = False
        self._table = table
        self._pace = pace
        self._repaint = repaint

    async def run_until_needed(self) -> None:
        """Play and show moves until the player is needed. Cancel it before changing the table."""
        self.has_slow_bot = False
        while True:
            view = self._table.view
            bout_has_ended = not view.table and bool(self.playback.view.table)
            await self.playback.catch_up(view)
            if bout_has_ended:
                self.playback.remark = self._table.remark()
            if self._table.turn is not Turn.AUTOMATIC:
                return
            self._repaint()
            await self.in_view.wait()
            await self._make_automatic_move()

    async def _make_automatic_move(self) -> None:
        started, question = monotonic(), self._table.ask_for_reply()
        alarm = asyncio.get_running_loop().call_later(SLOW_BOT_SECONDS, self._notice_slow_bot)
        try:
            reply = await think(question.answer, DEADLINE_SECONDS)
        finally:
            alarm.cancel()
        self.has_slow_bot = False
        if isinstance(reply, Reply):
            await self._hold_back(reply, started)
        await self.in_view.wait()
        self._table.hear_reply(question, reply)

    async def _hold_back(self, reply: Reply, started: float) -> None:
        """Delay a bot's move by a time that depends on the move, not on how long it thought."""
        last = self._table.view.history[-1:]
        if not (last and isinstance(last[0], Played) and reply.move == last[0].move == Pass()):
            await self._pace.wait(reply.beats - MOTION_BEATS, spent=monotonic() - started)
        if self._pace.beat_seconds:
            await asyncio.sleep(reply.least_seconds - (monotonic() - started))

    def _notice_slow_bot(self) -> None:
        self.has_slow_bot = True
        self._repaint()
