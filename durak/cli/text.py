"""Run the text mode: ask, hear and answer, until the player quits or the input ends."""

import signal
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from durak.engine import Problem
from durak.lines.console import Console
from durak.lines.dialogue import Dialogue
from durak.lines.table import TableDialogue
from durak.play.commands import Refused
from durak.play.mode import Mode
from durak.play.sitting import Sitting
from durak.text.words import explain, sentence


def run_text_mode(
    options: Namespace,
    first_dialogue: Callable[[Sitting, Console], Dialogue],
    finish: Callable[[Sitting], int],
) -> None:
    """Converse until the player quits. `finish` gives the exit status."""
    console = Console()
    sitting = Sitting(options.settings, console.note, lambda: None, getattr(options, "seed", None))
    sitting.saver.report_settings(options.settings_mistakes)
    try:
        with suppress(KeyboardInterrupt), _until_told_to_stop(console):
            converse(first_dialogue(sitting, console))
    finally:
        status = finish(sitting)
    if status:
        sys.exit(status)


@contextmanager
def _until_told_to_stop(console: Console) -> Iterator[None]:
    """Let the first signal interrupt the block, and keep later ones from the last save.

    One closed window sends several: the shell passes the signal on, and so does uv.
    """

    def stop(*_: object) -> None:
        if not console.is_closed:
            console.is_closed = True
            raise KeyboardInterrupt

    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)
    try:
        yield
    finally:
        console.is_closed = True


def converse(dialogue: Dialogue) -> None:
    """Ask, hear and answer, going from dialogue to dialogue, until the player quits."""
    console = dialogue.console
    while True:
        question = dialogue.narrate()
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
                following = TableDialogue(dialogue.sitting, console, following, dialogue.home)
            dialogue = following or dialogue
