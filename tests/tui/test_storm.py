"""Random keys, clicks and resizes on every screen, with the bots moving meanwhile.

It starts once from each scene, and test_snapshots.py fails while any screen has no scene.
"""

import asyncio
import time
from random import Random

import pytest
from textual import events
from textual.geometry import Size
from textual.keys import key_to_character
from textual.worker import WorkerState

from durak import Rules
from durak.background import in_background
from durak.tui.table import playback, screen
from tests.helpers import dealt, play
from tests.tui.scenes import SCENES, store_some_games
from tests.tui.screen import in_event_loop, running
from tools import gusts

GUSTS = 26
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
            patch.setattr("durak.tui.table.playback.Pace.beat_seconds", 0.07)
            for _ in range(GUSTS):
                for happening in gusts.gust(rng, player.lines or [" "]):
                    for event in as_events(player, happening):
                        player.app.post_message(event)
                    if isinstance(happening, gusts.Resize):
                        await asyncio.sleep(0.02)
                await asyncio.sleep(rng.choice([0, 0.005, 0.03]))
            await player.pilot.resize_terminal(51, 13)
            await player.until(lambda: "51x13" in player.text)


DEFENDING = play(dealt("10C", "8C JC 6H 7D 7S 8S"), "attack 10C")
PAUSES = {
    "cards in the air": (playback.Playback, "_show_motion"),
    "the end of a bout": (playback.Pace, "wait"),
    "a bot's thinking": (playback, "think"),
    "a bot's move held back": (playback.Runner, "_hold_back"),
    "a save": (screen.TableScreen, "_wait_for_save"),
    "the coach's thinking": (screen, "think"),
}
"""The coroutine function in which the table waits for each."""


@pytest.mark.parametrize("pause", PAUSES)
@in_event_loop
async def test_keys_in_one_write_during_a_pause_leave_no_cancelled_work_running(pause, monkeypatch):
    (owner, name), bursts, interrupted = PAUSES[pause], [], []
    wait = getattr(owner, name)

    def send(keys):
        interrupted.extend(worker for worker in player.app.workers if worker.is_running)
        for key in keys.split():
            player.app.post_message(*as_events(player, gusts.Key(key)))

    async def wait_under_fire(*arguments, **options):
        is_another_wait = name == "wait" and not player.screen.playback.between_bouts
        if bursts and not is_another_wait:
            asyncio.get_running_loop().call_soon(send, bursts.pop())
        return await wait(*arguments, **options)

    async with running(DEFENDING) as player:
        table, start = player.screen, player.series
        monkeypatch.setattr(playback.Pace, "beat_seconds", 0.07)
        if pause == "a save":  # on a disk that is slow enough for the table to wait
            saver = player.app.sitting.saver
            monkeypatch.setattr(saver, "waiting", lambda: [start])
            monkeypatch.setattr(saver, "flush", lambda: in_background(lambda: time.sleep(0.05)))
        monkeypatch.setattr(owner, name, wait_under_fire)
        for keys in ("left u", "left left u", "u left"):
            bursts.append(keys)
            if pause == "the coach's thinking":
                await player.press("t")
            await player.press("h" if pause == "the coach's thinking" else "t", wait=False)
            await player.until(lambda: not bursts)
            await player.settle()
            assert table.playback.view == table.table.view
            assert player.series.record == start.record
    cancelled = [worker for worker in interrupted if worker.is_cancelled]
    assert cancelled and all(worker.state is WorkerState.CANCELLED for worker in cancelled)
