"""A record as one short line to pass around. The format is described in docs/records.md."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from binascii import crc32
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from durak.engine import Problem, excerpt
from durak.records.packing import VERSION, UnknownSwitchError, pack, unpack
from durak.records.record import Record

PREFIX = "durak:"
CHECKSUM_BYTES = 4
MAX_LENGTH = 100_000
"""Several times what the longest record needs."""

_SPACE = re.compile(r"[\s\ufeff\u200b\u00ad]+")
"""With the marks that nobody sees, which a messenger may put into a long word."""
_STRAY = re.compile(r"[^A-Za-z0-9_-]")
_AMONG_WORDS = re.compile(rf"\b{PREFIX}[A-Za-z0-9_-]+", re.IGNORECASE)
_NEXT_CODE = re.compile(f"(?<=.)(?={PREFIX})", re.IGNORECASE)


def write_code(record: Record) -> str:
    number = pack(record)
    return sealed(bytes([VERSION]) + number.to_bytes((number.bit_length() + 7) // 8))


def sealed(contents: bytes) -> str:
    """A version and its data, with their checksum, as text."""
    return PREFIX + _letters(contents + _checksum(contents))


def is_code(text: str) -> bool:
    """Whether the text starts like a share code. It may still be damaged."""
    return _SPACE.sub("", text).lower().startswith(PREFIX)


def read_code(text: str) -> Record:
    """The record that a share code holds. A bad code raises `Problem`."""
    if not is_code(text):
        raise Problem('a share code begins with "durak:"')
    version, *data = _unsealed(_SPACE.sub("", text)[len(PREFIX) :])
    try:
        if version < 1:
            raise Problem("there is no version {n}", n=version)
        if version <= VERSION:
            with suppress(UnknownSwitchError):
                return unpack(int.from_bytes(data), version)
    except Problem as cause:
        raise Problem("the share code holds no game: {cause}", cause=cause) from None
    raise Problem("the share code needs a later release of durak")


def find_code(text: str) -> Record | None:
    """Read a code that may have been copied with the words around it. None if there is none."""
    if not (found := _AMONG_WORDS.search(text)):
        return read_code(text) if is_code(text) else None
    with suppress(Problem):
        return read_code(found[0])
    return read_code(text[found.start() :])  # it may have been wrapped


def split_codes(file: TextIO) -> Iterator[str]:
    """Each code in a stream of them. One may run over several lines."""
    rest = ""
    while len(rest) <= MAX_LENGTH and (more := file.read(4096)):
        *whole, rest = _NEXT_CODE.split(rest + _SPACE.sub("", more))
        yield from whole
    yield rest


def _unsealed(letters: str) -> bytes:
    if len(PREFIX) + len(letters) > MAX_LENGTH:
        raise Problem("the share code is too long to be one")
    if stray := _STRAY.search(letters):
        raise Problem(
            "the share code is damaged: {text} has no place in it", text=excerpt(stray[0])
        )
    data = urlsafe_b64decode(letters + "==") if len(letters) % 4 != 1 else b""
    contents, checksum = data[:-CHECKSUM_BYTES], data[-CHECKSUM_BYTES:]
    # The last letter may have bits to spare, which the checksum does not cover.
    if not contents or checksum != _checksum(contents) or _letters(data) != letters:
        raise Problem("the share code is damaged or cut short: copy all of it again")
    return contents


def _letters(data: bytes) -> str:
    return urlsafe_b64encode(data).decode().rstrip("=")


def _checksum(contents: bytes) -> bytes:
    return crc32(contents).to_bytes(CHECKSUM_BYTES)
