"""One table of the keys at the table. It feeds the keyboard, the footer and help."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual.events import Key

from durak.engine import Rank
from durak.play.mode import Feature
from durak.text import later, tr
from durak.tui.canvas.chrome import Button

_LATIN_KEYS = str.maketrans("йцукенгшщзфывапролдячсмить", "qwertyuiopasdfghjklzxcvbnm")
_ALIASES = dict.fromkeys(("comma", "f1", "shift+slash"), "question_mark")
_NO_KEY = re.compile(
    r"(left|right|iso_level\d)_(shift|control|alt|super|hyper|meta)"
    r"|(caps|num|scroll)_lock|replacement_character"
)
"""The Kitty protocol reports modifiers alone, and a byte that is not UTF-8 gets replaced."""

RANK_KEYS = {str(rank).lower()[0]: rank for rank in Rank}
RANK_KEYS |= {"d": Rank.JACK, "l": Rank.QUEEN, "r": Rank.KING, "n": Rank.ACE}  # В Д К Т
QUIT_KEYS = ("ctrl+q", "ctrl+c", "ctrl+d")


def key_name(event: Key) -> str:
    """The key as if typed in the Latin layout with Caps Lock off. Empty if it is no key."""
    *modifiers, name = event.key.lower().split("+")
    if _NO_KEY.fullmatch(name):
        return ""
    if len(name) == 1:
        name, modifiers = name.translate(_LATIN_KEYS), [m for m in modifiers if m != "shift"]
    name = "+".join([*(m for m in modifiers if m != "caps_lock"), name])
    return _ALIASES.get(name, name)


class Command(NamedTuple):
    actions: dict[str, str]
    """Key names, and the action that each runs."""
    shown: str
    explanation: str
    label: str = ""
    """Its word in the footer, if it is there."""
    needs_play: bool = False
    """It leaves the footer once the game is over."""
    feature: Feature | None = None
    """It is offered only where the way to play has this."""


_MEMORY = Command(
    {"m": "memory"},
    "m",
    later("Show or hide where the cards are."),
    later("memory"),
    needs_play=True,
    feature=Feature.MEMORY,
)
TABLE_COMMANDS = (
    Command(
        {"left": "hand.step(-1)", "right": "hand.step(1)"},
        "←→",
        later("Choose a card."),
        later("choose"),
        needs_play=True,
    ),
    Command({"up": "hand.suit(-1)", "down": "hand.suit(1)"}, "↑↓", later("Go to another suit.")),
    Command(
        {key: f"hand.rank({rank.value})" for key, rank in RANK_KEYS.items()},
        later("2-9 1 j q k a"),
        later("Jump to a rank; 1 is the ten."),
    ),
    Command({"enter": "enter"}, "enter", later("Do what the prompt says.")),
    Command({"space": "hand.mark"}, later("space"), later("Mark several cards to play together.")),
    Command(
        {"shift+tab": "hand.aim(-1)", "tab": "hand.aim(1)"},
        "tab",
        later("Aim at another open card."),
    ),
    Command({"t": "hand.take"}, "t", later("Take the cards on the table.")),
    Command({"p": "hand.pass_turn"}, "p", later('Throw nothing in: pass, or say "Done".')),
    Command({"x": "hand.transfer"}, "x", later("Transfer the attack, if the table plays so.")),
    Command(
        {"s": "hand.show"}, "s", later("Transfer by showing the trump, if the table plays so.")
    ),
    Command(
        {"backspace": "take_back", "u": "take_back"},
        "u",
        later("Take back your last move, or try again in a puzzle. Backspace does so too."),
        later("undo"),
        needs_play=True,
        feature=Feature.TAKE_BACKS,
    ),
    Command(
        {"h": "hint"},
        "h",
        later("Ask the coach for the best move."),
        later("hint"),
        needs_play=True,
        feature=Feature.HINTS,
    ),
    Command(
        {"w": "why_not"},
        "w",
        later("Why not this? Ask the coach about any move, here or in a review."),
    ),
    Command(
        {"e": "line"},
        "e",
        later("Step through best play in a solved ending, after a hint or in a review."),
    ),
    _MEMORY,
    Command({"g": "log"}, "g", later("Read the log of the game."), later("log")),
    Command({"v": "review"}, "v", later("Review the game once it is over.")),
    Command(
        {"c": "share"},
        "c",
        later("Show and copy the share code of a finished game, a puzzle or the board."),
        later("code"),
        feature=Feature.SHARING,
    ),
    Command({"o": "moment"}, "o", later("Open the key moment of the game that has just ended.")),
    Command({"b": "replace_bot"}, "b", later("Replace a plug-in bot that does not answer.")),
    Command({"question_mark": "help"}, "?", later("Open this help."), later("help")),
    Command({"escape": "menu"}, "esc", later("Open the menu."), later("menu")),
    Command({"ctrl+q": "app.quit"}, "^q", later("Quit. The game is saved."), later("quit")),
)
TABLE_KEYS = {key: action for command in TABLE_COMMANDS for key, action in command.actions.items()}

BOARD_COMMANDS = (
    Command(
        {"home": "step(-99999)", "backspace": "step(-1)", "u": "step(-1)"},
        "u",
        later("Go back a move. Home goes to the start."),
        later("back"),
    ),
    Command(
        {"end": "step(99999)", "f": "step(1)"},
        "f",
        later("Go forward a move. End goes to the last."),
        later("forward"),
    ),
    Command({"h": "hint"}, "h", later("Point at the best move.")),
    _MEMORY,
    Command(
        {"i": "name_draw"},
        "i",
        later("Name the card at the cursor as one that this hand drew, or take that back."),
    ),
    Command(
        {"o": "play_on"},
        "o",
        later("Play on from here against bots, in the mover's seat."),
        later("play out"),
        needs_play=True,
    ),
    Command(
        {"c": "share"}, "c", later("Show and copy the share code of this position."), later("code")
    ),
    Command({"question_mark": "help"}, "?", later("Open this help."), later("help")),
    Command({"escape": "back"}, "esc", later("Go back to setting up the position."), later("edit")),
)
BOARD_KEYS = TABLE_KEYS | {k: v for command in BOARD_COMMANDS for k, v in command.actions.items()}


def table_footer(
    commands: Sequence[Command], offers: Callable[[Feature], bool], is_over: bool
) -> list[Button]:
    return [
        Button(command.shown, tr(command.label), [*command.actions.values()][-1])
        for command in commands
        if command.label and not (is_over and command.needs_play)
        if command.feature is None or offers(command.feature)
    ]
