"""The command line. A command's module is imported only to run it."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from durak.bots.failures import BotError, described_with_place
from durak.cli.arguments import parse
from durak.cli.streams import flush_or_abandon, is_closed_pipe, prepare_streams
from durak.engine import Problem
from durak.text.words import explain

FAILED = 1
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
    except Problem as problem:
        return _fail(problem)
    except OSError as error:
        if is_closed_pipe(error):  # whoever was reading has all that they wanted
            return FAILED
        return _fail(Problem("the system refused: {cause}", cause=error))
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        cause = described_with_place(error, is_ours=True)
        return _fail(Problem("a fault in the program: {cause}", cause=cause))
    finally:
        flush_or_abandon(sys.stdout)
        flush_or_abandon(sys.stderr)
    return 0


def _run(argv: Sequence[str]) -> None:
    try:
        options = parse(argv)
        import_module(f"durak.cli.{options.command or 'play'}").run(options)
    finally:
        sys.stdout.flush()  # so that output which cannot be written fails the run, even --help


def _fail(problem: Problem) -> int:
    with suppress(OSError):
        print(f"durak: {explain(problem)}", file=sys.stderr)
        if isinstance(problem, BotError) and problem.site:
            print(*problem.site.lines(), sep="\n", file=sys.stderr)
    return FAILED
