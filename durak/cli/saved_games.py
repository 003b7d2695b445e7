"""The saved games, for a command that has no screen."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from durak.engine import Problem
from durak.storage import games_file, settings_file
from durak.storage.saved_game import SavedGame
from durak.storage.saver import Saver
from durak.text import trn


def warn(notice: str) -> None:
    print(f"durak: {notice}", file=sys.stderr)


@contextmanager
def saved_games() -> Iterator[Saver]:
    """Open the saved games as the game does, taking in side files and mending damage."""
    saver = Saver(games_file(), settings_file(), warn)
    try:
        yield saver
        if n := len(saver.read(lambda store: store.passed_over).result()):
            warn(trn("{n} damaged game was passed over", "{n} damaged games were passed over", n))
    finally:
        saver.close()


def last_game(finished: bool, otherwise: Problem) -> SavedGame:
    with saved_games() as saver:
        for saved in saver.latest(finished).result():
            return saved
    raise otherwise


def game_to_resume() -> SavedGame:
    with saved_games() as saver:
        if saved := saver.to_resume().result():
            return saved
    raise Problem("there is no unfinished game")
