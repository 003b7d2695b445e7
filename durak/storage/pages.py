"""Read an SQLite file page by page, for when SQLite itself cannot or will not.

SQL reaches a row only through the pages above it, so one bad page can hide a whole table.
Python has no binding to SQLite's own recovery. The layout is that of sqlite.org/fileformat.html.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

Value = int | bytes | None

PAGE_SIZE = 4096
"""SQLite's default, which is assumed where the file's header does not say."""
_TABLE_LEAF = 13
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8, 7: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def read_image(path: Path) -> bytes:
    """The file's bytes, with whatever its write-ahead log has committed."""
    image = bytearray(path.read_bytes())
    with suppress(FileNotFoundError):
        log = Path(f"{path}-wal").read_bytes()
        size, salt, uncommitted = _number(log, 8), log[16:24], {}
        for start in range(32, len(log) - size - 23, size + 24):
            if log[start + 8 : start + 16] != salt or size != _page_size(image):
                break
            uncommitted[_number(log, start)] = log[start + 24 : start + 24 + size]
            if pages := _number(log, start + 4):  # a commit gives the file's new length
                image += bytes(max(0, min(pages * size - len(image), len(log))))
                for number, page in uncommitted.items():
                    image[(number - 1) * size : number * size] = page
                uncommitted = {}
    return bytes(image)


def table_rows(image: bytes) -> Iterator[tuple[int, list[Value]]]:
    """The key and the values of every whole row, of any table."""
    size = _page_size(image)
    pages = [b"", *(image[start : start + size] for start in range(0, len(image), size))]
    free = _free_pages(pages)
    for number, page in enumerate(pages):
        if number not in free and page[:1] == bytes([_TABLE_LEAF]):
            for cell in range(min(_number(page, 3, 2), size // 2)):
                with suppress(LookupError):
                    yield _row(pages, page, _number(page, 8 + 2 * cell, 2), size)


def _page_size(image: bytes | bytearray) -> int:
    size = _number(bytes(image[:18]), 16, 2)
    return size if size >= 512 and size.bit_count() == 1 else PAGE_SIZE


def _free_pages(pages: list[bytes]) -> set[int]:
    """These may still hold rows that were deleted."""
    free: set[int] = set()
    trunk = _number(pages[1], 32) if len(pages) > 1 else 0
    while 0 < trunk < len(pages) and trunk not in free:
        page = pages[trunk]
        count = min(_number(page, 4), len(page) // 4)
        free |= {trunk, *(_number(page, 8 + 4 * leaf) for leaf in range(count))}
        trunk = _number(page, 0)
    return free


def _row(pages: list[bytes], page: bytes, start: int, size: int) -> tuple[int, list[Value]]:
    length, start = _varint(page, start)
    key, start = _varint(page, start)
    here = length
    if length > size - 35:  # the rest goes on in a chain of other pages
        least = (size - 12) * 32 // 255 - 23
        here = least + (length - least) % (size - 4)
        here = here if here <= size - 35 else least
    payload, following = page[start : start + here], _number(page, start + here)
    for _ in pages:
        if len(payload) >= length or not following:
            break
        payload += pages[following][4:]
        following = _number(pages[following], 0)
    return key, _values(payload[:length])


def _values(payload: bytes) -> list[Value]:
    """A row is a list of its values' types, and then the values."""
    end_of_types, place = _varint(payload, 0)
    start = end_of_types
    values: list[Value] = []
    while place < end_of_types:
        kind, place = _varint(payload, place)
        if kind in _CONSTANTS:
            values.append(_CONSTANTS[kind])
            continue
        length = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES[kind]
        data = payload[start : start + length]
        values.append(data if kind >= 12 else int.from_bytes(data, signed=True))
        start += length
    return values


def _varint(data: bytes, place: int) -> tuple[int, int]:
    """A number of one to nine bytes, and the place after it."""
    number = 0
    for end in range(place, place + 8):
        number = number << 7 | data[end] & 0x7F
        if data[end] < 0x80:
            return number, end + 1
    return number << 8 | data[place + 8], place + 9


def _number(data: bytes, place: int, length: int = 4) -> int:
    return int.from_bytes(data[place : place + length])
