"""Drive the app without a terminal, and read its screen as text."""

import asyncio
import inspect
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import wraps

from textual import events

from durak import Record
from durak.storage import settings_file
from durak.storage.series import Series
from durak.storage.settings import load_settings
from durak.text import set_language
from durak.tui.app import DurakApp


def in_event_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    run.__signature__ = inspect.signature(test)
    return run


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def lines(self):
        return [self.screen.easel.render_line(y).text for y in range(self.app.size.height)]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prose(self):
        """The screen's words, however they are wrapped."""
        return " ".join(self.text.split())

    @property
    def last_move(self):
        series = self.screen.table.series
        return [str(entry.move) for entry in series.record.moves if entry.seat == series.seat][-1]

    async def _deliver(self, event):
        """Post an event, and wait until the screen has dealt with it."""
        done, screen = asyncio.Event(), self.screen
        screen.post_message(event)
        screen.call_later(done.set)
        while screen is self.screen and not done.is_set():
            await asyncio.sleep(0)
        if screen is not self.screen:
            await self.pilot.pause()

    async def settle(self):
        while any(not w.is_finished for w in self.app.workers if w.node is self.screen):
            await asyncio.sleep(0.001)
        if self.screen.easel.canvas is None:
            await self.pilot.pause()
            await self.settle()

    async def until(self, condition):
        while not condition():
            await asyncio.sleep(0.001)

    async def press(self, *keys, wait=True):
        for key in keys:
            await self._deliver(events.Key(key, key if len(key) == 1 else None))
            if wait:
                await self.settle()

    def find(self, text):
        """The lowest place where the text stands."""
        rows = [(line.index(text), y) for y, line in enumerate(self.lines) if text in line]
        assert rows, f"no {text!r} in:\n{self.text}"
        return rows[-1]

    async def click(self, place, button=1):
        x, y = self.find(place) if isinstance(place, str) else place
        await self._deliver(events.MouseDown(None, x, y, 0, 0, button, False, False, False))
        await self.settle()


@asynccontextmanager
async def running(start=DurakApp.open_set_up, size=(80, 24), wait=True, **changes):
    """`start` is a `Game` or a `Series` to sit down at, or what the app should open."""
    settings, mistakes = load_settings(settings_file())
    settings = replace(settings, **{"speed": "instant", **changes})
    set_language(settings.language)
    if not callable(start):
        series = start if isinstance(start, Series) else at(start)

        def start(app):
            app.open_table(series)

    app = DurakApp(settings, start, seed=1, settings_mistakes=mistakes)
    async with app.run_test(size=size) as pilot:
        player = Player(pilot)
        await pilot.pause()
        if wait:
            await player.settle()
        yield player


def at(game, bots=("greedy",), names=None):
    """The player takes the seat that is to move."""
    return Series.from_record(Record.from_game(game, names), game.to_move, bots, seed=1)
