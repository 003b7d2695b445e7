"""Everything that is painted at the table at one moment. It holds no hidden card."""

from __future__ import annotations

from typing import NamedTuple

from durak.engine import AnyMove, Card, Cards, View
from durak.play.chatter import Remark
from durak.play.coaching.hints import Hint
from durak.play.commands import Button
from durak.play.mode import Caption
from durak.play.move_picker import MovePicker
from durak.play.progress.debrief import Debrief
from durak.play.prompts import Prompt
from durak.play.table import Score
from durak.text.names import Name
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
    has_hints: bool
    open_hands: bool


class Scene(NamedTuple):
    backdrop: Backdrop
    cards: Cards
    """The hand, in the order in which it is drawn."""
    hand_order: str
    beat: Beat | None
    progress: float
    picker: MovePicker | None
    """None unless it is the player's turn."""
    plan: tuple[AnyMove, ...]
    """The covers that a hint advises. Their cards are numbered in pairs."""
    caption: Caption | None
    remark: Remark | None
    refusal: str
    prompt: Prompt
    debrief: Debrief | None
