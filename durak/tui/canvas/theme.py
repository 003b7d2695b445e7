"""The table's look, for Textual's own widgets."""

from typing import Any

from rich.segment import Segment
from textual.app import App
from textual.color import Color
from textual.filter import LineFilter

from durak.storage.settings import Settings
from durak.tui.canvas.look import ASCII, Look, look_for


def look_of(app: App[Any], settings: Settings) -> Look:
    """The look that the settings ask for, in the colours that the app's terminal has."""
    return look_for(settings, None if app.no_color else app.console.color_system)


def css_colour(colour: str | None) -> str:
    """One of Rich's colours by Textual's name for it."""
    return colour if colour and colour.startswith("#") else f"ansi_{colour or 'default'}"


def css_variables(look: Look) -> dict[str, str]:
    """`$panel-ink`, `$panel-paper` and `$panel-style` for the pen `look.panel`, and so on."""
    variables = {"room": css_colour(look.room)}
    for name in ("text", "faint", "accent", "bad", "panel", "selected", "hovered", "alarm"):
        pen = getattr(look, name)
        variables[f"{name}-ink"] = css_colour(pen.colour)
        variables[f"{name}-paper"] = css_colour(pen.background or look.room)
        variables[f"{name}-style"] = pen.attributes.strip() or "none"
    return variables


class AsciiFilter(LineFilter):
    """Swaps drawing characters for ASCII in whatever any widget paints."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(ASCII), style, control) for text, style, control in segments]
