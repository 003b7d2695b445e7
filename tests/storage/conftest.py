from contextlib import closing

import pytest

from durak.storage import games_file
from durak.storage.games import GameStore


@pytest.fixture
def store():
    with closing(GameStore(games_file())) as store:
        yield store
