"""One save of one game, and the row of text that stores it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any, NamedTuple
from zlib import crc32

from durak.player.series import Series
from durak.records.record import Record

_DETAILS = {
    "seat": int,
    "bots": list,
    "earlier_fools": list,
    "number": int,
    "seed": int | None,
    "hinted": bool,
    "replayed": bool,
    "took_back": bool,
    "joined_at": int,
    "rated": bool,
    "gave_up": bool,
}
"""The fields of a `Series` that its record does not hold."""


class Row(NamedTuple):
    save_id: int
    saved_at: str
    record: str
    details: str

    def is_sound(self) -> bool:
        """A replay is slow, so a record is trusted if it has its checksum, or never had one."""
        if not (looks_whole(self.record) and looks_whole(self.details)):
            return False
        trusted = json.loads(self.details).get("checksum") in (None, crc32(self.record.encode()))
        return trusted or SavedGame.from_row(self) is not None


@dataclass(frozen=True)
class SavedGame:
    """Each save has an id of its own. So if two copies of the program resume one game, the
    second finds nothing left to replace, and both lines of play are kept."""

    series: Series
    replaces: tuple[int, ...] = ()
    """The ids of the game's earlier saves."""
    save_id: int = field(default_factory=lambda: SystemRandom().getrandbits(63))
    when: datetime = field(default_factory=lambda: datetime.now(UTC))
    order: int | None = None
    """Its place among all that is stored, higher for later. None until it is stored."""

    def as_row(self) -> Row:
        record = self.series.record.to_json()
        details = {name: getattr(self.series, name) for name in _DETAILS}
        details["checksum"] = crc32(record.encode())
        saved_at = self.when.isoformat(timespec="seconds")
        return Row(self.save_id, saved_at, record, json.dumps(details))

    @classmethod
    def from_row(cls, row: Row, order: int | None = None) -> SavedGame | None:
        """None if the row is damaged."""
        details = read_details(row.details)
        if details is None or not looks_whole(row.record):
            return None
        try:
            record, when = Record.from_json(row.record), datetime.fromisoformat(row.saved_at)
            # Release 1 did not note where a played-on game was joined, so take it as now.
            details.setdefault("joined_at", len(record.moves) if details["replayed"] else 0)
            series = Series(record.game(), names=record.names or (), **details)
            fits = len(series.names) == len(series.bots) == series.game.rules.players
            return cls(series, (), row.save_id, when.astimezone(), order) if fits else None
        except (ValueError, TypeError, OverflowError):
            return None


def read_details(text: str) -> dict[str, Any] | None:
    """The fields as a `Series` takes them, or None if they are damaged."""
    if not looks_whole(text):
        return None
    details = {"took_back": False, "rated": False, "gave_up": False, **json.loads(text)}
    details.pop("checksum", None)
    if details.keys() | {"joined_at"} != _DETAILS.keys():
        return None
    if not all(isinstance(value, _DETAILS[name]) for name, value in details.items()):
        return None
    bots, fools, seat = tuple(details["bots"]), tuple(details["earlier_fools"]), details["seat"]
    typed = all(type(bot) is str for bot in bots) and all(type(count) is int for count in fools)
    if not typed or len(bots) != len(fools) or [s for s, b in enumerate(bots) if not b] != [seat]:
        return None
    return details | {"bots": bots, "earlier_fools": fools}


def looks_whole(text: object) -> bool:
    """A quick check of stored JSON, which is always written as one object in ASCII."""
    try:
        return isinstance(text, str) and text.isascii() and isinstance(json.loads(text), dict)
    except (ValueError, RecursionError):
        return False
