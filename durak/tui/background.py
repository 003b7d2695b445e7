"""How a screen waits for work that is done in the background.

Limit a wait with `asyncio.timeout`. On Python 3.11, `asyncio.wait_for` loses a cancellation that
comes just as the wait ends, and the cancelled work then runs on.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from math import inf
from time import monotonic
from typing import Any, TypeVar

from textual.widget import Widget

from durak.background import Expired, in_background
from durak.engine import Problem
from durak.text import tr
from durak.text.words import explain

T = TypeVar("T")


async def think(work: Callable[[Expired], T], seconds: float = inf) -> T:
    """Run `work` in the background. It is told to stop after `seconds`, or once nobody waits."""
    deadline = monotonic() + seconds
    try:
        return await asyncio.wrap_future(
            in_background(lambda: work(lambda: monotonic() > deadline))
        )
    finally:
        deadline = -inf  # the work reads this, and stops


async def wait_briefly(future: Future[Any], seconds: float = 0.2) -> None:
    """Wait for work on another thread, which goes on if this gives up."""
    with suppress(Exception):  # whoever asks for the result hears of a failure
        async with asyncio.timeout(seconds):
            await asyncio.shield(asyncio.wrap_future(future))


async def answer_of(reading: Future[T], asker: Widget, otherwise: T) -> T:
    """Wait for a query on the saved games. If it fails, tell the player and return `otherwise`."""
    try:
        return await asyncio.wrap_future(reading)
    except Problem as problem:
        asker.notify(
            tr("Saved games cannot be read: {cause}", cause=explain(problem)), markup=False
        )
        return otherwise


async def show_when_read(
    reading: Future[T], asker: Widget, otherwise: T, show: Callable[[T], None]
) -> None:
    """Call `show` with what is read. An answer that comes at once is in the first paint."""

    async def wait() -> None:
        show(await answer_of(reading, asker, otherwise))

    await wait_briefly(reading)
    if reading.done():
        await wait()
    else:
        asker.run_worker(wait, group="reading", exclusive=True)  # type: ignore[arg-type]
