"""What the engine raises: input that makes no sense, and moves that break a rule."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from durak.engine.cards import Card


class Problem(ValueError):
    """Bad input. The template and its fields stay apart so that it can be translated."""

    def __init__(self, template: str, /, **fields: object) -> None:
        super().__init__(template)
        self.template = template
        self.fields = fields

    def __str__(self) -> str:
        return self.template.format(**self.fields)


def excerpt(value: object) -> str:
    """Outside text as an error may quote it: short, and with control characters escaped."""
    text = repr(value)
    return text if len(text) <= 40 else text[:36] + "..." + text[-1]


def with_suggestion(problem: Problem, word: str, known: Iterable[str]) -> Problem:
    """The problem, followed by the known word that was probably meant, if there is one."""
    from difflib import get_close_matches

    if meant := get_close_matches(word[:40], list(known), n=1, cutoff=0.75):
        return Problem("{problem}; did you mean {word}?", problem=problem, word=meant[0])
    return problem


class Reason(Enum):
    """The rule that a move breaks."""

    GAME_OVER = auto()
    NOT_YOUR_TURN = auto()
    MUST_LEAD = auto()
    MUST_DEFEND = auto()
    NOT_THE_DEFENDER = auto()
    NOT_IN_HAND = auto()
    MIXED_RANKS = auto()
    RANK_NOT_ON_TABLE = auto()
    OVER_THE_LIMIT = auto()
    NOT_AN_OPEN_CARD = auto()
    DOES_NOT_BEAT = auto()
    TRANSFER_IS_OFF = auto()
    TRANSFER_IN_FIRST_BOUT = auto()
    TRANSFER_AFTER_COVER = auto()
    TRANSFER_OF_OTHER_RANK = auto()
    TRANSFER_TO_SHORT_HAND = auto()


class IllegalMove(ValueError):
    """A move that the rules forbid here.

    `card` is the card at fault and `target` the one that it was played against.
    `count` is the room that was left, or the size of the hand that was too short.
    """

    def __init__(
        self,
        reason: Reason,
        card: Card | None = None,
        target: Card | None = None,
        count: int | None = None,
    ) -> None:
        super().__init__(reason, card, target, count)
        self.reason = reason
        self.card = card
        self.target = target
        self.count = count

    def __str__(self) -> str:
        facts = (self.card, self.reason.name.lower().replace("_", " "), self.target)
        return " ".join(str(fact) for fact in facts if fact is not None)
