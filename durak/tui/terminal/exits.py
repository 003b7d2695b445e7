"""Run the app so that every way of stopping it is quick, and gives the saves their last chance."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.app import App

from durak.background import in_background
from durak.bots.keyboard import keep_keyboard_from_plug_ins

GRACE_SECONDS = 1.5


def run_until_told_to_stop(app: App[None], finish: Callable[[], int]) -> int:
    """Run the app, and return `finish()` as the exit status.

    `finish` is called on every way out, and may be called from any thread.
    """
    loop = asyncio.new_event_loop()

    def exit_after(seconds: float) -> None:
        time.sleep(seconds)
        os._exit(finish())

    def stop(number: int, _: object) -> None:
        has_terminal = _is_in_foreground(keyboard)
        if sys.platform != "win32":  # a suspended job is woken to end, not to take the terminal
            signal.signal(signal.SIGCONT, lambda *_: None)
        # Restoring the terminal can block, so the exit has a deadline.
        in_background(partial(exit_after, GRACE_SECONDS if has_terminal else 0))
        if has_terminal and not loop.is_closed():
            loop.call_soon_threadsafe(app.exit)

    keyboard = keep_keyboard_from_plug_ins()
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    _wake_on_signals(loop)
    try:
        app.run(loop=loop)
    finally:
        status = finish()
    return status


def _is_in_foreground(terminal: int) -> bool:
    """False if the terminal has closed, or if the shell has it because the job was suspended."""
    if sys.platform != "win32":
        with suppress(OSError):  # it is closed, or has no job control
            return os.tcgetpgrp(terminal) == os.getpgrp()
    return os.isatty(terminal)


def _wake_on_signals(loop: asyncio.AbstractEventLoop) -> None:
    """Make any signal wake the event loop.

    A signal may reach any thread, but its handler runs on the main one, which may be asleep.
    Without this, an idle table could miss SIGTERM or a resize, or stay blank after `fg`.
    """
    if sys.platform != "win32":  # on Windows the loop does this itself
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer, warn_on_full_buffer=False)
        loop.add_reader(reader, os.read, reader, 1024)
