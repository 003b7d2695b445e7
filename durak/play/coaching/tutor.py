"""The tutor: it looks at a move before it stands, and speaks up once if the move is bad."""

from __future__ import annotations

from durak.coach.grades import Grade
from durak.engine import AnyMove
from durak.play.coaching.choice import Choice
from durak.search.deadline import Expired
from durak.text import tr


class Tutor:
    """Lasts for one turn. Its `choice` is studied while the player thinks."""

    def __init__(self, choice: Choice) -> None:
        self.choice = choice
        self.is_examining = False
        self.doubted: AnyMove | None = None
        self.warning = ""

    def lets_pass(self, move: AnyMove) -> bool:
        """Whether a legal move may stand at once. Any other must be examined."""
        advice = self.choice.ready_advice_on(move)
        return move == self.doubted or (advice is not None and advice.grade(move) < Grade.MISTAKE)

    def examine(self, move: AnyMove, expired: Expired) -> str:
        """What is wrong with the move, or nothing. It is slow."""
        advice = self.choice.advice_on(move, expired)
        if advice.grade(move) < Grade.MISTAKE:
            return ""
        return tr("Tutor: {reason}", reason=advice.why_not(move, expired))

    def doubt(self, move: AnyMove | None, warning: str = "") -> None:
        """The move that was warned of will stand if it is made again."""
        self.is_examining, self.doubted, self.warning = False, move, warning
