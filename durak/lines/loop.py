"""Ask, hear and answer, until the player quits or the input ends."""

from __future__ import annotations

from durak.lines.dialogue import Dialogue
from durak.lines.table import TableDialogue
from durak.play.commands import Refused
from durak.play.mode import Mode


def converse(dialogue: Dialogue) -> None:
    console = dialogue.console
    while True:
        try:
            following = dialogue.hear(console.ask(dialogue.catch_up()))
        except Refused as refusal:
            console.say(str(refusal))
        except EOFError:
            return
        else:
            if isinstance(following, Mode):
                following = TableDialogue(dialogue.sitting, console, following)
            dialogue = following or dialogue
