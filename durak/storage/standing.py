"""The player's ratings, and the rated game that is open."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import NamedTuple

from durak.player.rating import Rating
from durak.player.series import Kind
from durak.storage.games import GameStore
from durak.storage.ratings import current_rating
from durak.storage.saved_game import SavedGame


class Standing(NamedTuple):
    ratings: Mapping[Kind, Rating] = dict.fromkeys(Kind, Rating())
    waiting: SavedGame | None = None
    """The unfinished rated game. No other is dealt meanwhile, or a losing one could be left."""

    @classmethod
    def read(cls, store: GameStore, outdated: Collection[int] = ()) -> Standing:
        """What is stored, less the saves with these ids. `Saver.standing` adds what is queued."""
        waiting = store.unfinished_rated(outdated)
        with store.reading() as db:
            return cls({kind: current_rating(db, kind) for kind in Kind}, waiting)
