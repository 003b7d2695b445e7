"""Thinking off the screen's thread."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from math import inf
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from textual.widget import Widget

from durak.engine import Problem
from durak.search.deadline import Expired
from durak.text import tr
from durak.text.words import explain

T = TypeVar("T")


async def think(work: Callable[[Expired], T], seconds: float = inf) -> T:
    """Run `work`, telling it to stop after `seconds` or once nobody is waiting for it.

    Textual's thread workers are waited for on quitting. This thread is not, so even a plug-in
    that never answers cannot hold the program.
    """
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    deadline = monotonic() + seconds

    def run() -> None:
        try:
            future.set_result(work(lambda: monotonic() > deadline))
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    try:
        return await asyncio.wrap_future(future)
    finally:
        deadline = -inf


async def wait_briefly(future: Future[Any], seconds: float = 0.2) -> None:
    """Wait for work on another thread, which goes on if this gives up."""
    with suppress(Exception):  # whoever asks for the result hears of a failure
        await asyncio.wait_for(asyncio.shield(asyncio.wrap_future(future)), seconds)


async def answer_of(reading: Future[T], asker: Widget, otherwise: T) -> T:
    """What was read from the saved games. If nothing could be, the player is told why."""
    try:
        return await asyncio.wrap_future(reading)
    except Problem as problem:
        asker.notify(
            tr("Saved games cannot be read: {cause}", cause=explain(problem)), markup=False
        )
        return otherwise
