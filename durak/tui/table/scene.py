"""Everything that is painted at the table at one moment. It holds no hidden card."""

from __future__ import annotations

from typing import NamedTuple

from durak.engine import Card, View
from durak.play.chatter import Remark
from durak.play.coaching.hints import Hint
from durak.play.mode import Caption
from durak.play.progress.debrief import Debrief
from durak.play.table import Score
from durak.text.names import Name
from durak.tui.canvas.chrome import Button
from durak.tui.move_picker import MovePicker
from durak.tui.table.animation import Beat
from durak.tui.table.layout import Layout


class Backdrop(NamedTuple):
    """The part of a scene that a cursor key or a moving card does not change."""

    layout: Layout
    view: View
    names: list[Name]
    levels: list[str]
    title: str
    score: Score | None
    between_bouts: bool
    aim: Card | None
    remembered: View | None
    """What the memory panel shows, if it is open."""
    hint: Hint | None
    footer: list[Button]
    rated: bool
    open_hands: bool


class Scene(NamedTuple):
    backdrop: Backdrop
    hand_order: str
    beat: Beat | None
    progress: float
    picker: MovePicker | None
    """None unless it is the player's turn."""
    caption: Caption | None
    remark: Remark | None
    refusal: str
    status: str
    """In place of a prompt, while others move."""
    debrief: Debrief | None
    buttons: list[Button]
