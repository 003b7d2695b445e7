"""What we need of Textual and can reach only by its private names.

tests/tui/test_private.py says when a release of Textual takes one of them away.
"""

from __future__ import annotations

import sys
from codecs import IncrementalDecoder
from types import ModuleType

from textual._styles_cache import StylesCache
from textual.app import App
from textual.worker import WorkerFailed


def decode_input_with(driver: ModuleType, decoder: type[IncrementalDecoder]) -> None:
    """The driver has no hook for this, so the function that it finds a decoder by is replaced."""
    vars(driver)["getincrementaldecoder"] = lambda encoding: decoder


def forget_painted_rows() -> None:
    """Textual caches a method by its instance, which keeps the rows of closed screens alive."""
    StylesCache.get_inner_outer.cache_clear()


class AppThatKeepsItsCrash(App[None], inherit_bindings=False):
    """Textual's own report of a crash takes minutes to lay out a game, and shows every hand."""

    crash: BaseException | None = None

    def _fatal_error(self) -> None:
        error = sys.exception()
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        self.panic()
