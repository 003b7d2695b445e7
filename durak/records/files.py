"""Files of records, read as a stream. An error or a warning names the file and the record."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from typing import Any, TextIO

from durak.engine import Problem
from durak.records.codes import is_code, read_code, split_codes
from durak.records.json_text import decode
from durak.records.record import Record, find_slips
from durak.records.splitting import Piece, split_records
from durak.text import tr
from durak.text.words import explain

_NOT_TEXT = re.compile("[\0\udc80-\udcff]")


def read_records(path: str) -> Iterator[Record]:
    """The records of a file, of standard input for `-`, or of a share code given in its place.

    Warnings go to stderr.
    """
    if _is_share_code(path):
        yield read_code(path)
        return
    with _opened(path) as (beginning, file):
        yield from _read_codes(file) if is_code(beginning) else _read_json(file, path)


def _is_share_code(path: str) -> bool:
    return is_code(path) and not os.path.exists(path)


def _read_json(file: TextIO, path: str) -> Iterator[Record]:
    count = 0
    for count, piece in enumerate(split_records(file, partial(_warn, path)), 1):
        try:
            data = _decode(piece)
            for slip in find_slips(data):  # first, as a slip may be the cause of an error
                _warn(path, _in_record(count, piece, slip))
            record = Record.from_object(data)
        except Problem as cause:
            raise _in_record(count, piece, cause) from None
        yield record
    if not count:
        raise Problem("there is no record in it")


def _read_codes(file: TextIO) -> Iterator[Record]:
    for number, code in enumerate(split_codes(file), 1):
        try:
            record = read_code(code)
        except Problem as cause:
            raise Problem("record {number}: {cause}", number=number, cause=cause) from None
        yield record


def read_one_record(path: str) -> Record:
    first, *others = islice(read_records(path), 2)
    if others:
        raise in_file(path, Problem("it holds several records, and this command takes one"))
    return first


def in_file(path: str, cause: object) -> Problem:
    place: object = Problem("the share code") if _is_share_code(path) else path
    if path == "-":
        place = Problem("standard input")
    return Problem("{place}: {cause}", place=place, cause=cause)


def _in_record(number: int, piece: Piece, cause: Problem) -> Problem:
    return Problem(
        "record {number} (line {line}): {cause}", number=number, line=piece.line, cause=cause
    )


def _warn(path: str, cause: Problem) -> None:
    warning = tr("warning: {cause}", cause=explain(in_file(path, cause)))
    with suppress(OSError):  # nobody is reading warnings, but the records are still wanted
        print(f"durak: {warning}", file=sys.stderr)


def _decode(piece: Piece) -> dict[str, Any]:
    if _NOT_TEXT.search(piece.text):
        raise Problem("the text is not UTF-8")
    return decode(*piece)


@contextmanager
def _opened(path: str) -> Iterator[tuple[str, TextIO]]:
    """The file's first characters, and the whole file as text.

    A bad byte becomes a lone surrogate, so that `_decode` can name the record that holds it.
    """
    try:
        source = sys.stdin.fileno() if path == "-" else path
        with open(source, "rb", closefd=path != "-") as raw:
            head = raw.peek(64)[:64]
            encoding = json.detect_encoding(head)
            with io.TextIOWrapper(raw, encoding, "surrogateescape") as file:
                yield head.decode(encoding, "ignore"), file
    except OSError as error:
        raise in_file(path, error.strerror) from None
    except UnicodeDecodeError as error:
        damage = Problem("the text is not valid {encoding}", encoding=error.encoding.upper())
        raise in_file(path, damage) from None
    except Problem as cause:
        raise in_file(path, cause) from None
