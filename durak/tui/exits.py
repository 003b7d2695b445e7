"""Stop at once on a signal or when the terminal goes away. Every move is saved already."""

from __future__ import annotations

import asyncio
import os
import select
import signal
import sys
from threading import Thread, Timer

from textual.app import App

GRACE_SECONDS = 1.5


def run_until_told_to_stop(app: App[None]) -> None:
    loop = asyncio.new_event_loop()

    def stop(number: int, _: object) -> None:
        # Restoring a terminal that is gone can block, so the exit has a deadline.
        watchdog = Timer(GRACE_SECONDS, os._exit, [0])
        watchdog.daemon = True
        watchdog.start()
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.exit)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    if sys.platform != "win32":
        Thread(target=_exit_on_hang_up, daemon=True).start()
    app.run(loop=loop)


def _exit_on_hang_up() -> None:
    """Textual would go on reading from a closed terminal for ever."""
    if sys.platform != "win32" and hasattr(select, "poll"):
        watch = select.poll()
        watch.register(0, select.POLLHUP)
        if any(events & select.POLLHUP for _, events in watch.poll()):
            os._exit(0)
