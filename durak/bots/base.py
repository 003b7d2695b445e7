"""What a bot is."""

from typing import Protocol, runtime_checkable

from durak.background import Expired
from durak.engine import Move, View


class Bot(Protocol):
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


@runtime_checkable
class Thinker(Protocol):
    """A built-in bot that searches. The table gives it a deadline."""

    usual_seconds: float
    """A time that nearly all of its moves fit in."""

    def choose_before(self, view: View, expired: Expired) -> Move: ...
