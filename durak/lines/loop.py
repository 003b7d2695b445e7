"""Ask, hear and answer, until the player quits or the input ends."""

from __future__ import annotations

from durak.engine import Problem
from durak.lines.dialogue import Dialogue
from durak.lines.table import TableDialogue
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.text.words import explain, sentence


def converse(dialogue: Dialogue) -> None:
    console = dialogue.console
    while True:
        question = dialogue.catch_up()
        try:
            following = dialogue.hear(console.ask(question))
        except Refused as refusal:
            console.say(str(refusal))
        except Problem as problem:
            console.say(sentence(explain(problem)))
        except EOFError:
            return
        else:
            if isinstance(following, Mode):
                following = TableDialogue(dialogue.sitting, console, following)
            dialogue = following or dialogue
