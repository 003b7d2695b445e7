import json
from contextlib import closing

import pytest

from durak import Record
from durak.cli import main
from durak.records.codes import read_code, write_code
from durak.storage import games_file
from durak.storage.games import GameStore
from durak.storage.saved_game import SavedGame
from tests.helpers import CASES, ending
from tools.sample_games import finished_series

CODE = write_code(Record.from_game(ending("7C 7D", "8C 9S 6D")))


def test_a_code_stands_for_its_file(capsys):
    def printed(*arguments):
        assert main(arguments) == 0
        return capsys.readouterr().out

    path = str(CASES / "five-players.json")
    code = printed("share", path)
    assert printed("check", code, "--json") == printed("check", path, "--json")
    assert printed("share", code) == code
    assert json.loads(printed("hint", CODE, "--json"))["move"] == "attack 7C 7D"


def test_with_no_file_the_last_finished_game_is_shared(capsys):
    assert main(["share"]) == 1
    assert "no finished game" in capsys.readouterr().err
    series = finished_series()
    with closing(GameStore(games_file())) as store:
        store.save(SavedGame(series))
    assert main(["share"]) == 0
    assert read_code(capsys.readouterr().out).game() == series.game


@pytest.mark.parametrize("command", ["check", "hint", "review", "share", "--from"])
def test_a_damaged_code_is_a_short_error(command, capsys):
    assert main([command, CODE[:-2]]) == 1
    assert capsys.readouterr().err.startswith("durak: the share code is damaged")
