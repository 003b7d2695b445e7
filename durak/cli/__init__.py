"""The command line. A command's module is imported only to run it."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from durak.cli.arguments import parse
from durak.engine import Problem
from durak.text.words import explain

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        options = parse(sys.argv[1:] if argv is None else argv)
        import_module(f"durak.cli.{options.command or 'play'}").run(options)
        sys.stdout.flush()
    except Problem as problem:
        print(f"durak: {explain(problem)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            print(f"durak: {error}", file=sys.stderr)
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python would fail again at exit
        return 1
    return 0
