"""Hand the terminal to the Textual app, or to the text mode."""

from __future__ import annotations

import gc
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from durak.cli.saved_games import warn
from durak.cli.streams import can_write
from durak.engine import Problem
from durak.text.words import explain

if TYPE_CHECKING:
    from durak.play.sitting import Sitting
    from durak.tui.app import DurakApp

Arguments = Callable[["Sitting"], tuple[object, ...]]
"""Gives the first screen its arguments."""
_DISPLAY_FLAGS = {"lang": "language", "speed": "speed", "ascii": "ascii"}


def open_screen(options: Namespace, place: str, arguments: Arguments = lambda sitting: ()) -> None:
    """Run the app from the screen with this name in `Place`, until the player quits."""
    if "-" in (options.source, getattr(options, "file", None)):
        _read_keys_from_terminal()
    if getattr(options, "text", os.environ.get("TERM") == "dumb"):
        from durak.cli.text import run_text_mode

        run_text_mode(options, place, arguments, _finish)
        return
    if not all(os.isatty(stream) for stream in (0, 1, 2)):
        raise Problem("the table needs a terminal; --text plays by plain lines, through pipes too")

    gc.disable()  # importing makes no garbage, and looking for some slows start-up
    from durak.tui.app import DurakApp
    from durak.tui.canvas.look import ASCII
    from durak.tui.navigation import Place
    from durak.tui.terminal.exits import run_until_told_to_stop

    Place[place].load()
    gc.freeze()
    gc.enable()

    flags = {key: getattr(options, flag) for flag, key in _DISPLAY_FLAGS.items() if flag in options}
    if not can_write(sys.stderr, "".join(map(chr, ASCII))):  # Textual paints on stderr
        flags["ascii"] = True
    settings = replace(options.settings, **flags)

    def start(app: DurakApp) -> None:
        app.go(Place[place], *arguments(app.sitting))

    app = DurakApp(settings, start, getattr(options, "seed", None), options.settings_mistakes)
    status = run_until_told_to_stop(
        app, lambda: _finish(app.sitting) or int(app.has_crashed or bool(app.return_code))
    )
    if app.crash:
        raise app.crash
    if status:
        sys.exit(status)


def _finish(sitting: Sitting) -> int:
    """Store what is left, say what must outlast the screen, and give the exit status."""
    loss = sitting.saver.close()
    with suppress(OSError):  # the terminal may be gone
        for error in sitting.bot_failures:
            warn("\n".join([explain(error), *(error.site.lines() if error.site else [])]))
        if loss:
            warn(loss)
    return 1 if loss else 0


def _read_keys_from_terminal() -> None:
    """Standard input held the record, so the keyboard has to be opened anew."""
    with suppress(OSError):
        os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
