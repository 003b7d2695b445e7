"""The table screen's state, which builds the `Scene` to paint. It holds no hidden card."""

from math import inf
from typing import NamedTuple

from textual.geometry import Size

from durak.engine import AnyMove, Card, Cards, View
from durak.play.chatter import Remark
from durak.play.coaching import Hint
from durak.play.commands import MEMORY, Button, footer_of
from durak.play.decision import (
    Decision,
    Prompt,
    prompt_for_caption,
    prompt_for_one_who_is_out,
    prompt_for_result,
    prompt_for_slow_bot,
)
from durak.play.mode import Caption, Mood
from durak.play.move_picker import MovePicker
from durak.play.progress.debrief import Debrief
from durak.play.table import Score, Table
from durak.text.names import Name
from durak.text.results import tally_line
from durak.tui.canvas.chrome import heading_parts
from durak.tui.table.hand import reading_order
from durak.tui.table.layout import Layout, layout_for
from durak.tui.table.playback import AnimationStep, Runner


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
    open_hands: bool


class Scene(NamedTuple):
    """All that the painter needs to draw one frame of the table."""

    backdrop: Backdrop
    cards: Cards
    """The hand, in the order in which it is drawn."""
    hand_order: str
    step: AnimationStep | None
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


class TableState:
    """The table screen's state. It builds the `Scene` to paint."""

    def __init__(self, table: Table, runner: Runner) -> None:
        self.decision: Decision | None = None
        """None unless it is the player's turn."""
        self.last_decision: Decision | None = None
        self.ready_at = inf
        """A key before this time only cuts the wait short. It is infinite while others move."""
        self._table = table
        self._runner = runner
        self._playback = runner.playback
        self._sitting = table.mode.sitting

    def clear(self) -> None:
        if self.decision:
            self.decision.end()
            self.last_decision = self.decision
        self.decision, self.ready_at = None, inf

    @property
    def is_out(self) -> bool:
        return self._playback.view.seat not in self._playback.view.active

    @property
    def _title(self) -> str:
        return " · ".join(filter(None, (self._table.title, self._table.common_level)))

    def layout(self, size: Size) -> Layout:
        table, view, tight = self._table, self._playback.view, False
        if self._sitting.settings.show_memory and (score := table.score(bool(view.result))):
            tally = tally_line(view, score.tally, table.names)
            tight = not heading_parts(size.width, self._title, tally, view.rules)[1]
        return layout_for(size, view.rules.players, table.offers(MEMORY), tight)

    def cards(self, size: Size) -> Cards:
        return reading_order(
            self.layout(size), self._playback.view, self._sitting.settings.hand_order
        )

    def scene(self, size: Size, refusal: str) -> Scene:
        table, playback, settings = self._table, self._playback, self._sitting.settings
        layout, caption, is_over = self.layout(size), self._caption(), bool(playback.view.result)
        picker = self.decision.picker if self.decision else None
        remembers = settings.memory_beside if layout.panels else settings.show_memory
        if caption and caption.mood is Mood.BAD and not layout.panels:
            remembers = False  # the reason needs the room
        remembered = playback.step.before if playback.step else playback.view
        backdrop = Backdrop(
            layout=layout,
            view=playback.view,
            names=table.names,
            levels=[""] * len(table.names) if table.common_level else table.levels,
            title=self._title,
            score=table.score(is_over),
            between_bouts=playback.between_bouts,
            aim=picker.aim if picker else None,
            remembered=remembered if remembers and table.offers(MEMORY) else None,
            hint=self.decision.hint if self.decision else None,
            footer=footer_of(c for c in table.mode.commands if not (is_over and c.during_play)),
            open_hands=table.mode.shows_known_hands,
        )
        return Scene(
            backdrop=backdrop,
            cards=reading_order(layout, playback.view, settings.hand_order),
            hand_order=settings.hand_order,
            step=playback.step,
            progress=playback.progress,
            picker=picker,
            plan=self.decision.plan if self.decision else (),
            caption=caption,
            remark=playback.remark if settings.remarks else None,
            refusal=refusal,
            prompt=self._prompt(),
            debrief=self._sitting.debriefer.of(table.series) if is_over else None,
        )

    def _caption(self) -> Caption | None:
        """The tutor's warning or the mode's caption. A comment waits until its moves are shown."""
        if self.decision and self.decision.warning:
            return Caption(self.decision.warning, mood=Mood.BAD)
        caption = self._table.caption
        if caption is None or (caption.mood and self.ready_at == inf):
            return None
        return caption._replace(text=f"{caption.text} {caption.tip}".strip())

    def _prompt(self) -> Prompt:
        table, view = self._table, self._playback.view
        if self.decision:
            return self.decision.prompt()
        if self._runner.has_slow_bot:
            return prompt_for_slow_bot(table.names[view.bout.to_move], table.bot_to_move)
        if caption := table.caption:
            return prompt_for_caption(caption) if self.ready_at < inf else Prompt([], [])
        if view.result:
            return prompt_for_result(table.series)
        is_watching = self.is_out and table.mode.keeps_score
        return prompt_for_one_who_is_out() if is_watching else Prompt([], [])
