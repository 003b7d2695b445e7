"""What is said of a bot that fails: enough for its author to make it happen again."""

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
    """Where a bot failed."""

    seed: int | None
    """That of `--seed`."""
    bot_seed: int | None
    """That which `create_bot` was given."""
    seat: int
    record: str
    """The game up to the failure, as JSON."""

    def lines(self) -> list[str]:
        """For stderr. The record comes last, on a line of its own."""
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
    try:
        yield
    except BaseException as error:
        if isinstance(error, KeyboardInterrupt) and _hears_interrupts():
            raise
        cause = described_with_place(error)
        raise BotError("bot {name} raised {cause}", name=name, cause=cause) from error


def _hears_interrupts() -> bool:
    """Only the program's main thread hears Ctrl+C. Anywhere else the bot raised it."""
    from multiprocessing import parent_process

    return current_thread() is main_thread() and parent_process() is None


def described(value: object, describe: Callable[[object], str]) -> str:
    """A plug-in's object may fail even to describe itself."""
    try:
        return describe(value)
    except Exception:
        return f"<{type(value).__name__}>"


def described_with_place(error: BaseException, *, is_ours: bool = False) -> Problem:
    """Such as "IndexError: list index out of range (bot.py, line 12)".

    The place is the last line that ran in the plug-in, or in this package if the fault `is_ours`.
    """
    cause = f"{type(error).__name__}: {described(error, str)[:200]}".removesuffix(": ")
    return _placed(cause, *_origin(error, is_ours))


def at_definition(cause: Problem, function: object) -> Problem:
    """A wrong answer comes from no one line, so point to the function that gave it."""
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
