"""What we need of Textual and can reach only by its private names.

tests/tui/test_private.py says when a release of Textual takes one of them away.
"""

import sys
from codecs import IncrementalDecoder
from types import ModuleType

from textual._styles_cache import StylesCache
from textual.app import App
from textual.worker import WorkerFailed


def decode_input_with(driver: ModuleType, decoder: type[IncrementalDecoder]) -> None:
    """Make the driver use this decoder. It has no hook for that, so its look-up is replaced."""
    vars(driver)["getincrementaldecoder"] = lambda encoding: decoder


def forget_painted_rows() -> None:
    """Clear a cache of Textual's that would keep the rows of closed screens in memory."""
    StylesCache.get_inner_outer.cache_clear()


class AppThatKeepsItsCrash(App[None], inherit_bindings=False):
    """An app that stores its exception in `crash`, and prints nothing.

    Textual's own report of a crash takes minutes to lay out a game, and shows every hand.
    """

    crash: BaseException | None = None

    def _fatal_error(self) -> None:
        error = sys.exception()
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        self.panic()
