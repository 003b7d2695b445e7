"""What the coach made of a finished game: its accuracy, its key moment and its mistakes."""

from typing import NamedTuple

from durak.text import tr


class GradedMove(NamedTuple):
    """One of the player's moves with its grade. It holds no wording, so it suits any language."""

    number: int
    """Its place in the record, from 1."""
    grade: str
    """Such as "blunder"."""
    principle: str
    """The name of the principle that it broke, or nothing."""
    cost: float
    """The chance that it lost, from 0 to 1."""
    best: str
    """The coach's move, as a record would write it."""

    @property
    def is_sound(self) -> bool:
        """Whether each field has its type and range. A damaged row may hold anything."""
        return tuple(map(type, self)) == (int, str, str, float, str) and 0 <= self.cost <= 1


class Report(NamedTuple):
    """The coach's findings on one game, as they are stored."""

    judge: int
    """The version of the coach that made it."""
    accuracy: float | None
    """From 0 to 100. None if the player had no choice to make."""
    key_moment: GradedMove | None
    mistakes: tuple[GradedMove, ...]
    """Inaccuracies too, as a habit may be made of small ones."""


def accuracy_words(accuracy: float, hinted: bool) -> str:
    """Such as "accuracy 84". Hints raise it, so they are mentioned."""
    if hinted:
        return tr("accuracy {accuracy:.0f} with hints", accuracy=accuracy)
    return tr("accuracy {accuracy:.0f}", accuracy=accuracy)
