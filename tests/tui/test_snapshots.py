"""Every screen as plain text at 80×24, and some in a large window.

Retake them with: pytest -k snapshot --retake
"""

from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages

import pytest

from durak import Rules, tui
from durak.tui.page import Page
from durak.tui.table.hand import HandControls
from tests.lines.test_words import has_word
from tests.play.judged import space_levels_evenly
from tests.tui.scenes import SCENES, store_some_games
from tests.tui.screen import in_event_loop, running

SNAPSHOTS = Path(__file__).with_name("snapshots")


IN_A_LARGE_WINDOW = (
    "set-up",
    "table",
    "hint",
    "long-bout",
    "result",
    "review",
    "editor",
    "board",
    "unknown-cards",
    "progress",
)
PICTURES = {
    f"{name}.{language}": (name, language, (80, 24)) for name in SCENES for language in ("en", "ru")
}
PICTURES |= {f"{name}.large.en": (name, "en", (160, 45)) for name in IN_A_LARGE_WINDOW}
PICTURES |= {
    "table.large.ru": ("table", "ru", (160, 45)),
    "table.huge.en": ("table", "en", (230, 62)),
}


@pytest.mark.parametrize("picture", PICTURES)
@in_event_loop
async def test_snapshot(picture, request, monkeypatch):
    monkeypatch.setattr("durak.coach.advice.COMPILED", True)  # no word of rough advice
    space_levels_evenly(monkeypatch)
    name, language, size = PICTURES[picture]
    screen, start, keys = SCENES[name]
    store_some_games()
    async with running(start, size, language=language, rules=Rules(4, teams=True)) as player:
        await player.press(*keys.split())
        assert type(player.screen).__name__ == screen
        assert without_a_method(player.screen) == []
        assert [c.name for c in player.screen.commands if not has_word(screen, c.name)] == []
        text = "".join(f"{line.rstrip()}\n" for line in player.lines)
    path = SNAPSHOTS / f"{picture}.txt"
    if request.config.getoption("retake"):
        path.write_text(text, encoding="utf-8", newline="\n")
    assert text == path.read_text(encoding="utf-8")


def without_a_method(screen):
    """The screen's commands that nothing would carry out."""
    owners = [screen, screen.controls()]
    owners += [screen.table.mode, HandControls] if hasattr(screen, "table") else []
    names = (f"do_{command.name}" for command in screen.commands)
    return [name for name in names if not any(hasattr(owner, name) for owner in owners)]


def test_every_screen_has_a_scene():
    for module in walk_packages(tui.__path__, "durak.tui."):
        if not module.name.endswith(".driver"):  # which loads only on POSIX
            import_module(module.name)

    def leaves(kind):
        ours = [sub for sub in kind.__subclasses__() if sub.__module__.startswith("durak.")]
        return {leaf for sub in ours for leaf in leaves(sub)} or {kind.__name__}

    assert leaves(Page) | {"TableScreen"} == {screen for screen, _, _ in SCENES.values()}
