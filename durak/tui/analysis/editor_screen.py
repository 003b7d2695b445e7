"""Set up a position for the analysis board, or open one from a record."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual.app import App, ComposeResult
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Input, Static

from durak.engine import Problem, Rules
from durak.play.analysis.board import Board
from durak.play.analysis.draft import Draft, Heap
from durak.play.analysis.editor import Editor, Switch, field_name
from durak.play.analysis.variation import Variation
from durak.play.commands import BACK, ENTER, Action, Button, Command, Refused
from durak.play.sitting import Sitting
from durak.records.codes import is_code
from durak.records.files import read_one_record
from durak.records.record import Record
from durak.text import later, tr
from durak.text.house_rules import HOUSE_RULES
from durak.text.words import explain
from durak.tui.analysis.board_screen import BoardScreen
from durak.tui.analysis.editor_painter import draw_editor
from durak.tui.background import answer_of, think
from durak.tui.canvas.canvas import Canvas
from durak.tui.canvas.chrome import Phrase, draw_heading
from durak.tui.commands import EDITOR_TOPIC, ERASE, OPEN, UNKNOWN
from durak.tui.menus.menu import MenuScreen, Row
from durak.tui.menus.rules import RuleRows
from durak.tui.page import WIDGETS_CSS, CanvasPage, Page


class EditorScreen(CanvasPage):
    """The position editor. The board's moves are kept until the position is changed."""

    TOPIC = EDITOR_TOPIC

    def __init__(
        self, sitting: Sitting, record: Record | None = None, place: int | None = None
    ) -> None:
        """With a record, the board opens at once, after `place` of its moves or all of them."""
        super().__init__(sitting)
        self.editor = Editor(Draft.of(record.start) if record else Draft(sitting.settings.rules))
        self._board = (self.editor.draft.record(), Variation(record, place)) if record else None
        self._cleared: Editor | None = None

    @property
    def commands(self) -> Sequence[Command]:
        return (ENTER, *EDITOR_TOPIC.commands)

    @property
    def rules(self) -> Rules:
        return self.editor.draft.rules

    def controls(self) -> Editor:
        return self.editor

    def on_mount(self) -> None:
        if self._board:
            self.go(BoardScreen(self.sitting, Board(self.sitting, self._board[1])))

    def perform(self, action: Action) -> None:
        self.editor.note = ""
        super().perform(action)

    def on_paste(self, event: events.Paste) -> None:
        """Take pasted cards, or a record in JSON. The app itself opens a pasted share code."""
        is_record = event.text.lstrip().startswith("{")
        self.attempt(partial(self._open_json if is_record else self.editor.paste, event.text))

    def _open_json(self, text: str) -> None:
        open_analysis(self.app, self.sitting, Record.from_json(text))

    def do_enter(self) -> None:
        editor = self.editor
        if editor.row is Switch.RULES:
            self.do_rules()
            return
        if editor.rank:
            raise Refused(tr("Now its suit: c, d, h or s."))
        if editor.next_to_fill is not None:
            editor.do_point_at(editor.rows.index(editor.next_to_fill))
            return
        record = editor.draft.record()
        if not self._board or self._board[0] != record:
            self._board = record, Variation(record)
        self.go(BoardScreen(self.sitting, Board(self.sitting, self._board[1])))

    def do_rules(self) -> None:
        self.go(PositionRulesScreen(self.sitting, self.editor.draft))

    def do_open(self) -> None:
        self.go(OpenRecordScreen(self.sitting, partial(open_analysis, self.app, self.sitting)))

    def do_start_afresh(self) -> None:
        """Clear every card, or bring them back if they have just been cleared."""
        if self._cleared and self.editor.draft.is_empty:
            self.editor, self._cleared = self._cleared, None
        else:
            self.editor, self._cleared = Editor(Draft(self.editor.draft.rules)), self.editor
            self.editor.note = tr("z brings the cards back.")

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, tr("Analysis board"), tr("set up the start of a bout"))
        draw_editor(canvas, self.editor, self._talk(canvas), self._buttons())
        self.draw_footer(canvas)

    def _talk(self, canvas: Canvas) -> list[Phrase]:
        look, editor = canvas.look, self.editor
        if self.refusal:
            return [(self.refusal, look.bad.bold)]
        if editor.rank:
            offer = tr("Now its suit: c, d, h or s.")
        elif editor.row is Switch.RULES:
            offer = tr("Enter opens the house rules.")
        elif editor.next_to_fill is None:
            offer = tr("Enter opens the board.")
        else:
            offer = tr("Enter goes on to: {row}.", row=field_name(editor.next_to_fill))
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
            ENTER.button(tr("Go on") if goes_on else tr("Analyse"), lit=True),
            UNKNOWN.button(tr("Unknown")),
            ERASE.button(tr("Erase")),
            OPEN.button(tr("Open a game…")),
        ]


def open_analysis(app: App[Any], sitting: Sitting, record: Record | None = None) -> None:
    """Open the editor, or with a record the board. Any open analysis is closed first."""
    while any(isinstance(screen, EditorScreen) for screen in app.screen_stack):
        app.pop_screen()
    app.push_screen(EditorScreen(sitting, record))


class PositionRulesScreen(MenuScreen):
    def __init__(self, sitting: Sitting, draft: Draft) -> None:
        super().__init__(sitting)
        self._draft = draft

    def heading(self) -> str:
        return tr("Rules of the position")

    def rows(self) -> list[Row]:
        rules = RuleRows(self._draft.rules, partial(setattr, self._draft, "rules"))
        return [*rules.in_groups(HOUSE_RULES), self.back_row()]


class OpenRecordScreen(Page):
    CSS_PATH = WIDGETS_CSS

    def __init__(self, sitting: Sitting, chosen: Callable[[Record], None]) -> None:
        super().__init__(sitting)
        self._chosen = chosen
        self._field = Input(compact=True)
        self._note = Static(markup=False, id="note")

    @property
    def commands(self) -> Sequence[Command]:
        return Command("open", "enter", label=later("open")), BACK

    def compose(self) -> ComposeResult:
        yield self.easel(_draw_title, "title")
        yield self._field
        yield self._note
        yield self.easel(self.draw_footer, "footer")

    def on_input_changed(self) -> None:
        self._note.update("")

    def do_open(self) -> None:
        self.start(partial(self._open, self._field.value.strip().strip("'\"")), "open")

    async def _open(self, text: str) -> None:
        try:
            record = await (self._read(text) if text else self._last_game())
        except Problem as problem:
            self._note.update(Content.styled(explain(problem), "bold $bad-ink"))
        else:
            if self.is_active:
                self._chosen(record)

    async def _read(self, text: str) -> Record:
        path = text if is_code(text) else os.path.expanduser(text)
        source = os.path.join(os.curdir, path) if path == "-" else path  # not standard input
        return await think(lambda expired: read_one_record(source))

    async def _last_game(self) -> Record:
        for saved in await answer_of(self.sitting.saver.latest(True), self, otherwise=[]):
            return saved.series.record
        raise Problem("there is no finished game to open")


def _draw_title(canvas: Canvas) -> None:
    look, area = canvas.look, Region(0, 0, canvas.width, canvas.height)
    canvas.centre(area, 0, tr("Open a game"), look.accent.bold)
    canvas.centre(
        area, 2, tr("Paste a share code, or type the name of a record's file."), look.text
    )
    canvas.centre(area, 3, tr("With nothing typed, Enter opens your last game."), look.faint)
