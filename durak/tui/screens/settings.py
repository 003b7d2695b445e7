"""The settings screen."""

from __future__ import annotations

from textual import events

from durak.storage.settings import CHOICES
from durak.text import later, tr
from durak.text.story import LONGEST_NAME, PLAYER_NAME
from durak.text.words import printable
from durak.tui.screens.menu import MenuScreen, Row, cycled, yes_or_no

_SETTINGS = (
    ("language", later("Language"), later("Automatic follows the system's language.")),
    ("theme", later("Theme"), later("A dark table or a light one.")),
    (
        "four_colours",
        later("Four-colour deck"),
        later("Clubs are green and diamonds blue: ♣ ♦ ♥ ♠"),
    ),
    ("speed", later("Pace"), later("How fast the bots move. Any key skips a wait.")),
    ("hand_order", later("Hand order"), later("Trumps are always on the right.")),
    ("show_memory", later("Memory panel"), later("Shows which cards are gone and who holds what.")),
    ("ascii", later("ASCII only"), later("For terminals that draw suits and lines too wide.")),
)
_VALUES = {
    "auto": later("automatic"),
    "en": "English",
    "ru": "Русский",
    "dark": later("dark"),
    "light": later("light"),
    "slow": later("slow"),
    "normal": later("normal"),
    "fast": later("fast"),
    "instant": later("instant"),
    "rank": later("by rank"),
    "suit": later("by suit"),
}


class SettingsScreen(MenuScreen):
    draft: str | None = None
    """The name while it is being typed."""

    def heading(self) -> str:
        return tr("Settings")

    def rows(self) -> list[Row]:
        if self.draft is None:
            name = printable(self.durak.settings.name) or tr(PLAYER_NAME)
            note = tr("Enter changes the name in the tally and the records.")
        else:
            name, note = self.draft + "_", tr("Type a name. Enter keeps it, Esc cancels.")
        name_row = Row(tr("Name"), note, name, run=self._begin_typing)
        return [name_row, *(self._row(*setting) for setting in _SETTINGS), self.back_row()]

    def _row(self, key: str, label: str, note: str) -> Row:
        value = getattr(self.durak.settings, key)

        def change(by: int) -> None:
            self.durak.change(
                **{key: cycled(CHOICES[key], value, by) if key in CHOICES else not value}
            )

        shown = tr(_VALUES[value]) if key in CHOICES else yes_or_no(value)
        return Row(tr(label), tr(note), shown, change=change)

    def _begin_typing(self) -> None:
        self.draft = printable(self.durak.settings.name)

    def _set_draft(self, text: str) -> None:
        self.draft = printable(text)[:LONGEST_NAME]
        self.repaint()

    async def on_key(self, event: events.Key) -> None:
        if self.draft is not None and (event.is_printable or event.key == "backspace"):
            event.stop().prevent_default()
            typed = event.character or ""
            self._set_draft(self.draft + typed if event.is_printable else self.draft[:-1])

    def on_paste(self, event: events.Paste) -> None:
        if self.draft is not None:
            self._set_draft(self.draft + event.text.strip())

    async def perform(self, action: str, when: float) -> None:
        if self.draft is not None and action:
            if action != "back":
                self.durak.change(name=self.draft.strip())
            self.draft, action = None, ""
        await super().perform(action, when)
