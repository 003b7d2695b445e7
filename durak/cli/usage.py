"""Wrong usage, and argparse's own words in the player's language."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from durak.text import later, tr
from durak.text.words import printable

WRONG_USAGE = 2
_ARGPARSE_WORDS = (
    later("usage: "),
    later("options"),
    later("positional arguments"),
    later("show this help message and exit"),
    later("argument %(argument_name)s: %(message)s"),
    later("unrecognized arguments: %s"),
    later("not allowed with argument %s"),
    later("the following arguments are required: %s"),
    later("expected one argument"),
    later("invalid %(type)s value: %(value)r"),
    later("invalid choice: %(value)r (choose from %(choices)s)"),
)


def wrong_usage(message: str) -> NoReturn:
    print(f"durak: {printable(message)}", file=sys.stderr)
    print(tr("Try durak --help."), file=sys.stderr)
    sys.exit(WRONG_USAGE)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        wrong_usage(message)


@contextmanager
def argparse_translated() -> Iterator[None]:
    """argparse picks its language from the environment alone, so lend it our catalogue."""
    own = vars(argparse)["_"]
    vars(argparse)["_"] = lambda words: tr(words) if words in _ARGPARSE_WORDS else words
    try:
        yield
    finally:
        vars(argparse)["_"] = own
