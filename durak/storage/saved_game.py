"""One save of one game, and the text that stores it."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from random import SystemRandom
from typing import Any, NamedTuple
from zlib import crc32

from durak.player.series import Match, Series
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
    "match": list | None,
}
"""The fields of a `Series` that its record does not hold."""


@dataclass(frozen=True)
class SavedGame:
    """One save of a game.

    Each save has an id of its own. So if two copies of the program resume one game, the second
    finds nothing left to replace, and both lines of play are kept.
    """

    series: Series
    replaces: tuple[int, ...] = ()
    """The ids of the game's earlier saves."""
    save_id: int = field(default_factory=lambda: SystemRandom().getrandbits(63))
    when: datetime = field(default_factory=lambda: datetime.now(UTC))
    order: int | None = None
    """Its place among all that is stored, higher for later. None until it is stored."""

    def encode(self) -> EncodedGame:
        record = self.series.record.to_json()
        details = {name: getattr(self.series, name) for name in _DETAILS}
        details["checksum"] = crc32(record.encode())
        saved_at = self.when.isoformat(timespec="seconds")
        return EncodedGame(self.save_id, saved_at, record, json.dumps(details))


class EncodedGame(NamedTuple):
    """A save as the database and the side files hold it. After damage it may hold anything."""

    save_id: int
    saved_at: str
    record: str
    details: str

    def decode(self, order: int | None = None) -> SavedGame | None:
        """Replay the game. None if it is damaged."""
        details = _read_details(self.details)
        if details is None or _read_object(self.record) is None or not is_save_id(self.save_id):
            return None
        try:
            record, when = Record.from_json(self.record), datetime.fromisoformat(self.saved_at)
            # Schema 1 did not note where a played-on game was joined, so take it as now.
            details.setdefault("joined_at", len(record.moves) if details["replayed"] else 0)
            series = Series(record.game(), names=record.names or (), **details)
            fits = len(series.names) == len(series.bots) == series.game.rules.players
            return SavedGame(series, (), self.save_id, when.astimezone(), order) if fits else None
        except (ValueError, TypeError, OverflowError):
            return None

    def is_sound(self) -> bool:
        """Whether it looks undamaged. It is replayed only if its checksum is wrong."""
        if _read_details(self.details) is None or _read_object(self.record) is None:
            return False
        trusted = json.loads(self.details).get("checksum") in (None, crc32(self.record.encode()))
        return trusted or self.decode() is not None

    @property
    def gave_up(self) -> bool:
        return bool(json.loads(self.details).get("gave_up"))


def is_save_id(value: object) -> bool:
    return type(value) is int and 0 <= value < 2**63


def _read_details(text: str) -> dict[str, Any] | None:
    """The fields as a `Series` takes them, or None if they are damaged."""
    if (stored := _read_object(text)) is None:
        return None
    details = {"took_back": False, "rated": False, "gave_up": False, "match": None, **stored}
    details.pop("checksum", None)
    if details.keys() | {"joined_at"} != _DETAILS.keys():
        return None
    if not all(isinstance(value, _DETAILS[name]) for name, value in details.items()):
        return None
    bots, fools, seat = tuple(details["bots"]), tuple(details["earlier_fools"]), details["seat"]
    typed = all(type(bot) is str for bot in bots) and all(type(count) is int for count in fools)
    if not typed or len(bots) != len(fools) or [s for s, b in enumerate(bots) if not b] != [seat]:
        return None
    if (match := details["match"]) is not None:
        if [*map(type, match)] != [int, int, bool] or not (match[0] > 0 and is_save_id(match[1])):
            return None
        details["match"] = Match(*match)
    return details | {"bots": bots, "earlier_fools": fools}


def _read_object(text: object) -> dict[str, Any] | None:
    """None unless it is one JSON object in ASCII, as all that is stored was."""
    try:
        value = json.loads(text) if isinstance(text, str) and text.isascii() else None
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
