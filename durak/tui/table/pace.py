"""How long the table waits, and how a key cuts the waiting short."""

from __future__ import annotations

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

BEAT_SECONDS = {"slow": 0.8, "normal": 0.4, "fast": 0.2, "instant": 0.0}
FRAME_SECONDS = 1 / 40


class Pace:
    """Lengths are in beats: one beat is one bot's move."""

    def __init__(self, speed: Callable[[], str]) -> None:
        self._speed = speed
        self.hurried = asyncio.Event()
        self.skipping = False
        """The player is out and wants the result."""

    @property
    def beat(self) -> float:
        return 0.0 if self.skipping else BEAT_SECONDS[self._speed()]

    async def wait(self, beats: float, spent: float = 0.0) -> None:
        """Wait, less the seconds already `spent`, or until hurried."""
        if (seconds := beats * self.beat - spent) > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await self.hurried.wait()

    async def frames(self, beats: float) -> AsyncIterator[float]:
        """The progress of a motion, rising from 0 toward 1."""
        count = round(beats * self.beat / FRAME_SECONDS)
        for frame in range(count):
            if self.hurried.is_set():
                return
            yield (frame + 1) / (count + 1)
            await asyncio.sleep(FRAME_SECONDS)
