"""Long work: how it is done off the calling thread, and how it is told to stop."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
Expired = Callable[[], bool]
"""Says whether the work must stop, and answer with what it has."""


def never() -> bool:
    return False


def in_background(work: Callable[[], T]) -> Future[T]:
    """Start `work` on a thread of its own, and return the future of its result or its error.

    Quitting does not wait for the thread. It would wait for an executor's, so that a plug-in
    which never answers could hold the program.
    """
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future
