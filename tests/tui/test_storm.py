"""Random keys, clicks and resizes on every screen, with the bots moving meanwhile.

It starts once from each scene, and test_snapshots.py fails while any screen has no scene.
"""

import asyncio
from random import Random

import pytest
from textual import events
from textual.geometry import Size
from textual.keys import key_to_character

from durak import Rules
from tests.tui.scenes import SCENES, store_some_games
from tests.tui.screen import in_event_loop, running
from tools import gusts

GUSTS = 30
KINDS = {
    gusts.LEFT: (events.MouseDown, events.MouseUp),
    gusts.RIGHT: (events.MouseDown, events.MouseUp),
    gusts.WHEEL_UP: (events.MouseScrollUp,),
    gusts.WHEEL_DOWN: (events.MouseScrollDown,),
    gusts.NO_BUTTON: (events.MouseMove,),
}


def as_events(player, happening):
    match happening:
        case gusts.Key("?"):
            return [events.Key("question_mark", "?")]
        case gusts.Key(name):
            return [events.Key(name, key_to_character(name))]
        case gusts.Paste(text):
            return [events.Paste(text)]
        case gusts.Resize(width, height):
            return [events.Resize(Size(width, height), Size(width, height))]
        case gusts.Mouse(button, x, y):
            return [player.mouse(kind, (x, y), (button + 1) % 4) for kind in KINDS[button]]


@pytest.mark.parametrize("name", SCENES)
@in_event_loop
async def test_no_storm_crashes_or_hangs_the_app(name, monkeypatch):
    rng, (_, start, keys) = Random(name), SCENES[name]
    store_some_games()
    async with running(start, rules=Rules(4, teams=True)) as player:
        await player.press(*keys.split())
        with monkeypatch.context() as patch:
            patch.setattr(player.app, "exit", lambda: None)  # the storm may click Quit
            patch.setattr("durak.tui.table.pace.Pace.beat", 0.07)
            for _ in range(GUSTS):
                for happening in gusts.gust(rng, player.lines or [" "]):
                    for event in as_events(player, happening):
                        player.app.post_message(event)
                    if isinstance(happening, gusts.Resize):
                        await asyncio.sleep(0.02)
                await asyncio.sleep(rng.choice([0, 0.005, 0.03]))
        await player.pilot.resize_terminal(51, 13)
        await player.until(lambda: "51x13" in player.text)
