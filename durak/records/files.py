"""Files of records: one record in any layout, or any number as JSON Lines, read as a stream."""

from __future__ import annotations

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from typing import TextIO

from durak.engine import Problem
from durak.records.json_text import MAX_BYTES, too_large
from durak.records.record import Record


def read_records(path: str) -> Iterator[Record]:
    """The records of a file, or of standard input for `-`. A `Problem` names the place."""
    count = 0
    with _opened(path) as file:
        for count, (line, text) in enumerate(_split(file), 1):
            try:
                yield _read(text)
            except Problem as cause:
                if not line:
                    raise
                raise Problem(
                    "record {number} (line {line}): {cause}", number=count, line=line, cause=cause
                ) from None
        if not count:
            raise Problem("there is no record in it")


def read_one_record(path: str) -> Record:
    first, *others = islice(read_records(path), 2)
    if others:
        raise in_file(path, Problem("it holds several records, and this command takes one"))
    return first


def in_file(path: str, cause: object) -> Problem:
    place = Problem("standard input") if path == "-" else path
    return Problem("{place}: {cause}", place=place, cause=cause)


def _read(text: str) -> Record:
    if len(text) > MAX_BYTES:
        raise too_large()
    if "\0" in text or any("\udc80" <= char <= "\udcff" for char in set(text)):
        raise Problem("the text is not UTF-8")
    return Record.from_json(text.rstrip("\r\n"))


@contextmanager
def _opened(path: str) -> Iterator[TextIO]:
    try:
        if path == "-" and sys.stdin is None:
            raise Problem("there is no record in it")
        source = sys.stdin.fileno() if path == "-" else path
        with open(source, "rb", closefd=path != "-") as raw:
            yield io.TextIOWrapper(raw, "utf-8-sig", "surrogateescape")
    except OSError as error:
        raise in_file(path, error.strerror) from None
    except Problem as cause:
        raise in_file(path, cause) from None


def _split(file: TextIO) -> Iterator[tuple[int, str]]:
    """Each record's line number and text. The number is 0 where one record fills the file."""
    lines = enumerate(iter(lambda: file.readline(MAX_BYTES + 2), ""), 1)
    filled = ((number, line.lstrip("\ufeff")) for number, line in lines if line.strip())
    head = list(islice(filled, 1))
    if not head:
        return
    number, first = head[0]
    if len(first) > MAX_BYTES + 1 or _is_whole(first):
        yield from ((number, line.rstrip("\n")) for number, line in chain(head, filled))
        return
    rest = file.read(MAX_BYTES + 1)
    if first.lstrip().startswith('{"') and _is_whole(rest.lstrip().partition("\n")[0]):
        yield number, first  # JSON Lines with a broken first line
    else:
        yield 0, "\n" * min(number - 1, MAX_BYTES // 2) + first + rest


def _is_whole(line: str) -> bool:
    try:
        return len(line) <= MAX_BYTES + 1 and isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False
