"""Moves that break a rule."""

from enum import Enum, auto

from durak.engine.cards import Card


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
    SHOWING_IS_OFF = auto()
    SHOWN_CARD_IS_NO_TRUMP = auto()
    SHOWN_ALREADY = auto()
    TOO_MANY_AT_ONCE = auto()
    SPADES_BY_SPADES = auto()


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
