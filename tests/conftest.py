from random import Random

import pytest
from hypothesis import HealthCheck, settings

from durak.coach.grades import JUDGE_VERSION
from durak.player.report import Report
from durak.text import set_language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--retake", action="store_true", help="write the screens' snapshots anew")


@pytest.fixture(autouse=True)
def judged(monkeypatch):
    """The games that the coach was asked to go over. It finds nothing, and takes no time."""
    games = []

    def make_report(series):
        games.append(series)
        return Report(JUDGE_VERSION, None, None, ())

    monkeypatch.setattr("durak.play.progress.judging.make_report", make_report)
    return games


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a folder of its own in place of the user's, and an English terminal."""
    monkeypatch.setenv("DURAK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    set_language("en")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def repeatable_luck(monkeypatch):
    """Deals and bots that have no seed, as in a rated game, are the same in every run."""
    rng = Random(0)
    for module in ("durak.engine.game", "durak.play.opponents"):
        monkeypatch.setattr(f"{module}.SystemRandom", lambda: rng)
    monkeypatch.setattr("durak.play.sitting.Random", lambda seed: Random(seed or 0))
