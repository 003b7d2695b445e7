"""What users stored with a release opens whole in every later one. Never edit tests/released/."""

import sqlite3
from contextlib import closing

from durak import Rules
from durak.storage.games import GameStore
from durak.storage.settings import Settings, load_settings
from tools import ROOT

RELEASED = ROOT / "tests" / "released"


def test_games_of_schema_1(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.db")) as db:
        db.executescript((RELEASED / "games-1.sql").read_text(encoding="utf-8"))
    with closing(GameStore(tmp_path / "games.db")) as store:
        (finished,), (saved,) = store.latest(True, 9), store.latest(False, 9)
        assert store.statistics().games == 1
        series = saved.series
        assert (series.game.rules, series.number, series.hinted) == (
            Rules(3, transfer=True),
            2,
            True,
        )
        assert (series.bots, series.earlier_fools) == (
            ("", "greedy", "master"),
            finished.series.tally,
        )
        assert len(series.record.moves) == 1
        store.save(series.play(series.game.legal_moves()[0]), saved.game_id)
        assert len(store.latest(False, 9)) == 1


def test_settings_of_release_1():
    expected = Settings(
        "Ася",
        "ru",
        "light",
        True,
        "fast",
        "suit",
        True,
        True,
        True,
        ("master", "greedy"),
        Rules(4, teams=True, deck=52),
    )
    assert load_settings(RELEASED / "settings-1.toml") == (expected, [])
