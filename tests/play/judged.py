"""Games that the coach has gone over, or is about to."""

from collections import defaultdict
from contextlib import closing
from dataclasses import replace

from durak import Record
from durak.bots.levels import LEVELS
from durak.player.series import Series
from durak.storage import games_file
from durak.storage.games import GameStore
from tests.helpers import ending, play
from tools.sample_history import fill

ENDING = ending("7C KS", "8C")
"""The king wins, and the seven loses."""


def space_levels_evenly(monkeypatch):
    """The levels' real ratings change when they are fitted again."""
    scale = {level: 800 + 100 * place for place, level in enumerate(LEVELS)}
    monkeypatch.setattr("durak.bots.levels._ratings", lambda: defaultdict(lambda: scale))


def store_judged_games(count):
    with closing(GameStore(games_file())) as store:
        fill(store, count)


def thrown_away():
    """A solved ending, so that the coach is quick and says the same compiled or not."""
    series = Series.from_record(Record.from_game(ENDING), 0, ["greedy"])
    return replace(series, game=play(ENDING, "attack 7C", "cover 7C 8C"))
