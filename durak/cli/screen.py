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
    from durak.coach.review import Review
    from durak.lines.console import Console
    from durak.lines.dialogue import Dialogue
    from durak.play.mode import Mode
    from durak.play.sitting import Sitting
    from durak.player.series import Series
    from durak.records.record import Record
    from durak.tui.page import Page

_DISPLAY_FLAGS = {"lang": "language", "speed": "speed", "ascii": "ascii"}

# Each way to begin imports only the front end that is used, which keeps start-up short.


def open_menu(options: Namespace) -> None:
    def screen(sitting: Sitting) -> Page:
        from durak.tui.menus.set_up import SetUpScreen

        return SetUpScreen(sitting)

    def dialogue(sitting: Sitting, console: Console) -> Dialogue:
        from durak.lines.menu import MenuDialogue

        return MenuDialogue(sitting, console)

    _open(options, screen, dialogue)


def open_table(options: Namespace, make_mode: Callable[[Sitting], Mode]) -> None:
    def screen(sitting: Sitting) -> Page:
        from durak.tui.table.screen import TableScreen

        return TableScreen(sitting, make_mode(sitting))

    def dialogue(sitting: Sitting, console: Console) -> Dialogue:
        from durak.lines.table import TableDialogue

        return TableDialogue(sitting, console, make_mode(sitting))

    _open(options, screen, dialogue)


def open_review(options: Namespace, series: Series, review: Review, written: Record) -> None:
    def screen(sitting: Sitting) -> Page:
        from durak.tui.review.screen import ReviewScreen

        return ReviewScreen(sitting, series, 0, review, written)

    def dialogue(sitting: Sitting, console: Console) -> Dialogue:
        from durak.lines.review import ReviewDialogue

        return ReviewDialogue(sitting, console, series, review, written=written)

    _open(options, screen, dialogue)


def open_board(options: Namespace, record: Record | None) -> None:
    def screen(sitting: Sitting) -> Page:
        from durak.tui.analysis.editor_screen import EditorScreen

        return EditorScreen(sitting, record)

    if _wants_text(options):
        raise Problem("the analysis board needs a full terminal")
    _run_app(options, screen)


def _wants_text(options: Namespace) -> bool:
    return bool(getattr(options, "text", os.environ.get("TERM") == "dumb"))


def _open(
    options: Namespace,
    screen: Callable[[Sitting], Page],
    dialogue: Callable[[Sitting, Console], Dialogue],
) -> None:
    """Run one of the two front ends from this start, until the player quits."""
    if not _wants_text(options):
        _run_app(options, screen)
        return
    from durak.cli.text import run_text_mode

    _read_keys_from_terminal(options)
    run_text_mode(options, dialogue, _finish)


def _run_app(options: Namespace, screen: Callable[[Sitting], Page]) -> None:
    _read_keys_from_terminal(options)
    if not all(os.isatty(stream) for stream in (0, 1, 2)):
        raise Problem("the table needs a terminal; --text plays by plain lines, through pipes too")
    gc.disable()  # importing makes no garbage, and looking for some slows start-up
    from durak.tui.app import DurakApp
    from durak.tui.canvas.look import ASCII
    from durak.tui.terminal.exits import run_until_told_to_stop

    def first_screen(sitting: Sitting) -> Page:
        page = screen(sitting)
        gc.freeze()
        gc.enable()
        return page

    flags = {key: getattr(options, flag) for flag, key in _DISPLAY_FLAGS.items() if flag in options}
    if not can_write(sys.stderr, "".join(map(chr, ASCII))):  # Textual paints on stderr
        flags["ascii"] = True
    settings, seed = replace(options.settings, **flags), getattr(options, "seed", None)
    app = DurakApp(settings, first_screen, seed, options.settings_mistakes)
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


def _read_keys_from_terminal(options: Namespace) -> None:
    """If standard input held the record, open the keyboard anew."""
    if "-" in (options.source, getattr(options, "file", None)):
        with suppress(OSError):
            os.dup2(os.open("CONIN$" if sys.platform == "win32" else "/dev/tty", os.O_RDWR), 0)
