"""The review of a game that the player has played."""

from durak.coach.review import Review
from durak.player.series import Series


def review_of(series: Series) -> Review:
    """A review of the player's moves since they sat down, which the stored report judges too.

    If the player made none, the game is somebody else's, and all of that seat's are judged.
    """
    record, names = series.record, series.names_in_review
    after_sitting_down = range(series.joined_at + 1, len(record.moves) + 1)
    return Review(record, series.seat, names=names, only=after_sitting_down or None)
