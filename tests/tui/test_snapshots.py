"""Every screen as plain text at 80×24. Retake them with: pytest -k snapshot --retake"""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from durak import Rules, tui
from durak.tui.navigation import Place
from durak.tui.page import Page
from tests.play.judged import space_levels_evenly
from tests.tui.scenes import SCENES, store_some_games
from tests.tui.screen import in_event_loop, running

SNAPSHOTS = Path(__file__).with_name("snapshots")


@pytest.mark.parametrize("language", ["en", "ru"])
@pytest.mark.parametrize("name", SCENES)
@in_event_loop
async def test_snapshot(name, language, request, monkeypatch):
    monkeypatch.setattr("durak.coach.advice.COMPILED", True)  # no word of rough advice
    space_levels_evenly(monkeypatch)
    screen, start, keys = SCENES[name]
    store_some_games()
    async with running(start, language=language, rules=Rules(4, teams=True)) as player:
        await player.press(*keys.split())
        assert type(player.screen).__name__ == screen
        text = "".join(f"{line.rstrip()}\n" for line in player.lines)
    path = SNAPSHOTS / f"{name}.{language}.txt"
    if request.config.getoption("retake"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")


def test_every_screen_has_a_scene():
    for module in walk_packages(tui.__path__, "durak.tui."):
        if not module.name.endswith(".driver"):  # which loads only on POSIX
            import_module(module.name)

    def leaves(kind):
        return {leaf for sub in kind.__subclasses__() for leaf in leaves(sub)} or {kind.__name__}

    screens = leaves(Page) | {place.value.partition(":")[2] for place in Place}
    assert screens == {screen for screen, _, _ in SCENES.values()}
