"""Saves that the database would not take before quitting. They wait beside it, one to a line."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from time import time_ns
from typing import NamedTuple

from durak.storage.files import write_whole
from durak.storage.saved_game import EncodedGame, SavedGame, is_save_id


class SideFile(NamedTuple):
    path: Path
    games: list[SavedGame]
    discards: list[int]
    """The ids of saves that the player deleted."""
    is_whole: bool

    def retire(self) -> None:
        """Delete the file, once its games are safe. If a line was damaged, rename it instead."""
        with suppress(OSError):
            if self.is_whole:
                self.path.unlink()
            else:
                self.path.rename(self.path.with_suffix(".damaged"))


def write_side_file(folder: Path, games: Iterable[SavedGame], discards: Iterable[int] = ()) -> Path:
    path = folder / f"unsaved-{time_ns()}.jsonl"
    lines = [json.dumps({"replaces": game.replaces, **game.encode()._asdict()}) for game in games]
    lines += [json.dumps({"discard": save_id}) for save_id in discards]
    write_whole(path, "".join(f"{line}\n" for line in lines).encode())
    return path


def read_side_files(folder: Path, known: Iterable[Path] = ()) -> list[SideFile]:
    """The side files not in `known`, oldest first. One that cannot be opened is left out."""
    files = []
    with suppress(OSError):
        for path in sorted(set(folder.glob("unsaved-*.jsonl")).difference(known)):
            with suppress(OSError):
                lines = [_read_line(line) for line in path.read_bytes().splitlines()]
                games = [line for line in lines if isinstance(line, SavedGame)]
                discards = [line for line in lines if isinstance(line, int)]
                files.append(SideFile(path, games, discards, None not in lines))
    return files


def _read_line(line: bytes) -> SavedGame | int | None:
    """A save, the id of a save to delete, or None if the line is damaged."""
    try:
        data = json.loads(line)
        if "discard" in data:
            return data["discard"] if is_save_id(data["discard"]) else None
        game = EncodedGame(*(data[key] for key in EncodedGame._fields)).decode()
        replaces = tuple(data["replaces"])
    except (ValueError, TypeError, LookupError, RecursionError):
        return None
    return replace(game, replaces=replaces) if game and all(map(is_save_id, replaces)) else None
