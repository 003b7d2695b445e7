"""Textual's POSIX driver, made to survive whatever bytes a terminal sends."""

from __future__ import annotations

import re
from contextlib import suppress
from encodings import utf_8

from textual.drivers import linux_driver

_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M...", re.DOTALL)
"""Its three raw bytes are no UTF-8, and would swallow the keys that follow."""


class _Decoder(utf_8.IncrementalDecoder):
    def __init__(self) -> None:
        super().__init__(errors="replace")

    def decode(self, input: bytes, final: bool = False) -> str:  # type: ignore[override]
        return super().decode(_OLD_MOUSE_REPORT.sub(b"", input), final)


class ForgivingDriver(linux_driver.LinuxDriver):
    def run_input_thread(self) -> None:
        vars(linux_driver)["getincrementaldecoder"] = lambda encoding: _Decoder  # it has no hook
        while not self.exit_event.is_set():
            with suppress(ValueError, OverflowError):  # an escape sequence that makes no sense
                super().run_input_thread()
