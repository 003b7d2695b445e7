"""Files of records, read as a stream. An error or a warning names the file and the record."""

from __future__ import annotations

import io
import json
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple, TextIO

from durak.engine import Problem, excerpt
from durak.records.codes import is_code, read_code, split_codes
from durak.records.json_text import MAX_BYTES, STRING, decode
from durak.records.record import Record, ignored_key_warnings
from durak.text import tr
from durak.text.words import explain

_NOT_TEXT = re.compile("[\0\udc80-\udcff]")

MOST_LINES_OF_PROSE = 10_000

_GAP = re.compile(r"[\s,\ufeff\u200b\x1a]*")
_FENCE = re.compile(r"(?:`+|~~~+)\w*")
_ARRAY = re.compile(r"\[(?=\s*+(?:[{\]]|$))")
_PROSE = re.compile(r"[^{\n]*")
_PART_OF_A_RECORD = re.compile(r'["”]\s*+:|}')
_BRACE_OR_STRING = re.compile(rf"[{{}}]|{STRING}")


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
            for warning in ignored_key_warnings(data):  # first, as a typo may cause an error
                _warn(path, _in_record(count, piece, warning))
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


class Piece(NamedTuple):
    """What should be one record, and where it begins."""

    text: str
    line: int
    column: int


def split_records(file: TextIO, warn: Callable[[Problem], None]) -> Iterator[Piece]:
    """Records may follow each other in any layout, or stand in an array or in Markdown fences.

    Prose is passed over with a warning where it is a title, or lies between fences. Anywhere
    else it may be what is left of a record, so it is an error.
    """
    cursor = _Cursor(file)
    in_array = in_fence = False
    prose_allowed = True
    prose: tuple[int, str] | None = None
    while cursor.skip_gap():
        if cursor.next_character == "{":
            if prose:
                warn(_ignored(*prose))
            prose, prose_allowed = None, False
            yield _take_record(cursor)
        elif cursor.take(_FENCE):
            in_fence = not in_fence
            prose_allowed = not in_fence
        elif not in_array and cursor.take(_ARRAY):
            in_array = True
        elif in_array and cursor.next_character == "]":
            cursor.place += 1
            in_array = False
        else:
            line, text = cursor.line, cursor.take(_PROSE)
            prose = prose or (line, text)
            too_long = len(text) > MAX_BYTES or line - prose[0] > MOST_LINES_OF_PROSE
            if in_array or too_long or not prose_allowed or _PART_OF_A_RECORD.search(text):
                raise _not_a_record(line, text)
    if in_array:
        raise Problem("the array of records is not closed: the file may be cut short")
    if prose and not cursor.records_taken:
        raise _not_a_record(*prose)
    if prose:
        warn(_ignored(*prose))


def _ignored(line: int, text: str) -> Problem:
    return Problem(
        "the text from line {line} ({text}) is no record, and is ignored",
        line=line,
        text=excerpt(text.strip()),
    )


def _not_a_record(line: int, text: str) -> Problem:
    return Problem(
        "line {line}: {text} is not a record, which is a JSON object in braces",
        line=line,
        text=excerpt(text.strip()),
    )


def _take_record(cursor: _Cursor) -> Piece:
    """Read from a brace to its match. A broken record ends where the next begins, or at 1 MB."""
    line, column = cursor.line, cursor.column
    cursor.records_taken += 1
    parts: list[str] = []
    depth = size = 0
    last_character = ""
    while True:
        end = min(len(cursor.text), cursor.place + MAX_BYTES + 1 - size)
        for found in _BRACE_OR_STRING.finditer(cursor.text, cursor.place, end):
            depth += {"{": 1, "}": -1}.get(found[0], 0)
            if not depth:
                end = found.end()
                break
        part = cursor.text[cursor.place : end]
        cursor.place = end
        parts.append(part)
        size += len(part)
        last_character = part.rstrip()[-1:] or last_character
        if not depth or size > MAX_BYTES or not cursor.read_on():
            break
        if cursor.next_character == "{" and last_character not in ":[,":
            break
    return Piece("".join(parts), line, column)


class _Cursor:
    """A place in the text. Of a very long line, only enough for the largest record is held."""

    def __init__(self, file: TextIO) -> None:
        self._file = file
        self._dropped = 0
        self.text = "\n"
        self.place = 1
        self.line = 0
        self.records_taken = 0

    @property
    def column(self) -> int:
        return self._dropped + self.place + 1

    @property
    def next_character(self) -> str:
        return self.text[self.place]

    def take(self, pattern: re.Pattern[str]) -> str:
        found = pattern.match(self.text, self.place)
        if found is None:
            return ""
        self.place = found.end()
        return found[0]

    def skip_gap(self) -> bool:
        """Move to the next character that means something. False at the end of the file."""
        while self.read_on():
            if not self.take(_GAP):
                return True
        return False

    def read_on(self) -> bool:
        """Have the rest of the line at hand, or else the next line. False at the end."""
        left = len(self.text) - self.place
        if not self.text.endswith("\n"):
            if left <= MAX_BYTES and (more := self._file.readline(MAX_BYTES + 1)):
                self._dropped += self.place
                self.text, self.place = self.text[self.place :] + more, 0
        elif not left:
            self.line += 1
            self.text, self.place, self._dropped = self._file.readline(MAX_BYTES + 1), 0, 0
        return self.place < len(self.text)
