"""Everything that is painted at the table at one moment. It holds no hidden card."""

from __future__ import annotations

from typing import NamedTuple

from durak.engine import View
from durak.play.chatter import Remark
from durak.play.table import Score
from durak.text.names import Name
from durak.tui.animation import Beat
from durak.tui.draw.chrome import Button
from durak.tui.move_picker import MovePicker


class Scene(NamedTuple):
    view: View
    names: list[Name]
    levels: list[str]
    remark: Remark | None
    title: str
    score: Score | None
    hand_order: str
    shows_memory: bool
    beat: Beat | None
    progress: float
    between_bouts: bool
    picker: MovePicker | None
    """None unless it is the player's turn."""
    caption: str | None
    hint: list[str]
    refusal: str
    status: str
    """In place of a prompt, while others move."""
    buttons: list[Button]
    footer: list[Button]
