"""Errors of bots, with the file, line, seeds and game that let an author repeat them."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread
from traceback import walk_tb
from typing import NamedTuple

from durak.engine import Problem
from durak.text import tr


class FailureSite(NamedTuple):
    """What an author needs to repeat a bot's failure."""

    seed: int | None
    """The seed of the whole run, as `--seed` takes it."""
    bot_seed: int | None
    """The seed that `create_bot` was given."""
    seat: int
    record: str
    """The game up to the failure, as JSON."""

    def lines(self) -> list[str]:
        """The lines to print after the error. The last is the record alone."""
        lines = []
        if self.seed is not None:
            lines.append(tr("To repeat the run, add --seed {seed}.", seed=self.seed))
        if self.bot_seed is not None:
            lines.append(tr("The bot's own seed was {seed}.", seed=self.bot_seed))
        return [*lines, tr("It sat in seat {seat} of this game:", seat=self.seat), self.record]


class BotError(Problem):
    """A bot could not be found or loaded, raised an exception, or broke the rules."""

    site: FailureSite | None = None
    """Added by whoever runs the game."""

    @staticmethod
    def of(problem: Problem) -> BotError:
        return BotError(problem.template, **problem.fields)


@contextmanager
def blamed_on(name: str) -> Iterator[None]:
    """Turn whatever the block raises, except Ctrl+C, into a `BotError` that names the bot."""
    try:
        yield
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and _hears_interrupts():
            raise
        cause = described_with_place(error)
        raise BotError("bot {name} raised {cause}", name=name, cause=cause) from error


def _hears_interrupts() -> bool:
    """Whether Ctrl+C can be raised here. Elsewhere, a `KeyboardInterrupt` came from the bot."""
    from multiprocessing import parent_process

    return current_thread() is main_thread() and parent_process() is None


def described(value: object, describe: Callable[[object], str]) -> str:
    """`describe(value)`, or the name of its type if that raises, as a plug-in's object may."""
    try:
        return describe(value)
    except Exception:
        return f"<{type(value).__name__}>"


def described_with_place(error: BaseException, *, is_ours: bool = False) -> Problem:
    """The error and its place, as in "IndexError: list index out of range (bot.py, line 12)".

    The place is the last line that ran in the plug-in, or in this package if the fault `is_ours`.
    """
    cause = f"{type(error).__name__}: {described(error, str)[:200]}".removesuffix(": ")
    return _placed(cause, *_origin(error, is_ours))


def at_definition(cause: Problem, function: object) -> Problem:
    """Add the file and line where `function` is defined, for a fault that has no traceback."""
    code = getattr(function, "__code__", None)
    return _placed(cause, code.co_filename, code.co_firstlineno) if code else cause


def _placed(cause: object, file: str, line: int) -> Problem:
    return Problem("{cause} ({file}, line {line})", cause=cause, file=file, line=line)


def _origin(error: BaseException, is_ours: bool) -> tuple[str, int]:
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return error.filename, error.lineno
    steps = [
        (str(frame.f_globals.get("__name__")).partition(".")[0], frame.f_code.co_filename, line)
        for frame, line in walk_tb(error.__traceback__)
    ]
    others = [name for name, _, _ in steps if name not in {"durak", *sys.stdlib_module_names}]
    blamed = others[0] if others and not is_ours else "durak"
    _, file, line = ([step for step in steps if step[0] == blamed] or steps)[-1]
    return file, line
