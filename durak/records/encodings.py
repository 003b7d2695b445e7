"""Bytes as text, in whichever form of Unicode they were saved."""

from __future__ import annotations

import codecs
import io
from contextlib import suppress
from typing import Any, TextIO

_TELLING_BYTES = 64


def as_text(source: io.BufferedReader) -> tuple[str, TextIO]:
    """A glimpse of the first characters, and then the whole text.

    It is UTF-8, UTF-16 or UTF-32, with a byte-order mark or without. The mark stays in the text.
    A bad byte of UTF-8 becomes a lone surrogate, so that an error can say which line it is in.
    """
    head = source.read(_TELLING_BYTES)
    encoding = _encoding_of(head)
    errors = "surrogateescape" if encoding == "utf-8" else "strict"
    text = io.TextIOWrapper(io.BufferedReader(_Rejoined(head, source)), encoding, errors)
    return head.decode(encoding, "ignore"), text


def _encoding_of(head: bytes) -> str:
    """Only the wide encodings have zero bytes, and where they stand tells the order."""
    if b"\0" in head:
        for encoding in ("utf-32-le", "utf-32-be"):
            with suppress(UnicodeDecodeError):
                head.decode(encoding)
                return encoding
    if head.startswith(codecs.BOM_UTF16_LE):
        return "utf-16-le"
    if head.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    even, odd = head[::2].count(0), head[1::2].count(0)
    if even == odd:
        return "utf-8"
    return "utf-16-le" if odd > even else "utf-16-be"


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot be rewound."""

    def __init__(self, head: bytes, rest: io.BufferedReader) -> None:
        self._head = io.BytesIO(head)
        self._rest = rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._head.readinto(buffer) or self._rest.readinto1(buffer)
