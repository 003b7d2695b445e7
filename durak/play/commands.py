"""What the player may do at the table. A command feeds the keys, buttons, footer and Help."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from durak.engine import Rank, Suit
from durak.text import later, tr

RANK_KEYS = {str(rank).lower()[0]: rank for rank in Rank}
RANK_KEYS |= {"d": Rank.JACK, "l": Rank.QUEEN, "r": Rank.KING, "n": Rank.ACE}  # В Д К Т

SUIT_KEYS = {
    key: suit for suit, keys in zip(Suit, ("c♣n", "d♦б", "h♥x", "s♠g"), strict=True) for key in keys
}
"""The keys for each suit. The third is the key with the first letter of the suit's Russian name."""

T = TypeVar("T")


def cycled(values: Sequence[T], value: T, by: int) -> T:
    """The value `by` places after `value`, wrapping round. The first, if `value` is not listed."""
    return values[(values.index(value) + by) % len(values)] if value in values else values[0]


class Refused(Exception):
    """The player cannot do that. The message says why, in their language."""


class Action(NamedTuple):
    """A call of the method `do_<name>`, which a key or a click asks for."""

    name: str
    arguments: tuple[object, ...] = ()


class Button(NamedTuple):
    """A key and its label, as drawn on screen. A click on it presses the key."""

    key: str
    shown: str
    label: str
    lit: bool = False


class Command(NamedTuple):
    """Something that the player can do, with its keys and its words in Help and the footer.

    Its texts are marked with `later`, and translated when they are shown.
    """

    name: str
    """The command is carried out by a method `do_<name>` of the mode or the screen."""
    keys: str
    """Key names, with spaces between. Its button presses the first."""
    explanation: str = ""
    """Its line in Help, if it has one."""
    label: str = ""
    """Its word in the footer, if it is there."""
    shown: str = ""
    """How its keys are written, if not as the name of the first."""
    values: tuple[object, ...] = ()
    """For each key, an argument to the method."""
    any_time: bool = False
    """Whether it works while others move. Any other key then only cuts their wait short."""
    during_play: bool = False
    """Whether it leaves the footer once the game is over."""

    def button(self, label: str = "", lit: bool = False) -> Button:
        key = self.keys.split()[0]
        return Button(key, tr(self.shown) or key, label or tr(self.label), lit)

    def labelled(self, label: str) -> Command:
        """The same command with another word in the footer, or with none."""
        return self._replace(label=label)

    def action(self, key: str) -> Action:
        """The call that this one of the command's keys asks for."""
        place = self.keys.split().index(key)
        return Action(self.name, self.values[place : place + 1])


class Topic(NamedTuple):
    """A part of Help. Its texts are marked with `later`."""

    title: str
    paragraphs: tuple[str, ...] = ()
    commands: tuple[Command, ...] = ()


def command_for(commands: Iterable[Command], key: str) -> Command | None:
    return next((command for command in commands if key in command.keys.split()), None)


def footer_of(commands: Iterable[Command]) -> list[Button]:
    return [command.button() for command in commands if command.label]


# Putting a move together

CHOOSE = Command(
    "choose", "right left", later("Choose a card."), later("choose"), "←→", (1, -1),
    during_play=True,
)  # fmt: skip
SUIT = Command("suit", "down up", later("Go to another suit."), shown="↑↓", values=(1, -1))
RANK = Command(
    "rank",
    " ".join(RANK_KEYS),
    later("Jump to a rank; 1 is the ten."),
    shown=later("2-9 1 j q k a"),
    values=tuple(RANK_KEYS.values()),
)
ENTER = Command("enter", "enter", later("Do what the prompt says."))
MARK = Command("mark", "space", later("Mark several cards to play together."), shown=later("space"))
AIM = Command("aim", "tab shift+tab", later("Aim at another open card."), values=(1, -1))
TAKE = Command("take", "t", later("Take the cards on the table."))
PASS = Command("pass", "p", later('Throw nothing in: pass, or say "Done".'))
PASS_ALL = Command("pass_all", "z", later("Pass for the rest of this bout."))
TRANSFER = Command("transfer", "x", later("Transfer the attack, if the table plays so."))
SHOW = Command("show", "s", later("Transfer by showing the trump, if the table plays so."))
HAND = (CHOOSE, SUIT, RANK, ENTER, MARK, AIM, TAKE, PASS, TRANSFER, SHOW)

# Help with it

TAKE_BACK = Command(
    "take_back",
    "u backspace",
    later("Take back your last move, or try again in a puzzle. Backspace does so too."),
    later("undo"),
    any_time=True,
    during_play=True,
)
HINT = Command(
    "hint", "h", later("Ask the coach for the best move."), later("hint"),
    any_time=True, during_play=True,
)  # fmt: skip
WHY_NOT = Command("why_not", "w", later("Why not this? Ask the coach about any move."))
SHOW_ME = Command("show_me", "e", later("After a hint in a solved ending, see it played out."))
COACH = (HINT, WHY_NOT, SHOW_ME)
MEMORY = Command(
    "memory", "m", later("Show or hide where the cards are."), later("memory"),
    any_time=True, during_play=True,
)  # fmt: skip

# In a game against bots

REVIEW = Command("review", "v", later("Review the game once it is over."))
SHARE = Command(
    "share", "c", later("Show and copy the share code of a finished game, a puzzle or the board.")
)
SAME_DEAL = Command(
    "same_deal", "y", later("Play a finished deal again, and see how Master does with it.")
)
KEY_MOMENT = Command(
    "key_moment", "o", later("Open the key moment of the game that has just ended.")
)
LEARN = Command(
    "learn",
    "f",
    later("Learn from your mistakes: find a better move in each, with no answer shown."),
)
REPLACE_BOT = Command(
    "replace_bot", "b", later("Replace a plug-in bot that does not answer."), any_time=True
)
NEXT_LEVEL = Command(
    "next_level", "plus equals_sign", later("After a match, play one at the next level."), shown="+"
)
WITH_BOTS = (PASS_ALL, REVIEW, SAME_DEAL, SHARE, KEY_MOMENT, LEARN, REPLACE_BOT)

# At every table

LOG = Command("log", "g", later("Read the log of the game."), later("log"), any_time=True)
HELP = Command(  # the Russian layout has its comma on the key with "?"
    "help", "f1 question_mark comma", later("Open this help."), later("help"), "?", any_time=True
)
MENU = Command("menu", "escape", later("Open the menu."), later("menu"), "esc", any_time=True)
BACK = Command("back", "escape", later("Go back."), later("back"), "esc", any_time=True)
QUIT = Command(
    "quit", "ctrl+q ctrl+c ctrl+d", later("Quit at once."), later("quit"), "^q",
    any_time=True,
)  # fmt: skip
ALWAYS = (LOG, HELP, MENU, QUIT)

USUAL_COMMANDS = (*HAND, TAKE_BACK, *COACH, MEMORY, *WITH_BOTS, *ALWAYS)


def menu_button() -> Button:
    return MENU.button(tr("Menu"))
