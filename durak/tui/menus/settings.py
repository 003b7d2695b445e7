"""The settings screen."""

from textual import events, on
from textual.app import ComposeResult
from textual.geometry import Offset
from textual.widgets import Input

from durak.play.commands import Command, command_for, cycled
from durak.play.sitting import Sitting
from durak.storage.settings import CHOICES
from durak.text import later, tr
from durak.text.names import LONGEST_NAME, PLAYER_NAME
from durak.text.words import printable
from durak.tui.canvas.canvas import Target
from durak.tui.menus.menu import BACK_ARROW, MenuScreen, Row, yes_or_no

_SETTINGS = (
    ("language", later("Language"), later("Automatic follows the system's language.")),
    (
        "theme",
        later("Theme"),
        later("A dark table, a light one, or the terminal's own background."),
    ),
    (
        "four_colours",
        later("Four-colour deck"),
        later("Clubs are green and diamonds blue: ♣ ♦ ♥ ♠"),
    ),
    ("speed", later("Pace"), later("How fast the bots move. Any key skips a wait.")),
    ("hand_order", later("Hand order"), later("Trumps are always on the right.")),
    (
        "show_memory",
        later("Memory panel"),
        later("Shows where the cards are, in a small window. m switches it in any."),
    ),
    (
        "tutor",
        later("Tutor"),
        later("Stops a bad move, says what is wrong, and lets you try again."),
    ),
    ("remarks", later("Remarks"), later("The others now and then say something of their own.")),
    ("ascii", later("ASCII only"), later("For terminals that draw suits and lines too wide.")),
)
_VALUES = {
    "auto": later("automatic"),
    "en": "English",
    "ru": "Русский",
    "dark": later("dark"),
    "light": later("light"),
    "terminal": later("the terminal's"),
    "slow": later("slow"),
    "normal": later("normal"),
    "fast": later("fast"),
    "instant": later("instant"),
    "rank": later("by rank"),
    "suit": later("by suit"),
}


_WHILE_NAMING = Command("keep_name", "enter up down tab shift+tab"), Command("drop_name", "escape")


class SettingsScreen(MenuScreen):
    AUTO_FOCUS = "Menu"

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        self._field = Input(max_length=LONGEST_NAME, select_on_focus=False, compact=True)
        self._field.display = self._field.cursor_blink = False

    def compose(self) -> ComposeResult:
        yield from super().compose()
        yield self._field

    def heading(self) -> str:
        return tr("Settings")

    def rows(self) -> list[Row]:
        name = printable(self.sitting.settings.name) or tr(PLAYER_NAME)
        note = tr("Enter changes the name in the tally and the records.")
        name_row = Row(tr("Name"), note, name, run=self._edit_name)
        return [name_row, *(self._row(*setting) for setting in _SETTINGS), self.back_row()]

    def _row(self, key: str, label: str, note: str) -> Row:
        value = getattr(self.sitting.settings, key)

        def change(by: int) -> None:
            following = cycled(CHOICES[key], value, by) if key in CHOICES else not value
            look = self.look
            self.sitting.change_settings(**{key: following})
            if self.look != look:
                self._restyle()

        shown = tr(_VALUES[value]) if key in CHOICES else yes_or_no(value)
        return Row(tr(label), tr(note), shown, change=change)

    def _restyle(self) -> None:
        self.app.refresh_css(animate=False)
        for screen in self.app.screen_stack:
            for widget in screen.walk_children():
                widget.refresh()

    def _edit_name(self) -> None:
        """Open the field for the name, over the value in the menu's first row."""
        self._field.value = printable(self.sitting.settings.name)[:LONGEST_NAME]
        self._field.cursor_position = len(self._field.value)
        self._place_field()
        self._field.display = True
        self.set_focus(self._field)
        self.show_note(tr("Type a name. Enter keeps it, Esc cancels."))

    def _place_field(self) -> None:
        self._field.absolute_offset = self.menu.region.offset + Offset(BACK_ARROW + 1, 0)
        self._field.refresh(layout=True)

    @on(events.Resize)
    def _follow_the_menu(self) -> None:
        self.call_after_refresh(self._place_field)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._field.value = printable(self._field.value)

    def dispatch(self, target: Target, when: float) -> bool:
        """Carry out a key or a click. While a name is typed, most keys go to the field."""
        if self._field.display and isinstance(target, str):
            command = command_for(_WHILE_NAMING, target)
            return command is not None and super().dispatch(command.action(target), when)
        return super().dispatch(target, when)

    def do_drop_name(self) -> None:
        self._field.display = False
        self.set_focus(self.menu)

    def do_keep_name(self) -> None:
        self.set_focus(self.menu)

    def on_input_blurred(self) -> None:
        if self._field.display:
            self._field.display = False
            self.sitting.change_settings(name=printable(self._field.value).strip())
        self.set_focus(self.menu)
        self.show_rows()
