"""Textual's POSIX driver, made to survive whatever a terminal sends, and its closing."""

import os
import re
import signal
from encodings import utf_8
from typing import Any

from textual.drivers import linux_driver

from durak.tui.terminal.private import decode_input_with

_UNWANTED_REPORT = re.compile(rb"\x1b\[(M...|48;[\d;:]+t)", re.DOTALL)
"""Reports to drop: the mouse in three raw bytes, which swallows later keys; a size in pixels."""


class _Decoder(utf_8.IncrementalDecoder):
    def __init__(self) -> None:
        super().__init__(errors="replace")

    def decode(self, input: bytes, final: bool = False) -> str:  # type: ignore[override]
        if not input:
            raise EOFError
        return super().decode(_UNWANTED_REPORT.sub(b"", input), final)


class ForgivingDriver(linux_driver.LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        signal.signal(signal.SIGTSTP, self._suspend_job)

    def _suspend_job(self, *_: object) -> None:
        """Stop the whole process group, as Ctrl+Z does in a terminal that is not in raw mode.

        Textual stops this process alone. A parent such as `uv run` then waits on, and the shell
        never gets the terminal back.
        """
        self.suspend_application_mode()
        os.killpg(os.getpgrp(), signal.SIGSTOP)

    def run_input_thread(self) -> None:
        decode_input_with(linux_driver, _Decoder)
        while not self.exit_event.is_set():
            try:
                super().run_input_thread()
            except (ValueError, ArithmeticError):  # an escape sequence that makes no sense
                continue
            except (EOFError, OSError):  # the terminal has closed, and Textual would read on
                os.kill(os.getpid(), signal.SIGHUP)
                return
