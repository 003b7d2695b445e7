"""Thinking off the screen's thread."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from math import inf
from threading import Thread
from time import monotonic
from typing import Any, TypeVar

from durak.search.deadline import Expired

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


async def wait_briefly(future: Future[Any], seconds: float) -> None:
    """Wait for work on another thread, which goes on if this gives up."""
    waiter = asyncio.wrap_future(future)
    await asyncio.wait([waiter], timeout=seconds)
    waiter.add_done_callback(lambda done: done.cancelled() or done.exception())  # heard elsewhere
