"""Set up a position for the analysis board."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from textual import actions, events
from textual.app import ComposeResult

from durak.engine import Problem
from durak.play.analysis.board import Board
from durak.play.analysis.draft import Draft, Heap
from durak.play.sitting import Sitting
from durak.play.table import Refused
from durak.records.record import Record
from durak.text import tr
from durak.text.words import explain, sentence
from durak.tui.analysis.editor import Editor, Switch, row_name
from durak.tui.analysis.editor_painter import draw_editor
from durak.tui.analysis.position_rules import PositionRulesScreen
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import Button, Phrase, draw_footer, draw_heading
from durak.tui.canvas.easel import Easel
from durak.tui.navigation import Place, ToAnalysis, ToBoard, Topic
from durak.tui.page import Page
from durak.tui.table.layout import fits

_KEYS = {
    "up": "editor.step(-1)",
    "shift+tab": "editor.step(-1)",
    "down": "editor.step(1)",
    "tab": "editor.step(1)",
    "left": "editor.change(-1)",
    "right": "editor.change(1)",
    "backspace": "editor.erase",
    "delete": "editor.clear_row",
    "enter": "enter",
    "o": "open",
    "z": "start_afresh",
    "question_mark": "help",
    "escape": "back",
}


class EditorScreen(Page):
    """It keeps its board, so that coming back here loses no move unless the position changes."""

    def __init__(self, sitting: Sitting, record: Record | None, place: int | None) -> None:
        super().__init__(sitting)
        self.editor = Editor(Draft.of(record.start) if record else Draft(sitting.settings.rules))
        self._board = (self.editor.draft.record(), Board(record, place)) if record else None
        self._cleared: Editor | None = None
        self._refusal = ""

    def compose(self) -> ComposeResult:
        yield self.easel(self._draw)

    def on_mount(self) -> None:
        if self._board:
            self.go(ToBoard(self._board[1]))

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.character and event.character in "?,♣♦♥♠":  # keys that have other names
            self._attempt(partial(self.editor.type, event.character))
        elif event.key in _KEYS:
            await self._perform(_KEYS[event.key])
        else:
            self._attempt(partial(self.editor.type, event.key))

    async def on_easel_pressed(self, event: Easel.Pressed) -> None:
        event.prevent_default()
        await self._perform(event.action)

    def on_paste(self, event: events.Paste) -> None:
        """Cards, or a whole record. The app has seen to it if it is a share code."""
        is_record = event.text.lstrip().startswith("{")
        self._attempt(partial(self._open_json if is_record else self.editor.paste, event.text))

    def _open_json(self, text: str) -> None:
        try:
            self.go(ToAnalysis(Record.from_json(text)))
        except Problem as problem:
            raise Refused(sentence(explain(problem))) from None

    async def _perform(self, action: str) -> None:
        if action.startswith("editor."):
            _, name, arguments = actions.parse(action)
            self._attempt(partial(getattr(self.editor, name), *arguments))
        elif action:
            await self.run_action(action)

    def _attempt(self, change: Callable[[], object]) -> None:
        self._refusal = self.editor.note = ""
        try:
            change()
        except Refused as refusal:
            self._refusal = str(refusal)
        self.repaint()

    def action_enter(self) -> None:
        editor = self.editor
        if editor.row is Switch.RULES:
            self.action_rules()
        else:
            self._attempt(self._go_on)

    def _go_on(self) -> None:
        editor = self.editor
        if editor.rank:
            raise Refused(tr("Now its suit: c, d, h or s."))
        if editor.next_to_fill is not None:
            editor.point_at(editor.rows.index(editor.next_to_fill))
            return
        record = editor.draft.record()
        if not self._board or self._board[0] != record:
            self._board = record, Board(record)
        self.go(ToBoard(self._board[1]))

    def action_rules(self) -> None:
        self.app.push_screen(PositionRulesScreen(self.sitting, self.editor.draft))

    def action_help(self) -> None:
        self.go(Topic.BOARD)

    def action_open(self) -> None:
        self.go(Place.OPEN_RECORD)

    def action_start_afresh(self) -> None:
        """A second press brings back what a slip of the finger cleared."""
        if self._cleared and self.editor.draft.is_empty:
            self.editor, self._cleared = self._cleared, None
        else:
            self.editor, self._cleared = Editor(Draft(self.editor.draft.rules)), self.editor
            self.editor.note = tr("z brings the cards back.")
        self._refusal = ""
        self.repaint()

    def _draw(self, canvas: Canvas) -> None:
        if not fits(canvas.size):
            return
        draw_heading(canvas, tr("Analysis board"), tr("set up the start of a bout"))
        draw_editor(canvas, self.editor, self._talk(canvas), self._buttons())
        footer = [
            Button("↑↓", tr("row"), "editor.step(1)"),
            Button("←→", tr("change"), "editor.change(1)"),
            Button("z", tr("clear all"), "start_afresh"),
            Button("f1", tr("help"), "help"),
            Button("esc", tr("back"), "back"),
        ]
        draw_footer(canvas, footer)

    def _talk(self, canvas: Canvas) -> list[Phrase]:
        look, editor = canvas.look, self.editor
        if self._refusal:
            return [(self._refusal, look.bad.bold)]
        if editor.rank:
            offer = tr("Now its suit: c, d, h or s.")
        elif editor.row is Switch.RULES:
            offer = tr("Enter opens the house rules.")
        elif editor.next_to_fill is None:
            offer = tr("Enter opens the board.")
        else:
            offer = tr("Enter goes on to: {row}.", row=row_name(editor.next_to_fill))
        about = (editor.note, look.good) if editor.note else (self._about_the_row(), look.text)
        return [about, (offer, look.accent.bold)]

    def _about_the_row(self) -> str:
        row = self.editor.row
        if isinstance(row, int):
            if None in (hand := self.editor.draft.cards(row)) and any(hand):
                return tr("A card named beside a ? counts as seen by all.")
            return tr("Type cards, like 7c 10d qs, or click them. ? is an unknown one.")
        return {
            Switch.PLAYERS: tr("A player with no cards is out."),
            Switch.RULES: "",
            Heap.TALON: tr("Top card first, the trump card last. → adds an unknown one."),
            Switch.TRUMPS: tr("Type c, d, h or s, or click a suit."),
            Switch.LEADER: tr("Who opens the bout."),
            Heap.KNOWN: tr("Cards in the hands that everyone saw picked up."),
            Heap.DISCARDED: tr("The cards that everyone saw discarded. Any other is unseen."),
        }[row]

    def _buttons(self) -> list[Button]:
        editor = self.editor
        goes_on = editor.next_to_fill is not None or editor.row is Switch.RULES
        return [
            Button("enter", tr("Go on") if goes_on else tr("Analyse"), "enter", lit=True),
            Button("?", tr("Unknown"), "editor.type('?')"),
            Button("bksp", tr("Erase"), "editor.erase"),
            Button("o", tr("Open a game…"), "open"),
        ]
