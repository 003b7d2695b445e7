"""Drive the app without a terminal, and read its screen as text."""

import asyncio
import inspect
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from functools import wraps
from unittest.mock import patch

from textual import events
from textual.keys import key_to_character

from durak import Record
from durak.play.modes.match import MatchGame
from durak.play.modes.ordinary import OrdinaryGame
from durak.play.modes.rated import RatedGame
from durak.play.practice import set_exercise
from durak.player.series import Series
from durak.storage import settings_file
from durak.storage.settings import load_settings
from durak.text import set_language
from durak.tui.app import DurakApp
from durak.tui.menus.set_up import SetUpScreen
from durak.tui.table.screen import TableScreen
from tests.tui.private import draw_next_frame, painted_rows


def in_event_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    run.__signature__ = inspect.signature(test)
    return run


class Player:
    """Events go in where a terminal's would. Nothing here waits for a length of time."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._head_start = 0

    @property
    def screen(self):
        return self.app.screen

    @property
    def series(self):
        return self.screen.table.series

    @property
    def strips(self):
        return painted_rows(self.screen)

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def prose(self):
        """The screen's words, however they are wrapped."""
        return " ".join(self.text.split())

    @property
    def moves(self):
        return [str(entry.move) for entry in self.series.record.moves]

    def saved(self, finished=False):
        return [game.series for game in self.app.sitting.saver.latest(finished, 99).result()]

    async def settle(self, workers=True):
        """Until no message, paint or (if asked) worker is outstanding, twice running."""
        quiet = 0
        while quiet < 2:
            assert self.app.return_code is None, "the app has stopped"
            screen = self.screen
            await self.pilot.pause(0)
            busy = draw_next_frame(self.app, screen)
            if workers and any(not worker.is_finished for worker in self.app.workers):
                busy = True
                await asyncio.sleep(0.001)
            quiet = 0 if busy or screen is not self.screen else quiet + 1

    async def until(self, condition):
        while not condition():
            await asyncio.sleep(0.001)
            await self.settle(workers=False)

    async def send(self, *happenings, wait=True, at_once=False):
        """Unless `at_once`, they are timed as if the player had thought for a second."""
        self._head_start += not at_once
        for event in happenings:
            event.time += self._head_start
            self.app.post_message(event)
        await self.settle(workers=wait)

    async def press(self, *keys, wait=True):
        for key in keys:
            await self.send(events.Key(key, key_to_character(key)), wait=wait)

    def find(self, text):
        """The lowest place where the text stands."""
        rows = [(line.index(text), y) for y, line in enumerate(self.lines) if text in line]
        assert rows, f"no {text!r} in:\n{self.text}"
        return rows[-1]

    def mouse(self, kind, place, button=1):
        x, y = self.find(place) if isinstance(place, str) else place
        return kind(None, x, y, 0, 0, button, False, False, False)

    async def click(self, place, button=1, **options):
        kinds = events.MouseDown, events.MouseUp
        await self.send(*(self.mouse(kind, place, button) for kind in kinds), **options)


def opening(screen, *arguments):
    return lambda sitting: screen(sitting, *arguments)


def at_the_table(game):
    series = game if isinstance(game, Series) else at(game)
    mode = MatchGame if series.match else RatedGame if series.rated else OrdinaryGame
    return lambda sitting: TableScreen(sitting, mode(sitting, series))


def practising(exercise):
    return lambda sitting: TableScreen(sitting, set_exercise(sitting, exercise))


FIRST_SCREEN = opening(SetUpScreen)


@asynccontextmanager
async def running(start=FIRST_SCREEN, size=(80, 24), wait=True, **changes):
    """`start` is a `Game` or a `Series` to sit down at, or a maker of the first screen."""
    settings, mistakes = load_settings(settings_file())
    settings = replace(settings, **{"speed": "instant", **changes})
    set_language(settings.language)
    start = start if callable(start) else at_the_table(start)
    with patch("textual.constants.COLOR_SYSTEM", "truecolor"):  # whatever the tests run in
        app = DurakApp(settings, start, seed=1, settings_mistakes=mistakes)
    with closing(app.sitting.saver):
        async with app.run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.settle(workers=wait)
            yield player
        app.sitting.saver.flush().result()


def at(game, bots=("greedy",), names=None):
    """The player takes the seat that is to move."""
    others = ["Anton", "Nikolai", "Artem", "Sergei", "Leonid"][: game.rules.players - 1]
    names = names or [*others[: game.to_move], "You", *others[game.to_move :]]
    return Series.from_record(Record.from_game(game, names), game.to_move, bots, seed=1)
