"""Wrong usage and help, in the player's language.

argparse takes its language from the environment alone, and its words change between releases.
So it only parses, and whatever the player reads is worded here.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from durak.engine import Problem, excerpt
from durak.text import tr
from durak.text.words import explain, printable

WRONG_USAGE = 2


def wrong_usage(message: str) -> NoReturn:
    with suppress(OSError):
        print(f"durak: {printable(message)}", file=sys.stderr)
        print(tr("Try durak --help."), file=sys.stderr)
    sys.exit(WRONG_USAGE)


class Parser(argparse.ArgumentParser):
    """An argument parser whose help and errors are in the player's language."""

    def __init__(self, synopsis: str = "", **details: Any) -> None:
        details |= {"add_help": False, "allow_abbrev": False, "exit_on_error": False}
        super().__init__(usage=argparse.SUPPRESS, **details)
        self._synopsis = synopsis
        self.arguments = self.add_argument_group(tr("positional arguments"))
        self.options = self.add_argument_group(tr("options"))

    def add_help_flag(self) -> None:
        about = tr("show this help message and exit")
        self.options.add_argument("-h", "--help", action="help", help=about)

    def format_help(self) -> str:
        return tr("usage: {synopsis}", synopsis=self._synopsis) + "\n\n" + super().format_help()

    def parse_known(self, argv: Sequence[str], options: argparse.Namespace) -> list[str]:
        """Fill in `options`, and return the words that were not understood."""
        try:
            return self.parse_known_args(argv, options)[1]
        except argparse.ArgumentError as error:
            wrong_usage(_reworded(error, argv))

    def error(self, message: str) -> NoReturn:
        wrong_usage(message)


def _reworded(error: argparse.ArgumentError, argv: Sequence[str]) -> str:
    """Our words for an error of argparse's, which is about a missing or needless value."""
    name = error.argument_name
    if name is None:
        return str(error)
    if not name.startswith("-"):
        return tr("the first word that is not an option must be a command")
    if name in argv:
        return tr("{flag} needs one value", flag=name)
    return tr("{flag} takes no value", flag=name)


def checked(flag: str, read: Callable[[str], object]) -> Callable[[str], object]:
    """A `type` for argparse. A `Problem` from `read` is wrong usage of the flag."""

    def read_or_exit(text: str) -> object:
        try:
            return read(text)
        except Problem as problem:
            wrong_usage(f"{flag}: {explain(problem)}")

    return read_or_exit


def one_of(choices: Sequence[object]) -> Callable[[str], object]:
    def read(text: str) -> object:
        for choice in choices:
            if text.strip().lower() == str(choice):
                return choice
        raise Problem(
            "invalid choice: {text} (choose from {choices})",
            text=text if text.isdecimal() and len(text) < 10 else excerpt(text),
            choices=", ".join(map(str, choices)),
        )

    return read


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Problem("{text} is not a whole number", text=excerpt(text)) from None


def positive_number(text: str) -> int:
    if not text.strip().isdecimal() or len(text) > 15 or int(text) < 1:
        raise Problem("{text} is not a whole number above 0", text=excerpt(text))
    return int(text)


def list_of_names(text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    if not all(names):
        raise Problem("{text} has an empty name", text=excerpt(text))
    return names
