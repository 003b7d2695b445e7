"""What the table screen has on show besides the game itself, and the scene that it all makes."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from textual.geometry import Size

from durak.engine import AnyMove, Cards
from durak.play.coaching.choice import Choice
from durak.play.coaching.hints import Hint
from durak.play.mode import Caption, Feature, Mood
from durak.play.sitting import Sitting
from durak.play.table import Score, Table
from durak.text import tr
from durak.tui import prompts
from durak.tui.canvas.chrome import Button, heading_parts
from durak.tui.keys import BOARD_COMMANDS, TABLE_COMMANDS, table_footer
from durak.tui.move_picker import MovePicker
from durak.tui.table.hand import reading_order
from durak.tui.table.hand_controls import HandControls
from durak.tui.table.layout import Layout, layout_for
from durak.tui.table.result import tally_line
from durak.tui.table.runner import Runner
from durak.tui.table.scene import Backdrop, Scene

if TYPE_CHECKING:
    from durak.play.coaching.tutor import Tutor
    from durak.tui.analysis.board_screen import BoardControls


class Stage:
    def __init__(
        self,
        table: Table,
        runner: Runner,
        sitting: Sitting,
        board: BoardControls | None,
    ) -> None:
        self.hand: HandControls | None = None
        """None unless it is the player's turn."""
        self.hint: Hint | None = None
        self.tutor: Tutor | None = None
        self.refusal = ""
        self.ready_at = inf
        """When the player was last asked for something. Never, while others move."""
        self._table = table
        self._runner = runner
        self._shown = runner.playback
        self._sitting = sitting
        self._board = board

    def clear(self) -> None:
        self.hand, self.hint, self.refusal, self.ready_at = None, None, "", inf
        self.tutor = None

    @property
    def choice(self) -> Choice:
        """The player's, with the figures that the tutor or a hint has for it."""
        return self.tutor.choice if self.tutor and not self.hint else self._table.choice(self.hint)

    @property
    def solved_move(self) -> AnyMove | None:
        """The hint's move, if best play from it is known to the end."""
        hint = self.hint
        return hint.move if hint and hint.advice and hint.advice.is_solved else None

    @property
    def _title(self) -> str:
        unsaved = self._table.offers(Feature.SAVING) and self._sitting.saver.is_behind
        return self._table.title + " · " + tr("not saved yet") if unsaved else self._table.title

    @property
    def _score(self) -> Score | None:
        is_over = self._shown.view.result is not None
        return self._table.score(is_over) if self._table.offers(Feature.TALLY) else None

    @property
    def _caption(self) -> Caption | None:
        """A comment waits until the moves that it speaks of have been shown."""
        if self.tutor and self.tutor.warning:
            return Caption(self.tutor.warning, mood=Mood.BAD)
        caption = self._table.caption
        return None if caption and caption.mood and self.ready_at == inf else caption

    def layout(self, size: Size) -> Layout:
        view, score, tight = self._shown.view, self._score, False
        if score and self._sitting.settings.show_memory:
            tally = tally_line(view, score.tally, self._table.names)
            tight = not heading_parts(size.width, self._title, tally, view.rules)[1]
        with_panels = self._table.offers(Feature.HINTS) or self._table.series.rated
        with_panels |= self._board is not None
        return layout_for(size, view.rules.players, with_panels, tight)

    def cards(self, size: Size) -> Cards:
        return reading_order(self.layout(size), self._shown.view, self._sitting.settings.hand_order)

    @property
    def is_out(self) -> bool:
        return self._shown.view.seat not in self._shown.view.active

    def scene(self, size: Size) -> Scene:
        table, shown, settings = self._table, self._shown, self._sitting.settings
        layout, picker = self.layout(size), self.hand.picker if self.hand else None
        remembers = settings.memory_beside if layout.panels else settings.show_memory
        if (caption := self._caption) and caption.mood is Mood.BAD and not layout.panels:
            remembers = False  # the reason needs the room
        remembered = shown.beat.before if shown.beat else shown.view
        commands = BOARD_COMMANDS if self._board else TABLE_COMMANDS
        no_hint = Hint("") if self._board and layout.panels else None  # the coach needs no asking
        backdrop = Backdrop(
            layout=layout,
            view=shown.view,
            names=table.names,
            levels=table.levels,
            title=self._title,
            score=self._score,
            between_bouts=shown.between_bouts,
            aim=picker.aim if picker else None,
            remembered=remembered if remembers and table.offers(Feature.MEMORY) else None,
            hint=self.hint or no_hint,
            footer=table_footer(commands, table.offers, shown.view.result is not None),
            rated=table.series.rated,
            open_hands=table.offers(Feature.OPEN_HANDS),
        )
        status, buttons = self._status_and_buttons()
        return Scene(
            backdrop=backdrop,
            hand_order=settings.hand_order,
            beat=shown.beat,
            progress=shown.progress,
            picker=picker,
            caption=caption,
            remark=shown.remark if settings.remarks else None,
            refusal=self.refusal,
            status=status,
            debrief=self._sitting.debriefer.of(table.series) if shown.view.result else None,
            buttons=buttons,
        )

    def _status_and_buttons_of_turn(self, picker: MovePicker) -> tuple[str, list[Button]]:
        if self._board:
            return "", self._board.buttons(picker)
        why_not = Button("w", tr("Why not…"), "why_not")
        if self.tutor and self.tutor.is_examining:
            return tr("The tutor is looking at your move…"), []
        if self.tutor and self.tutor.doubted == picker.move:
            return tr("Try another move, or press Enter to play this one anyway."), [
                Button("enter", tr("Play it anyway"), "enter", lit=True),
                Button("u", tr("Try again"), "take_back"),
                why_not,
            ]
        questions = [why_not] if self.hint and self.hint.advice else []
        if self.solved_move is not None:
            questions.append(Button("e", tr("Line"), "line"))
        return "", prompts.buttons(picker, questions)

    def _status_and_buttons(self) -> tuple[str, list[Button]]:
        if self.hand:
            return self._status_and_buttons_of_turn(self.hand.picker)
        if self._runner.has_slow_bot:
            name = self._table.names[self._shown.view.bout.to_move]
            status = tr("{name} ({bot}) is slow to answer.", name=name, bot=self._table.bot_to_move)
            return status, [Button("b", tr("Replace the bot"), "replace_bot")]
        if caption := self._table.caption:
            buttons = [Button("enter", caption.button or tr("Go on"), "enter", lit=True)]
            if caption.back_to and caption.button != tr("Try again"):
                buttons.append(Button("u", tr("Try again"), "take_back"))
            buttons += [Button("esc", tr("Menu"), "menu")] * bool(
                caption.button and not self._board
            )
            return "", buttons if self.ready_at < inf else []
        if self._shown.view.result:
            return "", [
                Button("enter", tr("Next game"), "enter", lit=True),
                Button("v", tr("Review"), "review"),
                Button("c", tr("Share"), "share"),
                Button("esc", tr("Menu"), "menu"),
            ]
        if self.is_out and not self._board:
            skip = Button("enter", tr("Skip to the result"), "enter", lit=True)
            return tr("You are out. Enter skips to the result."), [skip]
        return "", []
