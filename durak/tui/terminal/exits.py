"""Run the app so that every way of stopping it is quick, and gives the saves their last chance."""

from __future__ import annotations

import asyncio
import os
import select
import signal
import sys
from collections.abc import Callable
from threading import Thread, Timer

from textual.app import App

from durak.tui.terminal.keyboard import keep_keyboard_from_plug_ins

GRACE_SECONDS = 1.5


def run_until_told_to_stop(app: App[None], finish: Callable[[], int]) -> int:
    """`finish` gives the exit status. It is called on every way out, from any thread."""
    loop = asyncio.new_event_loop()

    def exit_now() -> None:
        os._exit(finish())

    def stop(number: int, _: object) -> None:
        # Restoring a terminal that is gone can block, so the exit has a deadline.
        watchdog = Timer(GRACE_SECONDS, exit_now)
        watchdog.daemon = True
        watchdog.start()
        if not loop.is_closed():
            loop.call_soon_threadsafe(app.exit)

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    _wake_on_signals(loop)
    keyboard = keep_keyboard_from_plug_ins()
    Thread(target=_watch_for_hang_up, args=(keyboard, exit_now), daemon=True).start()
    try:
        app.run(loop=loop)
    finally:
        status = finish()
    return status


def _wake_on_signals(loop: asyncio.AbstractEventLoop) -> None:
    """A signal may reach any thread, but its handler runs on the main one, which may be asleep.

    Without this, an idle table could miss SIGTERM or a resize, or stay blank after `fg`.
    """
    if sys.platform != "win32":  # on Windows the loop does this itself
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        loop.add_reader(reader, os.read, reader, 1024)


def _watch_for_hang_up(keyboard: int, exit_now: Callable[[], None]) -> None:
    """Textual would go on reading from a closed terminal for ever."""
    if sys.platform != "win32" and hasattr(select, "poll"):
        watch = select.poll()
        watch.register(keyboard, select.POLLHUP)
        if any(events & select.POLLHUP for _, events in watch.poll()):
            exit_now()
