"""What we need of Textual and can reach only by its private names."""

from __future__ import annotations

import sys

from textual._styles_cache import StylesCache
from textual.app import App
from textual.worker import WorkerFailed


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
